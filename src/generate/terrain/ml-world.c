#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "generate/terrain/ml-world.h"

gboolean
ml_world_count_work (MlWorld *world, gint64 steps, guint line, GError **error)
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
  return !is_due || !ml_job_set_error_if_cancelled (world->job, error);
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

void
ml_world_free (MlWorld *world)
{
  ML_FOR_EACH (MlWorldLand, land, world->lands)
    g_array_unref (land->tiles);
  g_array_unref (world->lands);
  g_free (world->terrain);
  g_free (world->objects);
  g_free (world->owners);
  g_free (world->paths);
  g_free (world);
}
