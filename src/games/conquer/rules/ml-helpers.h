#pragma once

#include "games/conquer/rules/ml-rule-plan.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Between a rule's plan and the continents of the map. */

gboolean ml_continents_have_same_tiers (const MlContinent *a, const MlContinent *b);

/* Whether the helpers of @rule pay as @plan does, whatever their names and their members' order. */
gboolean ml_helpers_match (MlMap *map, const MlRule *rule, const MlRulePlan *plan);

/* Makes them so, and names them. Helpers are reused, to keep their lines in the file. */
void ml_helpers_write (MlEdit *edit, MlId rule, const MlRulePlan *plan);

/* Deletes the continents @ids. One that something else needs stays, but pays nothing any more. */
void ml_helpers_dismiss (MlEdit *edit, GArray *ids);

G_END_DECLS
