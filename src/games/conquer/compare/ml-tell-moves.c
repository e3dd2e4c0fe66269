#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

/* So many numbers that moved alike were moved together. */
#define MIN_TOGETHER 3
/* More than this, and than half of all, were fitted to a new picture. */
#define MAX_TOLD_ALONE 12

typedef struct
{
  MlKey key;
  gboolean is_measured; /* it has coordinates in both versions */
  gboolean is_placed;
  int x, y;
} Move;

static MlMarker
get_marker (MlPairs *pairs, MlVersion version, MlKey key, MlSheetSize size)
{
  const MlMarker *marker =
      ml_place_find_marker (ml_pairs_get_item (pairs, version, key),
                            ml_conquer_get_sheet (pairs->maps[version], size), 0);

  return marker != NULL ? *marker : (MlMarker){ 0 };
}

static gboolean
find_move (MlPairs *pairs, MlKey key, MlSheetSize size, Move *move)
{
  MlMarker older = get_marker (pairs, ML_OLDER, key, size);
  MlMarker newer = get_marker (pairs, ML_NEWER, key, size);

  *move = (Move){ .key = key, .is_placed = newer.x.is_valid && newer.y.is_valid };
  move->is_measured = move->is_placed && older.x.is_valid && older.y.is_valid;
  if (move->is_measured)
    {
      move->x = (int) (newer.x.value - older.x.value);
      move->y = (int) (newer.y.value - older.y.value);
    }
  return !ml_number_equal (&older.x, &newer.x) || !ml_number_equal (&older.y, &newer.y);
}

static int
compare_shifts (gconstpointer first, gconstpointer second)
{
  const Move *a = first, *b = second;

  if (a->x != b->x || a->y != b->y)
    return a->x != b->x ? a->x - b->x : a->y - b->y;
  return a->is_placed - b->is_placed;
}

static char *
describe_move (const Move *move)
{
  g_autofree char *across =
      g_strdup_printf (move->x > 0 ? _ ("%d px right") : _ ("%d px left"), ABS (move->x));
  g_autofree char *down =
      g_strdup_printf (move->y > 0 ? _ ("%d px down") : _ ("%d px up"), ABS (move->y));
  g_autofree char *both = g_strdup_printf (_ ("%s and %s"), across, down);

  if (!move->is_measured)
    /* Translators: follows "large number" or "All large numbers". */
    return g_strdup (move->is_placed ? _ ("placed") : _ ("taken off"));
  /* Translators: follows "large number" or "All large numbers". %s is such as "4 px right". */
  return g_strdup_printf (_ ("moved %s"), move->y == 0 ? across : move->x == 0 ? down : both);
}

static void
add_move (MlDifference *difference, const Move *move, MlSheetSize size)
{
  ml_difference_mark (difference, ML_SIGN_CHANGED, move->key, 0);
  ml_difference_add_reversal (difference, (MlReversal){ ML_ASPECT_MARKER, move->key, 0, size });
}

static void
tell_together (MlTelling *self,
               MlSheetSize size,
               const Move *moves,
               guint n_moves,
               guint n_all,
               const char *how)
{
  MlDifference *difference = ml_telling_add (self, ML_DIFFERENCE_MOVED, 0);
  gboolean is_small = size == ML_SHEET_SMALL;

  g_free (difference->subject);
  difference->subject = g_strdup (is_small ? "small" : "large");
  if (n_moves == n_all)
    ml_difference_say (difference,
                       is_small ? _ ("All small numbers %s") : _ ("All large numbers %s"), how);
  else
    ml_difference_say (difference,
                       is_small ? ngettext ("%u small number %s", "%u small numbers %s", n_moves)
                                : ngettext ("%u large number %s", "%u large numbers %s", n_moves),
                       n_moves, how);
  for (guint i = 0; i < n_moves; i++)
    add_move (difference, &moves[i], size);
}

/* @told is by key, so that both sizes of a territory are one difference. */
static void
tell_alone (MlTelling *self, MlSheetSize size, const Move *move, MlDifference **told)
{
  g_autofree char *how = describe_move (move);
  g_autofree char *clause =
      g_strdup_printf (size == ML_SHEET_SMALL ? _ ("small number %s") : _ ("large number %s"), how);

  if (told[move->key] == NULL)
    {
      told[move->key] = ml_telling_add (self, ML_DIFFERENCE_MOVED, move->key);
      ml_difference_say (told[move->key], "%s: %s", told[move->key]->subject, clause);
    }
  else
    ml_difference_say (told[move->key], "%s", clause);
  add_move (told[move->key], move, size);
}

static void
tell_runs (MlTelling *self, MlSheetSize size, GArray *moves, guint n_all, MlDifference **told)
{
  g_autoptr (GArray) rest = ml_array_new (Move);
  g_autofree char *how_far = NULL;
  double furthest = 0;

  g_array_sort (moves, compare_shifts);
  for (guint start = 0, count; start < moves->len; start += count)
    {
      const Move *first = &g_array_index (moves, Move, start);
      g_autofree char *how = NULL;

      for (count = 1; start + count < moves->len && compare_shifts (first, first + count) == 0;)
        count++;
      /* Where a picture was scaled, small runs come about by chance. */
      if (count < MIN_TOGETHER || (moves->len > MAX_TOLD_ALONE && 4 * count < moves->len))
        {
          g_array_append_vals (rest, first, count);
          furthest = MAX (furthest, hypot (first->x, first->y));
          continue;
        }
      how = describe_move (first);
      tell_together (self, size, first, count, n_all, how);
    }

  how_far = g_strdup_printf (_ ("moved by up to %.0f px"), furthest);
  if (rest->len > MAX_TOLD_ALONE && 2 * rest->len > n_all)
    tell_together (self, size, &g_array_index (rest, Move, 0), rest->len, n_all, how_far);
  else
    ML_FOR_EACH (const Move, move, rest)
      tell_alone (self, size, move, told);
}

void
ml_tell_moves (MlTelling *self)
{
  g_autofree MlDifference **told = g_new0 (MlDifference *, self->pairs->first_older_key);

  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    {
      g_autoptr (GArray) moves = ml_array_new (Move);
      guint n_all = 0;
      Move move;

      /* A number that moved with a split or a merge is part of that. */
      ML_FOR_EACH_ITEM (MlItem, item, self->pairs->maps[ML_NEWER], ML_KIND_PLACE)
        if (self->events[item->id] == NULL)
          {
            n_all++;
            if (find_move (self->pairs, item->id, size, &move))
              g_array_append_val (moves, move);
          }
      tell_runs (self, size, moves, n_all, told);
    }
}
