#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Draws links of one of the game's types: by a drag, or by a click on one place and then on each
 * of its neighbours. */
#define ML_TYPE_LINK_TOOL (ml_link_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlLinkTool, ml_link_tool, ML, LINK_TOOL, MlTool)

MlTool *ml_link_tool_new (MlView *view, guint type);

G_END_DECLS
