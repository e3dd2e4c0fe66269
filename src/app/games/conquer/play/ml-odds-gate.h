#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* Shows a progress bar until the session has its odds, and then its "content" property. */
#define ML_TYPE_ODDS_GATE (ml_odds_gate_get_type ())
G_DECLARE_FINAL_TYPE (MlOddsGate, ml_odds_gate, ML, ODDS_GATE, MlPanel)

G_END_DECLS
