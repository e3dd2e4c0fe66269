#include "config.h"

#include "imaging/regions/ml-border-review.h"

#include "model/ml-board-edits.h"
#include "model/ml-note.h"

/* Borders are the first type of link in every game. */
#define BORDER 0
/* Between this and ML_LIKELY_BORDER the picture is unclear, so no mismatch is reported. */
#define UNLIKELY_BORDER 0.2

static const char *const topics[] = {
  [ML_MISMATCH_UNLINKED] = "not-a-border",
  [ML_MISMATCH_UNSEEN] = "unseen-border",
};

/* Returns FALSE if the pair was in the set already. */
static gboolean
add_pair (GHashTable *pairs, MlId a, MlId b)
{
  gint64 key = (gint64) MIN (a, b) << 32 | MAX (a, b);

  return g_hash_table_add (pairs, g_memdup2 (&key, sizeof key));
}

static void
list_unlinked (MlMap *map, const MlBorderFindings *findings, GHashTable *skipped, GArray *list)
{
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->certainty >= ML_LIKELY_BORDER && ml_map_get_place (map, guess->a) != NULL
        && ml_map_get_place (map, guess->b) != NULL
        && !ml_map_is_linked (map, guess->a, guess->b, BORDER)
        && !ml_map_is_linked (map, guess->b, guess->a, BORDER)
        && add_pair (skipped, guess->a, guess->b))
      g_array_append_vals (list, guess, 1);
}

static void
list_unseen (MlMap *map, const MlBorderFindings *findings, GHashTable *skipped, GArray *list)
{
  g_autoptr (GHashTable) traced = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlRef, place, findings->regions->places)
    g_hash_table_add (traced, GUINT_TO_POINTER (place->id));
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->certainty >= UNLIKELY_BORDER || guess->clue != ML_CLUE_LAYOUT)
      add_pair (skipped, guess->a, guess->b);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        MlBorderGuess guess = { MIN (place->item.id, link->target.id),
                                MAX (place->item.id, link->target.id), 0, ML_CLUE_LAYOUT };

        if (link->type == BORDER && guess.a != guess.b
            && g_hash_table_contains (traced, GUINT_TO_POINTER (guess.a))
            && g_hash_table_contains (traced, GUINT_TO_POINTER (guess.b))
            && add_pair (skipped, guess.a, guess.b))
          g_array_append_val (list, guess);
      }
}

GArray *
ml_map_list_mismatches (MlMap *map, const MlBorderFindings *findings, MlMismatch mismatch)
{
  g_autoptr (GHashTable) skipped =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GArray *list = ml_array_new (MlBorderGuess);

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (g_str_equal (note->item.name, topics[mismatch]))
      add_pair (skipped, note->subject.id, note->other.id);

  if (mismatch == ML_MISMATCH_UNLINKED)
    list_unlinked (map, findings, skipped, list);
  else if (findings->regions != NULL)
    list_unseen (map, findings, skipped, list);
  return list;
}

void
ml_edit_fix_mismatch (MlEdit *edit, MlMismatch mismatch, MlId a, MlId b)
{
  ml_edit_set_link_both_ways (edit, a, b, BORDER, mismatch == ML_MISMATCH_UNLINKED);
}

void
ml_edit_dismiss_mismatch (MlEdit *edit, MlMismatch mismatch, MlId a, MlId b)
{
  ml_edit_set_note (edit, topics[mismatch], MIN (a, b), MAX (a, b), "yes");
}

GArray *
ml_map_list_dismissals (MlMap *map)
{
  GArray *notes = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (g_str_equal (note->item.name, topics[ML_MISMATCH_UNLINKED])
        || g_str_equal (note->item.name, topics[ML_MISMATCH_UNSEEN]))
      g_array_append_vals (notes, &note->item.id, 1);
  return notes;
}
