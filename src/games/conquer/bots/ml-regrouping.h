#pragma once

#include "games/conquer/bots/ml-strategy.h"

G_BEGIN_DECLS

/* Makes a strong bot's reinforcements at the end of its turn. */
typedef struct _MlRegrouping MlRegrouping;

MlRegrouping *ml_regrouping_new (MlStrategy *strategy);
void ml_regrouping_free (MlRegrouping *self);
void ml_regrouping_play (MlRegrouping *self);

G_END_DECLS
