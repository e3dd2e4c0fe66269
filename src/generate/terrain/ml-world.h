#pragma once

#include "base/ml-job.h"
#include "base/ml-random.h"
#include "generate/terrain/ml-terrain-script.h"
#include "generate/terrain/ml-terrain-settings.h"
#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* The tiles that a script makes, as they would be in openage. */

/* A land is what a LAND section makes: a patch of tiles, not a territory. This is the index of the
 * one that has the tiles which no other took. */
#define ML_BASE_LAND 0

typedef struct
{
  const MlLandRule *rule; /* NULL for the base land */
  int player;             /* from 1; 0 for nobody's */
  int start;              /* a tile */
  GArray *tiles;          /* int: those that it grew to */
} MlWorldLand;

/* Whether a connection runs over a tile. */
typedef enum
{
  ML_PATH_NONE,
  ML_PATH_OPEN,
  ML_PATH_THROUGH_FOREST,
} MlTilePath;

typedef struct
{
  const MlTerrainScript *script;
  MlTerrainSettings settings;
  GArray *lands; /* MlWorldLand */

  MlGrid grid;
  guint8 *terrain; /* MlTile */
  guint8 *objects; /* MlObject */
  guint16 *owners; /* indexes @lands */
  guint8 *paths;   /* MlTilePath */

  /*< private >*/
  MlRandom random;
  gint64 work_left;
  MlJob *job;
  MlNotices *notices;
} MlWorld;

/* @script must outlive the world. */
MlWorld *ml_world_new (const MlTerrainScript *script,
                       const MlTerrainSettings *settings,
                       MlJob *job,
                       MlNotices *notices,
                       GError **error);
void ml_world_free (MlWorld *world);

/* From 0. Teams are runs of players, as equal as can be. */
static inline int
ml_world_get_team (const MlWorld *world, int player)
{
  return (player * world->settings.teams - 1) / world->settings.players;
}

static inline gboolean
ml_world_is_wooded (const MlWorld *world, int tile)
{
  return world->terrain[tile] == ML_TILE_FOREST || world->objects[tile] == ML_OBJECT_TREE1
         || world->objects[tile] == ML_OBJECT_TREE2;
}

static inline MlWorldLand *
ml_world_get_land (const MlWorld *world, guint index)
{
  return &g_array_index (world->lands, MlWorldLand, index);
}

/* The rest is for ml_world_new(). These are its steps, in order. */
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
gboolean ml_world_count_work (MlWorld *world, gint64 steps, guint line, GError **error);

/* Removes and returns a random member of a GArray of int. */
int ml_world_draw_tile (MlWorld *world, GArray *tiles);

static inline void
ml_world_append_sides (const MlWorld *world, GArray *tiles, int tile)
{
  int sides[4], n_sides = ml_grid_get_neighbours (world->grid, tile, sides);

  g_array_append_vals (tiles, sides, n_sides);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlWorld, ml_world_free)

G_END_DECLS
