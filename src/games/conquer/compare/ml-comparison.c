#include "config.h"

#include "games/conquer/compare/ml-comparison.h"

#include <glib/gi18n.h>

#include "base/ml-bbcode.h"
#include "base/ml-error.h"
#include "games/conquer/compare/ml-matching.h"
#include "games/conquer/compare/ml-telling.h"

/* Versions of one map share more of the smaller one's territories than this. */
#define MIN_SHARED 0.25
/* A first sketch is too small to judge by. */
#define MIN_JUDGED 3

static gboolean
match (MlPairs *pairs, GError **error)
{
  guint n_smaller = MIN (ml_map_count (pairs->maps[ML_OLDER], ML_KIND_PLACE),
                         ml_map_count (pairs->maps[ML_NEWER], ML_KIND_PLACE));
  guint n_shared = ml_pairs_match_territories (pairs);

  if (n_smaller >= MIN_JUDGED && n_shared < MIN_SHARED * n_smaller)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The two are unrelated maps, not versions of one: they have %u of %u "
                       "territories in common."),
                    n_shared, n_smaller);
      return FALSE;
    }

  ml_pairs_match_names (pairs, ML_KIND_SETTINGS);
  ml_pairs_match_groups (pairs);
  return TRUE;
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(MlDifference *const *) a)->kind - (int) (*(MlDifference *const *) b)->kind;
}

static GPtrArray *
tell (MlPairs *pairs)
{
  g_autoptr (MlTelling) telling = ml_telling_new (pairs);

  ml_tell_territories (telling);
  ml_tell_links (telling);
  ml_tell_groups (telling);
  ml_tell_ties (telling);
  ml_tell_settings (telling);
  ml_tell_moves (telling);
  g_ptr_array_sort (telling->differences, compare_kinds);
  return g_ptr_array_ref (telling->differences);
}

MlComparison *
ml_comparison_new (MlMap *older, MlMap *newer, GError **error)
{
  g_autoptr (MlPairs) pairs = NULL;
  MlComparison *self;

  if (ml_map_get_game (older) != &ml_conquer_game || ml_map_get_game (newer) != &ml_conquer_game)
    {
      ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0,
                    _ ("Only Conquer Club, Conquest and Domination maps can be compared."));
      return NULL;
    }

  pairs = ml_pairs_new (older, newer);
  if (!match (pairs, error))
    return NULL;

  self = g_atomic_rc_box_new0 (MlComparison);
  self->older = pairs->maps[ML_OLDER];
  self->newer = pairs->maps[ML_NEWER];
  self->differences = tell (pairs);
  self->pairs = g_steal_pointer (&pairs);
  return self;
}

MlComparison *
ml_comparison_ref (MlComparison *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MlComparison *self = data;

  g_ptr_array_unref (self->differences);
  ml_pairs_free (self->pairs);
}

void
ml_comparison_unref (MlComparison *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
ml_comparison_write_bbcode (const MlComparison *self)
{
  g_autoptr (GString) items = g_string_new (NULL);

  for (guint i = 0; i < self->differences->len; i++)
    ml_bbcode_append (items, "[*]", ((const MlDifference *) self->differences->pdata[i])->message,
                      "\n");
  return items->len > 0 ? g_strdup_printf ("[list]\n%s[/list]\n", items->str) : g_strdup ("");
}
