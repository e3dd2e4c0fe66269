/* Supply centres and starting units. */

#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-variant-edits.h"

static const MlCheck bad_unit = { "bad-unit", ML_LEVEL_ERROR, N_ ("Units where they cannot be") };
static const MlCheck stacked_units = { "stacked-units", ML_LEVEL_WARNING,
                                       N_ ("Two units in one province") };

static void
remove_earlier_entries (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlVariant *variant = ml_edit_modify (edit, problem->other);
  GArray *entries = variant->setup[fix->number];

  for (guint i = entries->len; i-- > 0;)
    {
      const MlSetupEntry *entry = &g_array_index (entries, MlSetupEntry, i);

      if (entry->province.ref.id == problem->subject
          && entry != ml_variant_find_entry (variant, fix->number, problem->subject))
        g_array_remove_index (entries, i);
    }
}

static MlProblem *
report (MlProblems *problems,
        const MlCheck *check,
        const MlVariant *variant,
        const MlSetupEntry *entry,
        const char *sentence)
{
  MlId province = entry->province.ref.id;
  MlProblem *problem = ml_problems_add_sentence (
      problems, check, province, entry->province.origin, sentence,
      ML_NAMES (variant->item.name, ml_problems_name (problems, province)));

  problem->other = variant->item.id;
  return problem;
}

static void
check_repeat (MlProblems *problems,
              const MlVariant *variant,
              MlSetupList list,
              const MlSetupEntry *entry)
{
  const MlSetupEntry *last = ml_variant_find_entry (variant, list, entry->province.ref.id);
  MlProblem *problem;

  if (last == entry)
    return;

  if (list == ML_SETUP_CENTRES)
    problem = report (
        problems, &ml_check_repeated_entry, variant, last,
        _ ("“%s” lists the supply centre “%s” twice, and the later counts. Remove the earlier."));
  else
    problem = report (problems, &stacked_units, variant, last,
                      _ ("“%s” starts with two units in “%s”. Remove one."));
  problem->level = ML_LEVEL_WARNING;
  ml_problem_offer (problem, (MlFix){ remove_earlier_entries, _ ("Remove Earlier"),
                                      list == ML_SETUP_CENTRES, .number = (int) list });
}

static void
remove_unit (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_clear_setup (edit, problem->other, ML_SETUP_UNITS, problem->subject);
}

/* What is wrong with @unit, or NULL. */
static const char *
find_fault (MlMap *map, const MlSetupEntry *unit)
{
  const MlProvince *province = ml_map_get_province (map, unit->province.ref.id);
  MlProvinceKind kind = ml_province_get_kind (map, province);
  MlUnitType type = ml_unit_type_parse (unit->unit);
  MlLayer coast = ml_layer_parse (unit->coast);

  if (type == ML_UNIT_NONE)
    return _ ("In “%s”, the unit in “%s” is of no known kind. Make it an army, a fleet or a wing.");
  if (ml_ref_is_empty (&unit->power))
    return _ ("In “%s”, the unit in “%s” belongs to no power. Choose one.");
  if (type == ML_UNIT_ARMY && kind == ML_PROVINCE_SEA)
    return _ ("“%s” starts with an army in “%s”, which is sea. Make it a fleet or remove it.");
  if (type == ML_UNIT_FLEET && kind == ML_PROVINCE_INLAND)
    return _ (
        "“%s” starts with a fleet in “%s”, which has no coast. Make it an army or remove it.");
  if (type == ML_UNIT_FLEET && kind == ML_PROVINCE_MULTI_COAST)
    return coast < ML_N_COASTS && ml_province_has_layer (map, province, coast)
               ? NULL
               : _ ("In “%s”, the fleet in “%s” is on none of its coasts. Choose one.");
  return coast < ML_N_COASTS ? _ (
             "In “%s”, the unit in “%s” names a coast, which only a fleet in a province with named coasts may. Choose the unit anew.")
                             : NULL;
}

static void
check_entry (MlProblems *problems,
             const MlVariant *variant,
             MlSetupList list,
             const MlSetupEntry *entry)
{
  const char *fault =
      list == ML_SETUP_UNITS ? find_fault (ml_problems_get_map (problems), entry) : NULL;

  check_repeat (problems, variant, list, entry);
  if (fault != NULL)
    ml_problem_offer (report (problems, &bad_unit, variant, entry, fault),
                      (MlFix){ remove_unit, _ ("Remove Unit") });
}

void
ml_jdip_check_setup (MlProblems *problems, const MlCheckOptions *options)
{
  ML_FOR_EACH_ITEM (MlVariant, variant, ml_problems_get_map (problems), ML_KIND_VARIANT)
    for (MlSetupList list = ML_SETUP_CENTRES; list <= ML_SETUP_UNITS; list++)
      ML_FOR_EACH (const MlSetupEntry, entry, variant->setup[list])
        if (entry->province.ref.id != 0)
          check_entry (problems, variant, list, entry);
}
