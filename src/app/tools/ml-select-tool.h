#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Selects markers and links by click or rubber band, and drags markers. */
#define ML_TYPE_SELECT_TOOL (ml_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlSelectTool, ml_select_tool, ML, SELECT_TOOL, MlTool)

MlTool *ml_select_tool_new (MlView *view);

G_END_DECLS
