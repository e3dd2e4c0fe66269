#pragma once

#include "app/core/ml-tool.h"
#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

/* Gives the territories that are clicked or swept to one player. It keeps owners by id, so that a
 * holding outlasts edits, and signals "changed" whenever they change. */
#define ML_TYPE_HOLDING_TOOL (ml_holding_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlHoldingTool, ml_holding_tool, ML, HOLDING_TOOL, MlTool)

guint ml_holding_tool_get_player (MlHoldingTool *self);
void ml_holding_tool_set_player (MlHoldingTool *self, guint player);

/* Gives a territory, or those of a group, to the player; or takes them back if they have all. */
void ml_holding_tool_toggle (MlHoldingTool *self, const MlRulebook *rules, MlId id);
/* Starts again from @drop, or from nothing if it is NULL. */
void ml_holding_tool_reset (MlHoldingTool *self, const MlDrop *drop);

MlDrop *ml_holding_tool_make_drop (MlHoldingTool *self, const MlRulebook *rules);

G_END_DECLS
