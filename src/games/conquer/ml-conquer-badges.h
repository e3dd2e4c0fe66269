#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-badges.h"

G_BEGIN_DECLS

/* For MlGame.list_badges: starting positions, neutrals, killers, autodeploy and sets. */
void ml_conquer_list_badges (MlMap *map, GArray *badges);

/* Appends an example of each square badge to @badges, and returns what each means. */
GStrv ml_conquer_explain_badges (GArray *badges);

G_END_DECLS
