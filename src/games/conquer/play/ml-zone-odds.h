#pragma once

#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* One cell of the odds, without the cost of the table: exact if that is quick, else from @n_deals
 * in which nothing but @zone is scored. @zone may be an altered copy of one of the rulebook's. */
MlChance ml_zone_compute_chance (const MlRulebook *rules,
                                 const MlZone *zone,
                                 guint n_players,
                                 MlWho who,
                                 guint n_deals,
                                 guint64 seed);

G_END_DECLS
