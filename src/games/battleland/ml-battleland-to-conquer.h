#pragma once

#include "games/battleland/ml-battleland.h"

G_BEGIN_DECLS

/* A Conquer Club map, with both pictures, from the board of a Battleland map.
 *
 * With @one_way_slopes a slope can only be attacked down, unless that would leave some hex out of
 * reach. Any thread may call this. */
MlMap *
ml_hex_map_new (MlMap *battleland, gboolean one_way_slopes, MlNotices *notices, GError **error);

/* The same with two-way slopes, and a notice in @losses for what the map cannot keep. */
MlMap *ml_battleland_to_conquer (MlMap *map, MlNotices *losses, GError **error);

G_END_DECLS
