#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* For MlGame.list_badges: starting positions, neutrals, killers, autodeploy and sets. */
void ml_conquer_list_badges (MlMap *map, GArray *badges);

G_END_DECLS
