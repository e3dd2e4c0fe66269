/* Names that are missing, shared, or match nothing. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/checks/ml-conquer-checks.h"
#include "rules/checks/ml-entries.h"
#include "rules/ml-name-index.h"

static const MlCheck duplicate_continent = { "duplicate-continent", ML_LEVEL_WARNING,
                                             N_ ("Continents with the same name") };

/* Conditions, which are not a list, come after the lists in the table below. */
#define CONDITION ML_N_LISTS

static const struct
{
  const char *with_guess;
  const char *without;
} sentences[] = {
  [ML_LIST_BORDERS] = { N_ ("“%s” borders “%s”, but there is no such territory. Did you mean “%s”?"),
                        N_ ("“%s” borders “%s”, but there is no such territory. Add it, or remove the border.") },
  [ML_LIST_BOMBARDMENTS] = { N_ ("“%s” bombards “%s”, but there is no such territory. Did you mean “%s”?"),
                             N_ ("“%s” bombards “%s”, but there is no such territory. Add it, or remove the bombardment.") },
  [ML_LIST_COMPONENTS] = { N_ ("“%s” contains “%s”, which is not on the map. Did you mean “%s”?"),
                           N_ ("“%s” contains “%s”, which is not on the map. Add it, or remove it from the list.") },
  [ML_LIST_STARTS] = { N_ ("“%s” starts with “%s”, but there is no such territory. Did you mean “%s”?"),
                       N_ ("“%s” starts with “%s”, but there is no such territory. Add it, or remove it from the position.") },
  [ML_LIST_OVERRIDES] = { N_ ("“%s” overrides “%s”, but there is no such continent. Did you mean “%s”?"),
                          N_ ("“%s” overrides “%s”, but there is no such continent. Add it, or remove the override.") },
  [CONDITION] = { N_ ("A border of “%s” depends on “%s”, which is not on the map. Did you mean “%s”?"),
                  N_ ("A border of “%s” depends on “%s”, which is not on the map. Add it, or remove the condition.") },
};

typedef struct
{
  MlProblems *problems;
  MlMap *map;
  GHashTable *indexes; /* MlNameIndex by MlKindMask, each made when first needed */
} Checker;

static MlNameIndex *
get_index (Checker *checker, MlKindMask kinds)
{
  MlNameIndex *index = g_hash_table_lookup (checker->indexes, GUINT_TO_POINTER (kinds));

  if (index != NULL)
    return index;

  /* Of namesakes, only the one that the name leads to can be proposed. */
  index = ml_name_index_new ();
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (kinds & ML_MASK (kind))
      ML_FOR_EACH_ITEM (MlItem, item, checker->map, kind)
        if (ml_map_find (checker->map, kinds, item->name) == item->id)
          ml_name_index_add (index, item->name, item->id);
  g_hash_table_insert (checker->indexes, GUINT_TO_POINTER (kinds), index);
  return index;
}

static void
replace_name (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlRef *ref = ml_edit_modify_entry (edit, fix);

  if (ref != NULL)
    *ref = fix->ref;
}

static void
replace_condition (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlLink *link = ml_edit_modify_entry (edit, fix);

  if (link != NULL)
    link->condition = fix->ref;
}

/* A component written with <territory> for <continent>, or the reverse. */
static gboolean
report_wrong_tag (Checker *checker, const MlEntry *entry)
{
  MlKindMask other_kind = entry->ref.kinds ^ ML_CONDITION_KINDS;
  MlId id = ml_map_find (checker->map, other_kind, entry->ref.unresolved);
  gboolean is_territory = other_kind == ML_MASK (ML_KIND_PLACE);
  MlProblem *problem;

  if (id == 0 || id == entry->owner)
    return FALSE;

  problem = ml_problems_add (
      checker->problems, &ml_check_unknown_name, entry->owner, entry->origin,
      is_territory ? _ ("“%s” lists “%s” as a continent, but it is a territory. List it as one.")
                   : _ ("“%s” lists “%s” as a territory, but it is a continent. List it as one."),
      ml_problems_name (checker->problems, entry->owner), entry->ref.unresolved);
  ml_problem_offer_for_entry (checker->problems, problem, entry,
                              (MlFix){ replace_name,
                                       is_territory ? _ ("Use Territory") : _ ("Use Continent"),
                                       .ref = { id, other_kind } });
  ml_problem_offer_for_entry (checker->problems, problem, entry,
                              (MlFix){ ml_fix_remove_entry, _ ("Remove") });
  return TRUE;
}

static MlProblem *
add_unknown (MlProblems *problems, const MlEntry *entry, guint list, const char *name, MlId guess)
{
  const char *owner = ml_problems_name (problems, entry->owner);

  if (guess != 0)
    return ml_problems_add_sentence (problems, &ml_check_unknown_name, entry->owner, entry->origin,
                                     _ (sentences[list].with_guess),
                                     ML_NAMES (owner, name, ml_problems_name (problems, guess)));
  return ml_problems_add_sentence (problems, &ml_check_unknown_name, entry->owner, entry->origin,
                                   _ (sentences[list].without), ML_NAMES (owner, name));
}

static void
report_unknown (Checker *checker, const MlEntry *entry, gboolean is_condition)
{
  MlProblems *problems = checker->problems;
  const MlRef *ref = is_condition ? &entry->condition : &entry->ref;
  MlNameMatch match = ml_name_index_find (get_index (checker, ref->kinds), ref->unresolved,
                                          is_condition ? 0 : entry->owner);
  MlProblem *problem = add_unknown (problems, entry, is_condition ? CONDITION : entry->list,
                                    ref->unresolved, match.value);

  if (match.value != 0)
    ml_problem_offer_for_entry (
        problems, problem, entry,
        (MlFix){
            is_condition ? replace_condition : replace_name,
            ml_problems_keep (problems, _ ("Use “%s”"), ml_problems_name (problems, match.value)),
            match.certain, .ref = { match.value, ref->kinds } });
  ml_problem_offer_for_entry (problems, problem, entry,
                              is_condition ? (MlFix){ replace_condition, _ ("Remove Condition") }
                                           : (MlFix){ ml_fix_remove_entry, _ ("Remove") });
}

static gboolean
is_unknown (const MlRef *ref)
{
  return ref->id == 0 && ref->unresolved != NULL;
}

static void
check_entries (Checker *checker, const MlItem *item)
{
  MlEntry entry;

  for (guint i = 0; ml_item_get_entry (item, i, &entry); i++)
    if (is_unknown (&entry.ref))
      {
        if (entry.list != ML_LIST_COMPONENTS || !report_wrong_tag (checker, &entry))
          report_unknown (checker, &entry, FALSE);
      }
    else if (is_unknown (&entry.condition))
      report_unknown (checker, &entry, TRUE);
}

static void
check_own_name (MlProblems *problems, const MlItem *item, const char *when_missing)
{
  MlKind kind = item->klass->kind;
  MlId first = ml_map_find (ml_problems_get_map (problems), ML_MASK (kind), item->name);

  if (*item->name == '\0')
    ml_problems_add (problems, &ml_check_missing_name, item->id, item->name_origin, "%s",
                     _ (when_missing));
  else if (first != item->id && kind == ML_KIND_PLACE)
    ml_problems_add (problems, &ml_check_duplicate_territory, item->id, item->origin,
                     _ ("Two territories are called “%s”. Rename one of them."), item->name)
        ->other = first;
  else if (first != item->id && kind == ML_KIND_GROUP)
    ml_problems_add (
        problems, &duplicate_continent, item->id, item->origin,
        _ ("Two continents are called “%s”, so other rules can name only the first. Rename one of them."),
        item->name)
        ->other = first;
}

void
ml_conquer_check_names (MlProblems *problems, const MlCheckOptions *options)
{
  static const char *const when_missing[ML_N_KINDS] = {
    [ML_KIND_PLACE] = N_ ("A territory has no name. Give it one."),
    [ML_KIND_GROUP] = N_ ("A continent has no name. Give it one."),
    [ML_KIND_REQUIREMENT] = N_ ("A losing condition has no name. Give it one."),
    [ML_KIND_OBJECTIVE] = N_ ("An objective has no name. Give it one."),
  };
  g_autoptr (GHashTable) indexes =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ml_name_index_free);
  Checker checker = { problems, ml_problems_get_map (problems), indexes };

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, checker.map, kind)
      {
        if (when_missing[kind] != NULL)
          check_own_name (problems, item, when_missing[kind]);
        check_entries (&checker, item);
      }
}
