#pragma once

#include "generate/terrain/ml-world.h"

G_BEGIN_DECLS

/* The steps of making a world, in order. */
gboolean ml_world_place_lands (MlWorld *world, GError **error);
gboolean ml_world_grow_lands (MlWorld *world, GError **error);
gboolean ml_world_place_objects (MlWorld *world, GError **error);
gboolean ml_world_connect_lands (MlWorld *world, GError **error);

/* Whether the borders and polygon of @rule take in @tile. */
gboolean ml_world_allows (const MlWorld *world, const MlLandRule *rule, int tile);

/* The indexes, as guint, of the lands that @labels name; by default those of the players. */
GArray *ml_world_find_lands (const MlWorld *world, const MlLabels *labels, GError **error);

/* Every loop whose length a script decides counts its steps here. Fails, blaming @line, when they
 * are out of all proportion to the world, and when the work is cancelled. */
gboolean ml_world_spend (MlWorld *world, gint64 steps, guint line, GError **error);

/* Removes and returns a random member of a GArray of int. */
int ml_world_draw_tile (MlWorld *world, GArray *tiles);

static inline void
ml_world_append_sides (const MlWorld *world, GArray *tiles, int tile)
{
  int sides[4], n_sides = ml_grid_get_sides (world->grid, tile, sides);

  g_array_append_vals (tiles, sides, n_sides);
}

G_END_DECLS
