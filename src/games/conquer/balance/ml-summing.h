#pragma once

#include "games/conquer/balance/ml-match-tally.h"

G_BEGIN_DECLS

/* Counts the game that @tally has just played. */
void ml_balance_add_match (MlBalance *balance, const MlMatchTally *tally);

G_END_DECLS
