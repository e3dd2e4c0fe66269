/* Names that are missing, shared, or match nothing. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-name-index.h"
#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/checks/ml-entries.h"
#include "model/ml-references.h"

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
  GHashTable *indexes;    /* MlNameIndex by MlKindMask, each made when first needed */
  gboolean *has_namesake; /* by id; likewise */
  GHashTable *spellings;  /* of all that the item being checked lists, by make_key(); likewise */
} Checker;

static MlNameIndex *
get_index (Checker *checker, MlKindMask kinds)
{
  MlNameIndex *index = g_hash_table_lookup (checker->indexes, GUINT_TO_POINTER (kinds));

  if (index != NULL)
    return index;

  /* Of items with the same name, only the one that the name resolves to can be proposed. */
  index = ml_name_index_new ();
  for (MlKind kind = 0; kind < ML_N_FILE_KINDS; kind++)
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

/* Removes the stray space from the name, rather than adding it to every reference. */
static void
tidy_and_replace (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  const MlItem *meant = ml_map_get (ml_edit_get_map (edit), fix->ref.id);
  g_autofree char *tidy = ml_name_tidy_spaces (meant->name);

  ml_edit_set_name (edit, meant->id, tidy);
  (fix->number == CONDITION ? replace_condition : replace_name) (edit, problem, fix);
}

static gboolean
bind_names (MlEdit *edit, GError **error)
{
  ml_edit_bind_names (edit);
  return TRUE;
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

/* The conditions of one border are a list of their own. */
static char *
make_key (const MlEntry *entry, guint list, MlId listed)
{
  return g_strdup_printf ("%u %u %u", list, list == CONDITION ? entry->ref.id : 0, listed);
}

static GHashTable *
collect_spellings (const MlItem *item)
{
  GHashTable *spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MlEntry entry;

  for (guint i = 0; ml_item_get_entry (item, i, &entry); i++)
    {
      g_hash_table_insert (spellings, make_key (&entry, entry.list, entry.ref.id), NULL);
      if (entry.condition.id != 0)
        g_hash_table_insert (spellings, make_key (&entry, CONDITION, entry.condition.id), NULL);
    }
  return spellings;
}

/* Whether @spelling can stand for nothing but @meant. Where the list has that item under another
 * spelling, the author meant two things, and a correction would make them one. */
static gboolean
claim_spelling (Checker *checker,
                const MlEntry *entry,
                guint list,
                const char *spelling,
                MlId meant)
{
  g_autofree char *key = make_key (entry, list, meant);

  if (checker->has_namesake == NULL)
    checker->has_namesake = ml_map_find_namesakes (checker->map);
  if (checker->spellings == NULL)
    checker->spellings = collect_spellings (ml_map_get (checker->map, entry->owner));

  if (!g_hash_table_contains (checker->spellings, key))
    g_hash_table_insert (checker->spellings, g_strdup (key), (gpointer) spelling);
  return !checker->has_namesake[meant] && g_hash_table_lookup (checker->spellings, key) == spelling;
}

static MlProblem *
report_near_name (Checker *checker, const MlEntry *entry, guint list, MlNameMatch match)
{
  MlProblems *problems = checker->problems;
  const MlRef *ref = list == CONDITION ? &entry->condition : &entry->ref;
  const MlItem *meant = ml_map_get (checker->map, match.value);
  const char *owner = ml_problems_name (problems, entry->owner);
  g_autofree char *tidy = ml_name_tidy_spaces (meant->name);
  gboolean tidies = ml_map_find (checker->map, ML_MASK (meant->klass->kind), tidy) == 0;
  const char *name = tidies ? tidy : meant->name;
  MlFix fix = { list == CONDITION ? replace_condition : replace_name,
                ml_problems_keep (problems, _ ("Use “%s”"), name),
                match.certain && claim_spelling (checker, entry, list, ref->unresolved, meant->id),
                .ref = { meant->id, ref->kinds }, .number = (int) list };
  const char *sentence = _ (sentences[list].with_guess);
  MlProblem *problem;

  if (tidies)
    {
      fix.apply = tidy_and_replace;
      fix.finish = bind_names;
      /* A condition that names the other kind of item could change its meaning. */
      fix.unambiguous &= ml_map_find (checker->map, ML_CONDITION_KINDS, tidy) == 0;
    }
  if (tidies && g_str_equal (tidy, ref->unresolved))
    {
      fix.label = _ ("Remove Stray Space");
      sentence = _ (
          "“%s” refers to “%s”, whose own name has a stray or no-break space and so does not match. Remove that space.");
    }
  fix.is_guess = !fix.unambiguous;

  problem = ml_problems_add_sentence (problems, &ml_check_unknown_name, entry->owner, entry->origin,
                                      sentence, ML_NAMES (owner, ref->unresolved, name));
  ml_problem_offer_for_entry (problems, problem, entry, fix);
  return problem;
}

static void
report_unknown (Checker *checker, const MlEntry *entry, gboolean is_condition)
{
  MlProblems *problems = checker->problems;
  guint list = is_condition ? CONDITION : entry->list;
  const MlRef *ref = is_condition ? &entry->condition : &entry->ref;
  MlNameMatch match = ml_name_index_find (get_index (checker, ref->kinds), ref->unresolved,
                                          is_condition ? 0 : entry->owner);
  MlProblem *problem =
      match.value != 0 ? report_near_name (checker, entry, list, match)
                       : ml_problems_add_sentence (
                           problems, &ml_check_unknown_name, entry->owner, entry->origin,
                           _ (sentences[list].without),
                           ML_NAMES (ml_problems_name (problems, entry->owner), ref->unresolved));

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

  for (MlKind kind = 0; kind < ML_N_FILE_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, checker.map, kind)
      {
        if (when_missing[kind] != NULL)
          check_own_name (problems, item, when_missing[kind]);
        check_entries (&checker, item);
        g_clear_pointer (&checker.spellings, g_hash_table_unref);
      }
  g_free (checker.has_namesake);
}
