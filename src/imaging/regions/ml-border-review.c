#include "config.h"

#include "imaging/regions/ml-border-review.h"

#include "imaging/regions/ml-tracing.h"
#include "model/ml-board-edits.h"
#include "model/ml-note.h"

/* Between this and ML_LIKELY_BORDER the picture is unclear, so no mismatch is reported. */
#define UNLIKELY_BORDER 0.2

static const char *const topics[] = {
  [ML_MISMATCH_UNLINKED] = "not-a-border",
  [ML_MISMATCH_UNSEEN] = "unseen-border",
};

/* Borders are the first type of link, unless the game tells the types apart in the picture. */
static guint
count_border_types (MlMap *map)
{
  return ml_map_get_game (map)->tracing != NULL ? ml_map_get_game (map)->n_link_types : 1;
}

static char *
make_topic (MlMap *map, MlMismatch mismatch, guint type)
{
  return g_strjoin ("-", topics[mismatch],
                    type > 0 ? ml_map_get_game (map)->link_types[type].id : NULL, NULL);
}

/* Returns FALSE if the pair was in the set already. */
static gboolean
add_pair (GHashTable *pairs, const MlBorderGuess *guess)
{
  return g_hash_table_add (pairs, g_strdup_printf ("%u %u %u", MIN (guess->a, guess->b),
                                                   MAX (guess->a, guess->b), guess->type));
}

static void
list_unlinked (MlMap *map, const MlBorderFindings *findings, GHashTable *skipped, GArray *list)
{
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->certainty >= findings->least_certainty && ml_map_get_place (map, guess->a) != NULL
        && ml_map_get_place (map, guess->b) != NULL
        && !ml_map_is_linked (map, guess->a, guess->b, guess->type)
        && !ml_map_is_linked (map, guess->b, guess->a, guess->type) && add_pair (skipped, guess))
      g_array_append_vals (list, guess, 1);
}

static void
list_unseen (MlMap *map, const MlBorderFindings *findings, GHashTable *skipped, GArray *list)
{
  const MlTracing *tracing = ml_map_get_game (map)->tracing;
  g_autoptr (GHashTable) traced = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlRef, place, findings->regions->places)
    g_hash_table_add (traced, GUINT_TO_POINTER (place->id));
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (tracing != NULL && tracing->is_part (place)
        && ml_place_find_marker (place, findings->regions->sheet, 0) != NULL)
      g_hash_table_add (traced, GUINT_TO_POINTER (place->item.id));
  ML_FOR_EACH (const MlBorderGuess, guess, findings->guesses)
    if (guess->certainty >= UNLIKELY_BORDER || guess->clue != ML_CLUE_LAYOUT)
      add_pair (skipped, guess);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        MlBorderGuess guess = { MIN (place->item.id, link->target.id),
                                MAX (place->item.id, link->target.id), 0, ML_CLUE_LAYOUT,
                                link->type };

        if (link->type < count_border_types (map) && guess.a != guess.b
            && g_hash_table_contains (traced, GUINT_TO_POINTER (guess.a))
            && g_hash_table_contains (traced, GUINT_TO_POINTER (guess.b))
            && add_pair (skipped, &guess))
          g_array_append_val (list, guess);
      }
}

GArray *
ml_map_list_mismatches (MlMap *map, const MlBorderFindings *findings, MlMismatch mismatch)
{
  g_autoptr (GHashTable) skipped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *list = ml_array_new (MlBorderGuess);

  for (guint type = 0; type < count_border_types (map); type++)
    {
      g_autofree char *topic = make_topic (map, mismatch, type);

      ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
        if (g_str_equal (note->item.name, topic))
          add_pair (skipped, &(MlBorderGuess){ note->subject.id, note->other.id, .type = type });
    }

  if (mismatch == ML_MISMATCH_UNLINKED)
    list_unlinked (map, findings, skipped, list);
  else if (findings->regions != NULL)
    list_unseen (map, findings, skipped, list);
  return list;
}

void
ml_edit_fix_mismatch (MlEdit *edit, MlMismatch mismatch, const MlBorderGuess *guess)
{
  const MlTracing *tracing = ml_map_get_game (ml_edit_get_map (edit))->tracing;

  if (tracing != NULL && mismatch == ML_MISMATCH_UNLINKED)
    tracing->add_link (edit, guess);
  else if (guess->only_from != 0)
    ml_edit_set_link (edit, guess->only_from, guess->only_from == guess->a ? guess->b : guess->a,
                      guess->type, TRUE);
  else
    ml_edit_set_link_both_ways (edit, guess->a, guess->b, guess->type,
                                mismatch == ML_MISMATCH_UNLINKED);
}

void
ml_edit_dismiss_mismatch (MlEdit *edit, MlMismatch mismatch, const MlBorderGuess *guess)
{
  g_autofree char *topic = make_topic (ml_edit_get_map (edit), mismatch, guess->type);

  ml_edit_set_note (edit, topic, MIN (guess->a, guess->b), MAX (guess->a, guess->b), "yes");
}

GArray *
ml_map_list_dismissals (MlMap *map)
{
  GArray *notes = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (g_str_has_prefix (note->item.name, topics[ML_MISMATCH_UNLINKED])
        || g_str_has_prefix (note->item.name, topics[ML_MISMATCH_UNSEEN]))
      g_array_append_vals (notes, &note->item.id, 1);
  return notes;
}
