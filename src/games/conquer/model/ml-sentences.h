#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A rule read back in words, such as "Hold Olive and any 1 of 3 others for +1, up to +6." */

char *ml_continent_dup_sentence (MlMap *map, const MlContinent *continent);
char *ml_goal_dup_sentence (MlMap *map, const MlGoal *goal);

G_END_DECLS
