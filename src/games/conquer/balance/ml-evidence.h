#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* Whether figures say more than luck could. */

/* How strongly @share speaks against a true chance of @expected: 0 not at all, and 2 by about its
 * 95% margin. */
double ml_evidence_weigh (const MlShare *share, double expected);
/* The weight that a finding needs when it is one of @n_compared. */
double ml_evidence_get_bar (guint n_compared);

/* Whether @wins are clearly and notably off the fair share, and each style's lean the same way. */
gboolean ml_evidence_shows_unfair (const MlBalance *balance, const MlShare *wins, guint n_compared);

/* Whether @share of the games is clearly above @tolerated, and reaches it with each style. */
gboolean ml_evidence_shows_common (const MlShare *share, double tolerated);

/* Whether what was never seen in @n_games is clearly rare. */
gboolean ml_evidence_shows_rare (guint n_games, guint n_compared);

/* Whether two estimates differ by more than their margins allow. */
gboolean ml_evidence_shows_shift (MlChance before, MlChance after, guint n_compared);

G_END_DECLS
