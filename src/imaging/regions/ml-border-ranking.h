#pragma once

#include "imaging/regions/ml-borders.h"

G_BEGIN_DECLS

/* Sorts @guesses, the most certain first. On the way it favours those that a playable map needs:
 * one that joins two parts of it, or gives a territory its first or second neighbour. */
void ml_rank_border_guesses (GArray *guesses, MlId id_limit);

G_END_DECLS
