#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Adds a place where it is clicked, under the next name in the queue or one that is then typed. */
#define ML_TYPE_PLACE_TOOL (ml_place_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlPlaceTool, ml_place_tool, ML, PLACE_TOOL, MlTool)

MlTool *ml_place_tool_new (MlView *view);

G_END_DECLS
