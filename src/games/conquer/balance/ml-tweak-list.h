#pragma once

#include "games/conquer/balance/ml-balance.h"
#include "games/conquer/balance/ml-tweak.h"

G_BEGIN_DECLS

/* An MlTweak for each of the few numbers that might bring @position to its fair share. They are
 * large, so that a few games show which have any effect. */
GArray *ml_balance_list_tweaks (const MlBalance *balance, guint position);

G_END_DECLS
