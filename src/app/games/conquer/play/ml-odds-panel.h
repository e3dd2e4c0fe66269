#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* The heat table of the odds, and the spread of first incomes. */
#define ML_TYPE_ODDS_PANEL (ml_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlOddsPanel, ml_odds_panel, ML, ODDS_PANEL, MlPanel)

G_END_DECLS
