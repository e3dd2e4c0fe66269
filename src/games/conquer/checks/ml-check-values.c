/* Numbers that are none or too low, and options that the site does not know. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-name-index.h"
#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/checks/ml-entries.h"

static const MlCheck bad_minimum = { "bad-minimum", ML_LEVEL_ERROR,
                                     N_ ("Minimum reinforcement below 1") };
static const MlCheck bad_troops = { "bad-troops", ML_LEVEL_ERROR, N_ ("Starts with no troops") };
static const MlCheck option_on_continent = { "option-on-continent", ML_LEVEL_ERROR,
                                             N_ ("Options on subcontinents") };

/* @tag is the number's name in the XML. */
static void
check_number (MlProblems *problems, const MlItem *item, const MlNumber *number, const char *tag)
{
  if (number->bad_text == NULL)
    return;

  if (item->klass == &ml_settings_class)
    ml_problems_add (problems, &ml_check_bad_value, item->id, number->origin,
                     _ ("The value of “%s” is “%s”. Write a whole number of at most eight digits."),
                     tag, number->bad_text);
  else
    ml_problems_add (
        problems, &ml_check_bad_value, item->id, number->origin,
        g_str_equal (tag, "factor")
            ? _ ("In “%s”, the value of “%s” is “%s”. Write a number such as 2 or 1.5.")
            : _ (
                "In “%s”, the value of “%s” is “%s”. Write a whole number of at most eight digits."),
        ml_problems_name (problems, item->id), tag, number->bad_text);
}

static gboolean
is_below_one (const MlNumber *number)
{
  return number->is_valid && number->value < 1;
}

static void
check_settings (MlProblems *problems, const MlSettings *settings)
{
  const MlItem *item = &settings->item;

  check_number (problems, item, &settings->minimum, "minreinforcement");
  check_number (problems, item, &settings->max_positions, "max");
  ML_FOR_EACH (const MlSegment, segment, settings->segments)
    {
      check_number (problems, item, &segment->lower, "lower");
      check_number (problems, item, &segment->upper, "upper");
      check_number (problems, item, &segment->divisor, "divisor");
    }

  if (is_below_one (&settings->minimum))
    ml_problems_add (problems, &bad_minimum, item->id, settings->minimum.origin,
                     _ ("The minimum reinforcement is %d. Make it at least 1."),
                     (int) settings->minimum.value);
}

static void
check_territory (MlProblems *problems, const MlTerritory *territory, MlId small_sheet)
{
  const MlItem *item = &territory->place.item;

  check_number (problems, item, &territory->neutral, "neutral");
  check_number (problems, item, &territory->bonus, "bonus");
  ML_FOR_EACH (const MlMarker, marker, territory->place.markers)
    {
      check_number (problems, item, &marker->x, marker->sheet == small_sheet ? "smallx" : "largex");
      check_number (problems, item, &marker->y, marker->sheet == small_sheet ? "smally" : "largey");
    }

  if (is_below_one (&territory->neutral))
    ml_problems_add (problems, &bad_troops, item->id, territory->neutral.origin,
                     _ ("The neutral troops on “%s” are set to %d. Make them at least 1."),
                     ml_problems_name (problems, item->id), (int) territory->neutral.value);
  if (territory->bad_killer != NULL && !territory->killer
      && ml_number_is_present (&territory->neutral))
    ml_problems_add (problems, &ml_check_bad_value, item->id, territory->neutral.origin,
                     _ ("In “%s”, the value of “killer” is “%s”. Write “yes” or “no”."),
                     ml_problems_name (problems, item->id), territory->bad_killer);
}

static void
check_position (MlProblems *problems, const MlGroup *position)
{
  ML_FOR_EACH (const MlMember, member, position->members)
    {
      check_number (problems, &position->item, &member->amount, "start");
      if (is_below_one (&member->amount))
        ml_problems_add (
            problems, &bad_troops, position->item.id, member->origin,
            _ ("In “%s”, the starting troops on “%s” are set to %d. Make them at least 1."),
            ml_problems_name (problems, position->item.id),
            ml_map_get_ref_name (ml_problems_get_map (problems), &member->ref),
            (int) member->amount.value)
            ->other = member->ref.id;
    }
}

static void
set_role (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMember *member = ml_edit_modify_entry (edit, fix);

  if (member == NULL)
    return;
  member->role = fix->number;
  member->bad_role = NULL;
  if (member->role == ML_ROLE_PLAIN)
    ml_number_unset (&member->amount);
}

static MlRole
guess_role (const char *text)
{
  static const char *const names[] = { "mandatory", "blocker", "multiplier", NULL };
  const char *nearest = ml_find_nearest_name (names, text);

  for (MlRole role = ML_ROLE_MANDATORY; role < ML_N_ROLES; role++)
    if (nearest == names[role - ML_ROLE_MANDATORY])
      return role;
  return ML_ROLE_PLAIN;
}

/* Returns NULL when the component's options are in order. */
static MlProblem *
report_options (MlProblems *problems, const MlEntry *entry, const MlMember *member)
{
  const char *owner = ml_problems_name (problems, entry->owner);
  const char *name = ml_map_get_ref_name (ml_problems_get_map (problems), &member->ref);

  if (!(member->ref.kinds & ML_MASK (ML_KIND_PLACE)))
    return ml_problems_add (
        problems, &option_on_continent, entry->owner, entry->origin,
        _ ("In “%s”, the subcontinent “%s” has a type, but only territories can be mandatory, blockers or multipliers. Remove the type."),
        owner, name);
  if (member->role == ML_ROLE_PLAIN)
    return ml_problems_add (
        problems, &ml_check_bad_value, entry->owner, entry->origin,
        _ ("In “%s”, “%s” has the type “%s”. Write “mandatory”, “blocker” or “multiplier”, or remove the type."),
        owner, name, member->bad_role);
  if (member->role == ML_ROLE_MULTIPLIER && !ml_number_is_present (&member->amount))
    return ml_problems_add (
        problems, &ml_check_bad_value, entry->owner, entry->origin,
        _ ("In “%s”, the multiplier “%s” has no factor. Give it one, or remove the type."), owner,
        name);
  return NULL;
}

/* Returns whether they are in order. */
static gboolean
check_options (MlProblems *problems, const MlEntry *entry, const MlMember *member)
{
  static const char *const labels[ML_N_ROLES] = { N_ ("Remove Type"), N_ ("Make Mandatory"),
                                                  N_ ("Make Blocker"), N_ ("Make Multiplier") };
  MlProblem *problem = report_options (problems, entry, member);
  MlRole guess = member->role == ML_ROLE_PLAIN ? guess_role (member->bad_role) : ML_ROLE_PLAIN;

  if (problem == NULL)
    return TRUE;

  problem->other = member->ref.id;
  if (guess != ML_ROLE_PLAIN && problem->check == &ml_check_bad_value)
    ml_problem_offer_for_entry (problems, problem, entry,
                                (MlFix){ set_role, _ (labels[guess]), .number = guess });
  ml_problem_offer_for_entry (
      problems, problem, entry,
      (MlFix){ set_role, _ (labels[ML_ROLE_PLAIN]), .number = ML_ROLE_PLAIN });
  return FALSE;
}

static void
check_components (MlProblems *problems, const MlGroup *group, const MlNumber *required)
{
  check_number (problems, &group->item, required, "required");
  for (guint i = 0; i < group->members->len; i++)
    {
      const MlMember *member = &g_array_index (group->members, MlMember, i);
      MlEntry entry;

      if ((member->role != ML_ROLE_PLAIN || member->bad_role != NULL)
          && ml_item_get_entry (&group->item, i, &entry)
          && !check_options (problems, &entry, member))
        continue;
      check_number (problems, &group->item, &member->amount, "factor");
    }
}

static void
check_continent (MlProblems *problems, const MlContinent *continent)
{
  const MlItem *item = &continent->group.item;

  check_components (problems, &continent->group, &continent->required);
  check_number (problems, item, &continent->bonus, "bonus");
  if (continent->tiers->len == 0 && !ml_number_is_present (&continent->bonus))
    ml_problems_add (problems, &ml_check_bad_value, item->id, item->origin,
                     _ ("“%s” has no bonus. Give it one, even if it is 0."),
                     ml_problems_name (problems, item->id));

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    {
      check_number (problems, item, &tier->required, "required");
      check_number (problems, item, &tier->bonus, "bonus");
      if (!ml_number_is_present (&tier->required))
        ml_problems_add (
            problems, &ml_check_bad_value, item->id, tier->origin,
            _ ("A tier of “%s” does not say how many components it requires. Give it a number."),
            ml_problems_name (problems, item->id));
    }
}

void
ml_conquer_check_values (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  MlId small_sheet = ml_conquer_get_sheet (map, ML_SHEET_SMALL);

  check_settings (problems, ml_conquer_get_settings (map));
  ML_FOR_EACH_ITEM (MlGroup, position, map, ML_KIND_POSITION)
    check_position (problems, position);
  for (MlKind kind = ML_KIND_REQUIREMENT; kind <= ML_KIND_OBJECTIVE; kind++)
    ML_FOR_EACH_ITEM (MlGoal, goal, map, kind)
      check_components (problems, &goal->group, &goal->required);
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    check_continent (problems, continent);
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    check_territory (problems, territory, small_sheet);
}
