#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "generate/terrain/ml-world-private.h"

#define CHUNK 16
#define MAX_SIDE 2048
#define BASE_WORK 200000000
#define WORK_PER_TILE 1000

gboolean
ml_world_spend (MlWorld *world, gint64 steps, guint line, GError **error)
{
  gboolean is_due = (world->work_left - steps) >> 16 != world->work_left >> 16;

  world->work_left -= steps;
  if (world->work_left < 0)
    {
      ml_set_error (
          error, ML_ERROR_TOO_LARGE, line,
          _ ("This section would take too long to carry out. Ask for less in it, or in those before it."));
      return FALSE;
    }
  return !is_due || !g_cancellable_set_error_if_cancelled (world->cancellable, error);
}

int
ml_world_draw_tile (MlWorld *world, GArray *tiles)
{
  guint index = ml_random_below (&world->random, tiles->len);
  int tile = g_array_index (tiles, int, index);

  g_array_remove_index_fast (tiles, index);
  return tile;
}

/* The number in “_player_3”, or in “PLAYER_3” as early scripts have it. 0 for another label. */
static int
parse_player (const char *label)
{
  guint64 player = 0;

  label += *label == '_';
  if (g_ascii_strncasecmp (label, "player_", strlen ("player_")) == 0)
    g_ascii_string_to_unsigned (label + strlen ("player_"), 10, 1, G_MAXINT, &player, NULL);
  return player;
}

/* A label means the first land that has it. */
static int
find_land (const MlWorld *world, const char *label)
{
  int player = parse_player (label);

  for (guint i = ML_BASE_LAND + 1; i < world->lands->len; i++)
    {
      const MlWorldLand *land = ml_world_get_land (world, i);
      const char *const *names = (const char *const *) land->rule->labels.names;

      if ((player != 0 && land->player == player)
          || (names != NULL && g_strv_contains (names, label)))
        return i;
    }
  return g_ascii_strcasecmp (label, "baseland") == 0 ? ML_BASE_LAND : -1;
}

static void
append_player_lands (const MlWorld *world, GArray *lands)
{
  for (guint i = 0; i < world->lands->len; i++)
    if (ml_world_get_land (world, i)->player != 0)
      g_array_append_val (lands, i);
}

static void
explain_missing (const MlWorld *world, const char *label, guint line, GError **error)
{
  int player = parse_player (label);

  if (player > world->settings.players)
    ml_set_error (error, ML_ERROR_INVALID, line,
                  ngettext ("The script names “%s”, so it needs at least %d player.",
                            "The script names “%s”, so it needs at least %d players.", player),
                  label, player);
  else
    ml_set_error (error, ML_ERROR_INVALID, line, _ ("No land has the label “%s”."), label);
}

GArray *
ml_world_find_lands (const MlWorld *world, const MlLabels *labels, GError **error)
{
  g_autoptr (GArray) lands = ml_array_new (guint);

  if (labels->names == NULL)
    append_player_lands (world, lands);
  for (char **label = labels->names; label != NULL && *label != NULL; label++)
    {
      int land = find_land (world, *label);

      if (land >= 0)
        g_array_append_val (lands, land);
      else if (g_ascii_strcasecmp (*label, "all_players") == 0)
        append_player_lands (world, lands);
      else
        {
          explain_missing (world, *label, labels->line, error);
          return NULL;
        }
    }
  return g_steal_pointer (&lands);
}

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
  world->ways = g_new0 (guint8, ml_grid_count (grid));
  world->work_left = BASE_WORK + (gint64) WORK_PER_TILE * ml_grid_count (grid);
  return TRUE;
}

MlWorld *
ml_world_new (const MlTerrainScript *script,
              const MlTerrainSettings *settings,
              GCancellable *cancellable,
              MlNotices *notices,
              GError **error)
{
  g_autoptr (MlWorld) world = g_new (MlWorld, 1);

  *world = (MlWorld){
    .script = script,
    .settings = *settings,
    .lands = ml_array_new (MlWorldLand),
    .random = ml_random_seed (settings->seed, 0),
    .cancellable = cancellable,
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

void
ml_world_free (MlWorld *world)
{
  ML_FOR_EACH (MlWorldLand, land, world->lands)
    g_array_unref (land->tiles);
  g_array_unref (world->lands);
  g_free (world->terrain);
  g_free (world->objects);
  g_free (world->owners);
  g_free (world->ways);
  g_free (world);
}
