#pragma once

#include "games/conquer/bots/ml-strategy.h"

G_BEGIN_DECLS

/* The fighting of a strong bot. Each function stops when the mover is no longer free to attack. */

/* Makes the attacks that @strategy has decided on. */
void ml_tactics_follow_orders (MlStrategy *strategy);
/* Makes every other attack that pays by itself. */
void ml_tactics_raid (MlStrategy *strategy);
/* Answers ML_PHASE_ADVANCE where no order says how. */
void ml_tactics_advance (MlStrategy *strategy);

/* How much use troops are on the mover's @slot: 0 if it faces nothing to attack or to fear. */
float ml_tactics_rate_post (const MlStrategy *strategy, guint slot);

G_END_DECLS
