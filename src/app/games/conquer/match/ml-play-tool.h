#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Makes a person's moves from clicks, drags and keys on the map, and draws their choices. */
#define ML_TYPE_PLAY_TOOL (ml_play_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlPlayTool, ml_play_tool, ML, PLAY_TOOL, MlTool)

/* @view has an MlPlaySession among its services. */
MlTool *ml_play_tool_new (MlView *view);

G_END_DECLS
