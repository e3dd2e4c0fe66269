#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* The part of income that depends only on how many territories a player has. */

/* Territories in no segment give one troop for so many. */
#define ML_DEFAULT_DIVISOR 3

/* What the map's segments give, before the minimum applies. Faulty segments are skipped. */
gint64 ml_reinforcements_from_territories (MlMap *map, guint n_territories);
int ml_reinforcements_get_minimum (MlMap *map);
/* The larger of the two: the troops that a player gets before any continent pays. */
gint64 ml_reinforcements_get_base (MlMap *map, guint n_territories);

gboolean ml_segment_is_usable (const MlSegment *segment);

G_END_DECLS
