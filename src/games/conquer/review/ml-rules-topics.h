#pragma once

#include "games/conquer/review/ml-rules-lines.h"

G_BEGIN_DECLS

/* Each adds the lines of some topics, in their order. */

void ml_rules_draft_tell_bonuses (MlRulesDraft *draft);
/* One-way and conditional borders, and bombardments. */
void ml_rules_draft_tell_links (MlRulesDraft *draft);
/* Neutrals, autodeploy and starting positions. */
void ml_rules_draft_tell_troops (MlRulesDraft *draft);
void ml_rules_draft_tell_goals (MlRulesDraft *draft);

G_END_DECLS
