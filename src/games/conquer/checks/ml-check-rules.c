/* Rules that the map does not pay as their sentences say. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/rules/ml-rule-trouble.h"

static const MlCheck broken_rule = { "broken-rule", ML_LEVEL_WARNING,
                                     N_ ("Rules whose continents were changed") };
static const MlCheck unwritten_rule = { "unwritten-rule", ML_LEVEL_WARNING,
                                        N_ ("Rules that cannot pay what they say") };

static void
apply_remedy (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ((const MlRuleRemedy *) fix->data)->apply (edit, problem->subject);
}

void
ml_conquer_check_rules (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlRule, rule, map, ML_KIND_RULE)
    {
      g_autofree char *message = NULL;
      MlRuleTrouble trouble = ml_rule_find_trouble (map, rule, &message);
      const MlRuleRemedy *remedy;
      MlProblem *problem;

      if (trouble == ML_TROUBLE_NONE)
        continue;

      problem =
          ml_problems_add (problems, trouble == ML_TROUBLE_BROKEN ? &broken_rule : &unwritten_rule,
                           rule->group.item.id, (MlOrigin){ 0 }, "%s", message);
      for (guint i = 0; (remedy = ml_rule_trouble_get_remedy (trouble, i)) != NULL; i++)
        ml_problem_offer (problem, (MlFix){ apply_remedy, _ (remedy->label), .data = remedy });
    }
}
