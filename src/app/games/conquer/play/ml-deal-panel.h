#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* The drop on show, player by player, and the controls that deal another. */
#define ML_TYPE_DEAL_PANEL (ml_deal_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlDealPanel, ml_deal_panel, ML, DEAL_PANEL, MlPanel)

G_END_DECLS
