#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* The tools that suit the board of any game. */

/* Selects markers and links by click or rubber band, and drags markers. */
#define ML_TYPE_SELECT_TOOL (ml_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlSelectTool, ml_select_tool, ML, SELECT_TOOL, MlTool)

MlTool *ml_select_tool_new (MlView *view);

/* Adds a place where it is clicked, under the next name in the queue or one that is then typed. */
#define ML_TYPE_PLACE_TOOL (ml_place_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlPlaceTool, ml_place_tool, ML, PLACE_TOOL, MlTool)

MlTool *ml_place_tool_new (MlView *view);

/* Draws links of one of the game's types: by a drag, or by a click on one place and then on each
 * of its neighbours. */
#define ML_TYPE_LINK_TOOL (ml_link_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlLinkTool, ml_link_tool, ML, LINK_TOOL, MlTool)

MlTool *ml_link_tool_new (MlView *view, guint type);

/* Paints places into the selected group. With none selected, it starts a new continent. */
MlTool *ml_group_tool_new (MlView *view);

G_END_DECLS
