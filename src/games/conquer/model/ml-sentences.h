#pragma once

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* A continent, goal or rule read back in words, such as "Hold Olive and any 1 of 3 others for +1,
 * up to +6." */

/* More components than this are counted rather than named. */
#define ML_SENTENCE_MAX_NAMED 3

char *ml_continent_dup_sentence (MlMap *map, const MlContinent *continent);
char *ml_goal_dup_sentence (MlMap *map, const MlGoal *goal);
char *ml_rule_dup_sentence (MlMap *map, const MlRule *rule);

/* What it pays, short enough for a list: "+2 per 3". NULL if a continent's bonus is no number. */
char *ml_continent_dup_pay (const MlContinent *continent);
char *ml_rule_dup_pay (const MlRule *rule);

/* "A, B and C", or with @alternatives "A, B or C". An ellipsis for none. */
char *ml_join_names (GPtrArray *names, gboolean alternatives);

G_END_DECLS
