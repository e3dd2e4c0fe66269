#pragma once

#include "games/conquer/balance/ml-balance.h"
#include "games/conquer/balance/ml-tweak.h"

G_BEGIN_DECLS

/* The MlTweaks that might bring @position to its fair share, at most @n_most and each once. */
GArray *ml_balance_list_tweaks (const MlBalance *balance, guint position, guint n_most);

/* Appends @tweak unless it is there already, is out of range or changes nothing. */
gboolean ml_tweaks_add (GArray *tweaks, MlTweak tweak);

G_END_DECLS
