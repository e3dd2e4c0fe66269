/* Rules that the map does not pay as their sentences say. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "games/conquer/rules/ml-rule-trouble.h"

static const MlCheck broken_rule = { "broken-rule", ML_LEVEL_WARNING,
                                     N_ ("Rules whose continents were changed") };
static const MlCheck unwritten_rule = { "unwritten-rule", ML_LEVEL_WARNING,
                                        N_ ("Rules that pay nothing yet") };

static void
dissolve (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_dissolve_rule (edit, problem->subject);
}

static void
rewrite (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_rewrite_rule (edit, problem->subject);
}

static void
allow_many (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ((MlRule *) ml_edit_modify (edit, problem->subject))->allows_many = TRUE;
}

void
ml_conquer_check_rules (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlRule, rule, map, ML_KIND_RULE)
    {
      g_autofree char *message = NULL;
      MlRuleTrouble trouble = ml_rule_find_trouble (map, rule, &message);
      MlProblem *problem;

      if (trouble == ML_TROUBLE_NONE)
        continue;

      problem =
          ml_problems_add (problems, trouble == ML_TROUBLE_BROKEN ? &broken_rule : &unwritten_rule,
                           rule->group.item.id, (MlOrigin){ 0 }, "%s", message);
      if (trouble == ML_TROUBLE_BROKEN)
        {
          ml_problem_offer (problem, (MlFix){ dissolve, _ ("Keep the Continents") });
          ml_problem_offer (problem, (MlFix){ rewrite, _ ("Rewrite From the Rule") });
        }
      else if (trouble == ML_TROUBLE_MANY)
        ml_problem_offer (problem, (MlFix){ allow_many, _ ("Write Them All") });
    }
}
