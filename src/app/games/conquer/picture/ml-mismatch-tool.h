#pragma once

#include "app/games/conquer/picture/ml-mismatch-list.h"

G_BEGIN_DECLS

/* Settles a mismatch by a click on its line. */
#define ML_TYPE_MISMATCH_TOOL (ml_mismatch_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlMismatchTool, ml_mismatch_tool, ML, MISMATCH_TOOL, MlTool)

/* @selection, of an MlMismatchList, follows the pointer. */
MlTool *ml_mismatch_tool_new (GtkSingleSelection *selection);

G_END_DECLS
