/* Makes a world from a script: base terrain, lands, deep water, objects and connections. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "generate/terrain/ml-world.h"

#define CHUNK 16
#define MAX_SIDE 2048
#define BASE_WORK 200000000
#define WORK_PER_TILE 1000

static void
deepen_water (MlWorld *world)
{
  g_autofree guint8 *shore = g_new0 (guint8, ml_grid_count (world->grid));
  g_autofree float *distances = NULL;

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    shore[tile] = world->terrain[tile] < ML_TILE_WATER;
  distances = ml_grid_measure_distances (world->grid, shore);
  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    if (distances[tile] > world->script->setup.deep_water_distance)
      world->terrain[tile] = ML_TILE_DEEP_WATER;
}

static gboolean
lay_tiles (MlWorld *world, GError **error)
{
  const MlSetupRule *setup = &world->script->setup;
  MlGrid grid = { CHUNK * ml_scaled_get (setup->width, world->settings.map_scale),
                  CHUNK * ml_scaled_get (setup->height, world->settings.map_scale) };

  if (grid.width > MAX_SIDE || grid.height > MAX_SIDE)
    {
      ml_set_error (
          error, ML_ERROR_TOO_LARGE, setup->line,
          _ ("The world would be %d × %d tiles, and the limit is %d each way. Lower the map scale, or base_x and base_y, which count chunks of 16 tiles."),
          grid.width, grid.height, MAX_SIDE);
      return FALSE;
    }

  world->grid = grid;
  world->terrain =
      memset (g_new (guint8, ml_grid_count (grid)), setup->terrain, ml_grid_count (grid));
  world->objects = g_new0 (guint8, ml_grid_count (grid));
  world->owners = g_new0 (guint16, ml_grid_count (grid));
  world->paths = g_new0 (guint8, ml_grid_count (grid));
  world->work_left = BASE_WORK + (gint64) WORK_PER_TILE * ml_grid_count (grid);
  return TRUE;
}

MlWorld *
ml_world_new (const MlTerrainScript *script,
              const MlTerrainSettings *settings,
              MlJob *job,
              MlNotices *notices,
              GError **error)
{
  g_autoptr (MlWorld) world = g_new (MlWorld, 1);

  *world = (MlWorld){
    .script = script,
    .settings = *settings,
    .lands = ml_array_new (MlWorldLand),
    .random = ml_random_seed (settings->seed, 0),
    .job = job,
    .notices = notices,
  };
  if (!lay_tiles (world, error) || !ml_world_place_lands (world, error)
      || !ml_world_grow_lands (world, error))
    return NULL;
  if (script->setup.deep_water)
    deepen_water (world);
  if (!ml_world_place_objects (world, error) || !ml_world_connect_lands (world, error))
    return NULL;
  return g_steal_pointer (&world);
}
