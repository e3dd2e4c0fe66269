/* Continents and goals that cannot be held as they are written. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/model/ml-figures.h"

static const MlCheck required_too_high = { "required-too-high", ML_LEVEL_ERROR,
                                           N_ ("More required than there is") };
static const MlCheck collection_required = {
  "collection-required", ML_LEVEL_ERROR, N_ ("Collections that do not start at their lowest tier")
};
static const MlCheck no_continents = { "no-continents", ML_LEVEL_WARNING, N_ ("No continents") };
static const MlCheck no_components = { "no-components", ML_LEVEL_WARNING,
                                       N_ ("Empty continents and goals") };
static const MlCheck killer_in_continent = { "killer-in-continent", ML_LEVEL_WARNING,
                                             N_ ("Continents that need a killer neutral") };
static const MlCheck killer_in_goal = { "killer-in-goal", ML_LEVEL_WARNING,
                                        N_ ("Objectives that need a killer neutral") };

static void
check_required (MlProblems *problems, const MlGroup *group, const MlNumber *required, guint count)
{
  if (required->is_valid && required->value > count)
    ml_problems_add (
        problems, &required_too_high, group->item.id, required->origin,
        ngettext (
            "“%s” requires %d, but has only %u component that counts. Require fewer, or add more.",
            "“%s” requires %d, but has only %u components that count. Require fewer, or add more.",
            count),
        ml_problems_name (problems, group->item.id), (int) required->value, count);
}

/* Returns how many components count. */
static guint
check_group (MlProblems *problems, const MlGroup *group, const MlNumber *required)
{
  guint count = ml_group_count_components (group);

  if (group->members->len == 0)
    ml_problems_add (problems, &no_components, group->item.id, group->item.origin,
                     _ ("“%s” is empty. Add territories to it, or delete it."),
                     ml_problems_name (problems, group->item.id));
  check_required (problems, group, required, count);
  return count;
}

static void
require_lowest_tier (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlContinent *continent = ml_edit_modify (edit, problem->subject);

  ml_number_set (&continent->required, fix->number);
}

static void
gather_tiers (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlContinent *continent = ml_edit_modify (edit, problem->subject);
  const MlTier *lowest = ml_continent_find_lowest_tier (continent);

  continent->tiers_are_unwrapped = FALSE;
  if (lowest != NULL && !ml_number_is_present (&continent->required))
    ml_number_set (&continent->required, lowest->required.value);
}

static void
report_unwrapped_tiers (MlProblems *problems, const MlContinent *continent)
{
  MlProblem *problem = ml_problems_add (
      problems, &ml_check_nonstandard_form, continent->group.item.id,
      g_array_index (continent->tiers, MlTier, 0).origin,
      _ ("In “%s”, a <bonus> with “required” stands outside <bonuses>. Rewrite it as a collection."),
      ml_problems_name (problems, continent->group.item.id));

  problem->is_about_text = TRUE;
  ml_problem_offer (problem, (MlFix){ gather_tiers, _ ("Rewrite"), TRUE });
}

static void
check_collection (MlProblems *problems, const MlContinent *continent, guint count)
{
  const MlTier *lowest = ml_continent_find_lowest_tier (continent);
  const MlNumber *required = &continent->required;
  MlId id = continent->group.item.id;
  MlProblem *problem;
  int wanted;

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    check_required (problems, &continent->group, &tier->required, count);

  if (ml_continent_has_unwrapped_tiers (continent))
    report_unwrapped_tiers (problems, continent);
  /* The fix for unwrapped tiers adds "required" too. */
  if (ml_continent_has_unwrapped_tiers (continent) && !ml_number_is_present (required))
    return;
  if (lowest == NULL || ml_number_equal (required, &lowest->required) || required->bad_text != NULL)
    return;

  wanted = (int) lowest->required.value;
  problem = ml_problems_add (
      problems, &collection_required, id, required->origin,
      _ ("The collection “%s” must require the same number as its lowest tier. Set “required” to %d."),
      ml_problems_name (problems, id), wanted);
  ml_problem_offer (problem, (MlFix){ require_lowest_tier,
                                      ml_problems_keep (problems, _ ("Require %d"), wanted), TRUE,
                                      .number = wanted });
}

/* The component that keeps @group from being held, if any. @killers gives by id the killer
 * neutral that a territory is, or that a continent depends on. */
static const MlMember *
find_fatal_component (const MlGroup *group, int required, const MlId *killers)
{
  const MlMember *fatal = NULL;
  int n_safe = 0;

  ML_FOR_EACH (const MlMember, member, group->members)
    if (!ml_member_counts (member))
      continue;
    else if (killers[member->ref.id] == 0)
      n_safe++;
    else if (member->role == ML_ROLE_MANDATORY)
      return member;
    else
      fatal = member;
  return fatal != NULL && n_safe < required ? fatal : NULL;
}

static void
check_objective (MlProblems *problems, const MlGoal *goal, const MlId *killers)
{
  int required = ml_number_to_int (&goal->required, (int) ml_group_count_components (&goal->group));
  const MlMember *fatal = find_fatal_component (&goal->group, required, killers);

  if (fatal != NULL)
    ml_problems_add (
        problems, &killer_in_goal, goal->group.item.id, fatal->origin,
        _ ("“%s” can never be held for a round: it needs the killer neutral “%s”, which reverts first. Leave that territory out, or require fewer."),
        ml_problems_name (problems, goal->group.item.id),
        ml_problems_name (problems, killers[fatal->ref.id]))
        ->other = killers[fatal->ref.id];
}

static void
check_killers (MlProblems *problems)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree MlId *killers = g_new0 (MlId, ml_map_get_id_limit (map));
  g_autoptr (GArray) order = ml_conquer_order_continents (map);

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    if (territory->killer && ml_number_is_present (&territory->neutral))
      killers[territory->place.item.id] = territory->place.item.id;

  ML_FOR_EACH (const MlId, id, order)
    {
      const MlContinent *continent = ml_map_get_continent (map, *id);
      const MlMember *fatal =
          find_fatal_component (&continent->group, ml_continent_get_required (continent), killers);

      if (fatal == NULL)
        continue;
      killers[*id] = killers[fatal->ref.id];
      ml_problems_add (
          problems, &killer_in_continent, *id, fatal->origin,
          _ ("“%s” can never pay: it needs the killer neutral “%s”, which reverts before income is counted. Leave that territory out, or require fewer."),
          ml_problems_name (problems, *id), ml_problems_name (problems, killers[*id]))
          ->other = killers[*id];
    }
  ML_FOR_EACH_ITEM (MlGoal, goal, map, ML_KIND_OBJECTIVE)
    check_objective (problems, goal, killers);
}

void
ml_conquer_check_continents (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  for (MlKind kind = ML_KIND_REQUIREMENT; kind <= ML_KIND_OBJECTIVE; kind++)
    ML_FOR_EACH_ITEM (MlGoal, goal, map, kind)
      check_group (problems, &goal->group, &goal->required);
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    check_collection (problems, continent,
                      check_group (problems, &continent->group, &continent->required));
  check_killers (problems);

  if (ml_map_count (map, ML_KIND_GROUP) == 0)
    ml_problems_add (
        problems, &no_continents, 0, ml_conquer_get_settings (map)->item.origin,
        _ ("The map has no continents, so there are no bonuses to fight for. Add one."));
}
