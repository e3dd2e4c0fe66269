#include "config.h"

#include <time.h>

#include "generate/terrain/ml-terrain.h"
#include "generate/terrain/ml-world.h"

/* Times each preset at the usual map scale and at ten times the area: the world of tiles alone,
 * then the whole map with its pictures. Each figure is the least CPU time of a few rounds. */

#define N_ROUNDS 3

typedef struct
{
  int n_tiles;
  double world, whole; /* milliseconds */
} Timing;

static double
get_milliseconds (clock_t start)
{
  return 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static Timing
measure (const char *text, int map_scale)
{
  MlTerrainSettings settings = { ML_TERRAIN_USUAL_PLAYERS,
                                 ML_TERRAIN_USUAL_TEAMS,
                                 map_scale,
                                 ML_TERRAIN_USUAL_TERRITORIES,
                                 TRUE,
                                 1 };
  g_autoptr (MlTerrainScript) script = ml_terrain_script_parse (text, NULL, NULL);
  Timing best = { 0, G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();
      g_autoptr (MlWorld) world = ml_world_new (script, &settings, NULL, NULL, NULL);
      double elapsed = get_milliseconds (start);

      best.n_tiles = ml_grid_count (world->grid);
      best.world = MIN (best.world, elapsed);

      start = clock ();
      ml_terrain_free (ml_terrain_generate (text, &settings, NULL, NULL, NULL));
      elapsed = get_milliseconds (start);
      best.whole = MIN (best.whole, elapsed);
    }
  return best;
}

int
main (void)
{
  g_print ("%-12s %17s %23s %17s\n", "preset", "tiles", "world, ms", "whole map, ms");
  for (const MlPreset *preset = ml_terrain_presets; preset->id != NULL; preset++)
    {
      g_autofree char *text = ml_preset_load (preset);
      Timing usual = measure (text, ML_TERRAIN_USUAL_PLAYERS);
      Timing large = measure (text, 10 * ML_TERRAIN_USUAL_PLAYERS);

      g_print ("%-12s %8d %8d %7.1f %7.1f (x%4.1f) %8.0f %8.0f\n", preset->id, usual.n_tiles,
               large.n_tiles, usual.world, large.world, large.world / usual.world, usual.whole,
               large.whole);
    }
  return 0;
}
