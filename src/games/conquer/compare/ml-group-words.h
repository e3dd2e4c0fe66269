#pragma once

#include "games/conquer/compare/ml-difference.h"

G_BEGIN_DECLS

/* The wording of differences in continents, goals, positions and rules. */

/* "+3", "+2 per 3" or "+1 for 2 held, +3 for 4 held". */
char *ml_describe_pay (const MlContinent *continent);
/* "all 4" or "any 2 of 4". */
char *ml_describe_required (const MlGroup *group);

/* @keys are members of both versions, in another role or with other troops. */
void ml_say_member_changes (MlPairs *pairs,
                            MlDifference *difference,
                            const MlGroup *newer,
                            GArray *keys);
/* As the kind of @difference says. */
void ml_say_coming_or_going (MlMap *map,
                             MlDifference *difference,
                             const MlGroup *group,
                             const char *members);

/* Whether both are in force, with the same title and figures. */
gboolean ml_rules_read_alike (MlPairs *pairs, const MlRule *older, const MlRule *newer);
/* Either rule may be NULL, and so may @members, which names those that came or left. */
void ml_say_rule_change (MlPairs *pairs,
                         MlDifference *difference,
                         const MlRule *older,
                         const MlRule *newer,
                         const char *members);

G_END_DECLS
