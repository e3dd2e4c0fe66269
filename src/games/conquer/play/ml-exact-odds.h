#pragma once

#include "games/conquer/play/ml-rulebook.h"

G_BEGIN_DECLS

/* The chance that a given player is dealt a zone. For one thread at a time. */
typedef struct _MlExactOdds MlExactOdds;

/* NULL for a zone that is too intricate. @rules must outlive the result. */
MlExactOdds *ml_exact_odds_new (const MlRulebook *rules, const MlZone *zone);
void ml_exact_odds_free (MlExactOdds *self);

/* FALSE when the sum takes more than @work, in the units of MlRulebook.size. */
gboolean ml_exact_odds_sum (MlExactOdds *self, guint n_players, gsize work, double *chance);

/* Whether only one player can hold the zone, so that the players' chances add up. */
gboolean ml_exact_odds_is_exclusive (MlExactOdds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlExactOdds, ml_exact_odds_free)

G_END_DECLS
