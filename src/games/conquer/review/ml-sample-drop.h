#pragma once

#include "games/conquer/model/ml-player-range.h"

G_BEGIN_DECLS

/* The drop on the pictures for colour blindness, which is the same each time. */

/* Eight, or the nearest number that the map is meant for. */
guint ml_map_choose_sample_players (MlMap *map);
/* Looks for ml_scene_set_looks(). */
GArray *ml_map_make_sample_drop (MlMap *map, guint n_players);

G_END_DECLS
