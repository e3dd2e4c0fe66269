/* Entries that should not be in their list: the owner itself, repeats, and rival conditions. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/checks/ml-entries.h"
#include "games/conquer/model/ml-conditions.h"

static const MlCheck and_conditions = { "and-conditions", ML_LEVEL_WARNING,
                                        N_ ("Borders with several conditions") };

static const struct
{
  const char *itself;
  const char *twice;
} sentences[] = {
  [ML_LIST_BORDERS] = { N_ ("“%s” borders itself. Remove that border."),
                        N_ ("“%s” borders “%s” twice. Remove the repeat.") },
  [ML_LIST_BOMBARDMENTS] = { N_ ("“%s” bombards itself. Remove that bombardment."),
                             N_ ("“%s” bombards “%s” twice. Remove the repeat.") },
  [ML_LIST_COMPONENTS] = { N_ ("“%s” contains itself. Remove it from its own list."),
                           N_ ("“%s” contains “%s” twice. Remove the repeat.") },
  [ML_LIST_STARTS] = { NULL, N_ ("“%s” starts with “%s” twice. Remove the repeat.") },
  [ML_LIST_OVERRIDES] = { N_ ("“%s” overrides itself. Remove that override."),
                          N_ ("“%s” overrides “%s” twice. Remove the repeat.") },
};

static guint
hash_ref (const MlRef *ref)
{
  return ref->id != 0 ? ref->id * 2654435761U : g_direct_hash (ref->unresolved);
}

static guint
hash_entry (gconstpointer data)
{
  const MlEntry *entry = data;

  return hash_ref (&entry->ref) + 31 * hash_ref (&entry->condition);
}

/* A multiplier does not count, so a territory that does both must be listed twice. */
static gboolean
entries_equal (gconstpointer first, gconstpointer second)
{
  const MlEntry *a = first;
  const MlEntry *b = second;

  return a->list == b->list && ml_ref_equal (&a->ref, &b->ref)
         && ml_ref_equal (&a->condition, &b->condition)
         && (a->role == ML_ROLE_MULTIPLIER) == (b->role == ML_ROLE_MULTIPLIER);
}

static void
report_itself (MlProblems *problems, const MlEntry *entry, gboolean has_namesake)
{
  MlProblem *problem = ml_problems_add_sentence (
      problems, &ml_check_self_reference, entry->owner, entry->origin,
      _ (sentences[entry->list].itself), ML_NAMES (ml_problems_name (problems, entry->owner)));

  ml_problem_offer_for_entry (problems, problem, entry,
                              (MlFix){ ml_fix_remove_entry, _ ("Remove"), !has_namesake });
}

static void
report_repeat (MlProblems *problems,
               const MlEntry *entry,
               const MlEntry *first,
               gboolean has_namesake)
{
  MlProblem *problem = ml_problems_add_sentence (
      problems, &ml_check_repeated_entry, entry->owner, entry->origin,
      _ (sentences[entry->list].twice),
      ML_NAMES (ml_problems_name (problems, entry->owner),
                ml_map_get_ref_name (ml_problems_get_map (problems), &entry->ref)));
  gboolean alike = entry->role == first->role && entry->amount == first->amount;

  problem->other = entry->ref.id;
  ml_problem_offer_for_entry (
      problems, problem, entry,
      (MlFix){ ml_fix_remove_entry, _ ("Remove Repeat"), alike && !has_namesake });
}

static void
make_any_of (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  const MlPlace *place = ml_map_get_place (ml_edit_get_map (edit), problem->subject);
  g_autoptr (GArray) choices = ml_array_new (MlRef);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->target.id == problem->other && !ml_ref_is_empty (&link->condition)
        && (link->condition.id == 0
            || g_hash_table_add (seen, GUINT_TO_POINTER (link->condition.id))))
      g_array_append_val (choices, link->condition);
  if (choices->len > 1)
    ml_edit_set_link_any_of (edit, problem->subject, problem->other,
                             &g_array_index (choices, MlRef, 0), choices->len);
}

/* @conditional maps each target to its first entry with a condition, or to NULL once reported. */
static void
check_condition (MlProblems *problems, const MlEntry *entry, GHashTable *conditional)
{
  MlMap *map = ml_problems_get_map (problems);
  gpointer target = GUINT_TO_POINTER (entry->ref.id);
  const MlEntry *first = g_hash_table_lookup (conditional, target);
  MlProblem *problem;

  if (!g_hash_table_contains (conditional, target))
    g_hash_table_insert (conditional, target, (gpointer) entry);
  if (first == NULL)
    return;

  g_hash_table_insert (conditional, target, NULL);
  problem = ml_problems_add (
      problems, &and_conditions, entry->owner, entry->origin,
      _ ("The border from “%s” to “%s” opens only with both “%s” and “%s”. If either should do, use a helper continent."),
      ml_problems_name (problems, entry->owner), ml_problems_name (problems, entry->ref.id),
      ml_map_get_ref_name (map, &first->condition), ml_map_get_ref_name (map, &entry->condition));
  problem->other = entry->ref.id;
  ml_problem_offer (problem, (MlFix){ make_any_of, _ ("Open With Any") });
}

static void
check_repeats (MlProblems *problems, const MlItem *item, const gboolean *has_namesake)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_entry, entries_equal, g_free, NULL);
  g_autoptr (GHashTable) conditional = g_hash_table_new (NULL, NULL);
  MlEntry entry;

  for (guint i = 0; ml_item_get_entry (item, i, &entry); i++)
    {
      const MlEntry *first = g_hash_table_lookup (seen, &entry);

      if (entry.ref.id == item->id)
        report_itself (problems, &entry, has_namesake[entry.ref.id]);
      else if (first != NULL)
        report_repeat (problems, &entry, first, has_namesake[entry.ref.id]);
      else
        {
          MlEntry *kept = g_memdup2 (&entry, sizeof entry);

          g_hash_table_add (seen, kept);
          if (entry.ref.id != 0 && !ml_ref_is_empty (&entry.condition))
            check_condition (problems, kept, conditional);
        }
    }
}

/* Nearly every item names each other item once, which needs no hashing to see. */
static gboolean
mentions_any_twice (const MlItem *item, MlId *last_mentioned_by)
{
  MlEntry entry;

  last_mentioned_by[item->id] = item->id;
  for (guint i = 0; ml_item_get_entry (item, i, &entry); i++)
    {
      if (last_mentioned_by[entry.ref.id] == item->id)
        return TRUE;
      last_mentioned_by[entry.ref.id] = item->id;
    }
  return FALSE;
}

void
ml_conquer_check_lists (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree MlId *last_mentioned_by = g_new0 (MlId, ml_map_get_id_limit (map));
  g_autofree gboolean *has_namesake = ml_map_find_namesakes (map);

  for (MlKind kind = 0; kind < ML_N_FILE_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      if (mentions_any_twice (item, last_mentioned_by))
        check_repeats (problems, item, has_namesake);

  ml_find_one_way_links (problems, ML_LINK_BORDER);
  ml_find_isolated_places (problems, ML_LINK_MASK (ML_LINK_BORDER));
}
