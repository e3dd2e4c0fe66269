#pragma once

#include "games/conquer/bots/ml-outlook.h"

G_BEGIN_DECLS

/* In ML_PHASE_TRADE, trades a strong bot's best set unless it is better kept. Returns whether it
 * did. */
gboolean ml_trading_play (MlOutlook *outlook);

G_END_DECLS
