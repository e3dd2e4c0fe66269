#include "config.h"

#include "games/conquer/rules/ml-rule-trouble.h"

#include <glib/gi18n.h>

#include "games/conquer/rules/ml-rule-edits.h"
#include "games/conquer/rules/ml-rule-plan.h"

static const char *
find_missing_set (MlMap *map, const MlRule *rule)
{
  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (member->ref.kinds == ML_MASK (ML_KIND_SET) && member->ref.id == 0)
      return ml_map_get_ref_name (map, &member->ref);
  return NULL;
}

static MlRuleTrouble
check_tiers (MlMap *map, const MlRule *rule, const char *title, char **message)
{
  const MlGroup *set = ml_rule_get_first_set (map, rule);

  if (rule->form == ML_FORM_TIERS && set != NULL)
    ML_FOR_EACH (const MlRuleTier, tier, rule->tiers)
      if (tier->held > (int) set->members->len)
        {
          *message = g_strdup_printf (
              _ ("No holding can reach the tier for %d of “%s”. Give it more territories, or drop that tier."),
              tier->held, title);
          return ML_TROUBLE_TOO_FEW;
        }
  return ML_TROUBLE_NONE;
}

MlRuleTrouble
ml_rule_find_trouble (MlMap *map, const MlRule *rule, char **message)
{
  g_autofree char *title = ml_rule_dup_title (map, rule);
  g_autoptr (MlRulePlan) plan = NULL;

  if (rule->is_broken)
    {
      *message = g_strdup_printf (
          _ ("The continents of the rule “%s” no longer match its sentence, so they now count as ordinary continents. Keep them, or rewrite them from the rule."),
          title);
      return ML_TROUBLE_BROKEN;
    }
  if (ml_rule_has_helpers (rule))
    return check_tiers (map, rule, title, message);
  if (find_missing_set (map, rule) != NULL)
    {
      *message = g_strdup_printf (
          _ ("“%s” pays nothing, because the set “%s” is gone. Choose or paint another."), title,
          find_missing_set (map, rule));
      return ML_TROUBLE_NO_SET;
    }

  plan = ml_rule_plan_new (map, rule);
  if (plan->n_needed == 0)
    {
      *message = g_strdup_printf (
          _ ("No holding can earn “%s” yet. Give it more territories, or ask for fewer."), title);
      return ML_TROUBLE_TOO_FEW;
    }
  if (plan->n_needed <= ML_RULE_MAX_HELPERS)
    {
      *message = g_strdup_printf (
          ngettext (
              "“%s” would take %u continent. It pays nothing until you allow that or make it smaller.",
              "“%s” would take %u continents. It pays nothing until you allow that or make it smaller.",
              plan->n_needed),
          title, plan->n_needed);
      return ML_TROUBLE_MANY;
    }
  *message = g_strdup_printf (
      _ ("“%s” has too many combinations to be written, and pays nothing. Give it fewer territories."),
      title);
  return ML_TROUBLE_TOO_MANY;
}

static void
allow_many (MlEdit *edit, MlId rule)
{
  ((MlRule *) ml_edit_modify (edit, rule))->allows_many = TRUE;
}

const MlRuleRemedy *
ml_rule_trouble_get_remedy (MlRuleTrouble trouble, guint index)
{
  static const MlRuleRemedy for_broken[] = {
    { N_ ("Keep the Continents"), ml_edit_dissolve_rule },
    { N_ ("Rewrite From the Rule"), ml_edit_rewrite_rule },
  };
  static const MlRuleRemedy for_many = { N_ ("Write Them All"), allow_many };

  if (trouble == ML_TROUBLE_BROKEN && index < G_N_ELEMENTS (for_broken))
    return &for_broken[index];
  return trouble == ML_TROUBLE_MANY && index == 0 ? &for_many : NULL;
}
