#include "config.h"

#include "games/conquer/model/ml-player-range.h"

#define TOPIC "players"

static gboolean
parse_count (char *text, guint64 *count)
{
  return g_ascii_string_to_unsigned (g_strstrip (text), 10, ML_MIN_PLAYERS, ML_MAX_PLAYERS, count,
                                     NULL);
}

gboolean
ml_player_range_parse (const char *text, MlPlayerRange *range)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) ends = g_regex_split_simple ("\\p{Pd}", valid, 0, 0);
  guint n_ends = g_strv_length (ends);
  guint64 first, last;

  if (n_ends < 1 || n_ends > 2 || !parse_count (ends[0], &first)
      || !parse_count (ends[n_ends - 1], &last))
    return FALSE;

  *range = (MlPlayerRange){ MIN (first, last), MAX (first, last) };
  return TRUE;
}

char *
ml_player_range_format (MlPlayerRange range)
{
  return range.most > range.fewest ? g_strdup_printf ("%u–%u", range.fewest, range.most)
                                   : g_strdup_printf ("%u", range.most);
}

const MlNote *
ml_map_find_player_range_note (MlMap *map)
{
  return ml_map_find_note (map, TOPIC, 0, 0);
}

MlPlayerRange
ml_map_get_player_range (MlMap *map)
{
  const MlNote *note = ml_map_find_player_range_note (map);
  MlPlayerRange range = ML_FULL_PLAYER_RANGE;

  if (note != NULL)
    ml_player_range_parse (note->value, &range);
  return range;
}

void
ml_edit_set_player_range (MlEdit *edit, MlPlayerRange range)
{
  g_autofree char *value = g_strdup_printf ("%u-%u", range.fewest, range.most);

  ml_edit_set_note (edit, TOPIC, 0, 0,
                    ml_player_range_equal (range, ML_FULL_PLAYER_RANGE) ? NULL : value);
}
