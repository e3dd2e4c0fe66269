#include "config.h"

#include "model/ml-badges.h"

#include <string.h>

#define MAX_CHARACTERS 4

void
ml_badges_add (GArray *badges, MlId place, MlBadgeShape shape, MlColour colour, const char *text)
{
  MlBadge badge = { place, shape, colour };
  const char *end = text;

  for (int i = 0; i < MAX_CHARACTERS && *end != '\0'; i++)
    if ((gsize) (g_utf8_next_char (end) - text) < sizeof badge.text)
      end = g_utf8_next_char (end);
  memcpy (badge.text, text, end - text);
  if (place != 0)
    g_array_append_val (badges, badge);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const MlBadge *) a)->place - (int) ((const MlBadge *) b)->place;
}

GArray *
ml_map_list_badges (MlMap *map)
{
  GArray *badges = ml_array_new (MlBadge);

  if (ml_map_get_game (map)->list_badges != NULL)
    ml_map_get_game (map)->list_badges (map, badges);
  g_array_sort (badges, compare_places);
  return badges;
}
