/* Carries out CONNECTION sections: finds the cheapest path between two lands' starts, clears its
 * objects and paves it. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/terrain/ml-tile-search.h"
#include "generate/terrain/ml-world.h"

/* What a tile of the search costs, against the other steps that a world counts. */
#define SEARCH_WEIGHT 10

typedef struct
{
  MlWorld *world;
  MlTileSearch *search;
  const MlConnectionRule *rule;
  guint8 *paved; /* by this path, so that no tile is substituted twice */
  GError **error;
} Builder;

typedef void (*TileFunc) (Builder *builder, int tile);

static void
clear_tile (Builder *builder, int tile)
{
  MlWorld *world = builder->world;

  if (world->paths[tile] == ML_PATH_NONE)
    world->paths[tile] = ml_world_is_wooded (world, tile) ? ML_PATH_THROUGH_FOREST : ML_PATH_OPEN;
  world->objects[tile] = ML_OBJECT_NONE;
  builder->paved[tile] = FALSE;
}

static void
pave_tile (Builder *builder, int tile)
{
  if (!builder->paved[tile])
    builder->world->terrain[tile] = builder->rule->substitutes[builder->world->terrain[tile]];
  builder->paved[tile] = TRUE;
}

/* A path is widened to the right and downwards. */
static gboolean
cover (Builder *builder, int tile, TileFunc func)
{
  MlGrid grid = builder->world->grid;
  int width = MIN (builder->rule->width, grid.width - tile % grid.width);
  int height = MIN (builder->rule->width, grid.height - tile / grid.width);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      func (builder, tile + y * grid.width + x);
  return ml_world_count_work (builder->world, (gint64) width * height, builder->rule->line,
                              builder->error);
}

static gboolean
join (Builder *builder, guint from, guint to)
{
  MlWorld *world = builder->world;
  const MlConnectionRule *rule = builder->rule;
  gint64 n_visited;
  g_autoptr (GArray) path =
      ml_tile_search_run (builder->search, rule, ml_world_get_land (world, from)->start,
                          ml_world_get_land (world, to)->start, &n_visited);

  ML_FOR_EACH (int, tile, path)
    if (!cover (builder, *tile, clear_tile))
      return FALSE;
  ML_FOR_EACH (int, tile, path)
    if ((rule->pave_start || world->owners[*tile] != from)
        && (rule->pave_end || world->owners[*tile] != to) && !cover (builder, *tile, pave_tile))
      return FALSE;
  return ml_world_count_work (world, SEARCH_WEIGHT * (n_visited + 10), rule->line, builder->error);
}

static gboolean
are_joined (const Builder *builder, GArray *lands, guint i, guint j)
{
  const MlWorld *world = builder->world;
  int first = ml_world_get_land (world, g_array_index (lands, guint, i))->player;
  int second = ml_world_get_land (world, g_array_index (lands, guint, j))->player;

  switch (builder->rule->type)
    {
    case ML_CONNECTION_SINGLE:
      return j == 1;
    case ML_CONNECTION_TEAM:
      return j == i + 1 && ml_world_get_team (world, first) == ml_world_get_team (world, second);
    case ML_CONNECTION_MANY_TO_ONE:
      return j == lands->len - 1;
    default:
      return TRUE;
    }
}

static gboolean
build (Builder *builder)
{
  const MlConnectionRule *rule = builder->rule;
  MlWorld *world = builder->world;
  g_autoptr (GArray) lands = ml_world_find_lands (
      world, rule->type == ML_CONNECTION_TEAM ? &(MlLabels){ NULL } : &rule->lands, builder->error);

  if (lands == NULL
      || !ml_world_count_work (world, (gint64) lands->len * lands->len, rule->line, builder->error))
    return FALSE;
  if (lands->len < 2)
    ml_notices_add (world->notices, ML_LEVEL_WARNING, NULL, rule->line,
                    _ ("A connection needs two lands, so this one is left out."));
  else if (lands->len > 2 && rule->type == ML_CONNECTION_SINGLE)
    ml_notices_add (
        world->notices, ML_LEVEL_WARNING, NULL, rule->line,
        _ ("A single connection joins only its first two lands. “type = cross” joins them all."));

  for (guint i = 0; i < lands->len; i++)
    for (guint j = i + 1; j < lands->len; j++)
      if (are_joined (builder, lands, i, j)
          && !join (builder, g_array_index (lands, guint, i), g_array_index (lands, guint, j)))
        return FALSE;
  return TRUE;
}

gboolean
ml_world_connect_lands (MlWorld *world, GError **error)
{
  g_autoptr (MlTileSearch) search = ml_tile_search_new (world);
  g_autofree guint8 *paved = g_new0 (guint8, ml_grid_count (world->grid));

  ML_FOR_EACH (MlConnectionRule, rule, world->script->connections)
    if (!build (&(Builder){ world, search, rule, paved, error }))
      return FALSE;
  return TRUE;
}
