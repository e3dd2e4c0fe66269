#pragma once

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* From this many helpers on, a rule is written only if it allows many. */
#define ML_RULE_MANY_HELPERS 100
#define ML_RULE_MAX_HELPERS 2000

/* The continents that pay what a rule says. */
typedef struct
{
  /* MlContinent items that are in no map, each after its parts. The id of a subcontinent among
   * their members is an index into this array. Empty if the rule can never pay or needs too many.
   */
  GPtrArray *helpers;
  guint n_needed; /* above ML_RULE_MAX_HELPERS, it is not exact */
} MlRulePlan;

MlRulePlan *ml_rule_plan_new (MlMap *map, const MlRule *rule);
void ml_rule_plan_free (MlRulePlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRulePlan, ml_rule_plan_free)

G_END_DECLS
