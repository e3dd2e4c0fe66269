#pragma once

#include "games/conquer/compare/ml-pairs.h"

G_BEGIN_DECLS

/* Fills an MlPairs from what the two versions hold. Ids play no part, since files have none. */

/* Pairs namesakes of @kind that are still single. Several of one name pair in their order. */
void ml_pairs_match_names (MlPairs *pairs, MlKind kind);

/* Returns how many territories are, beyond doubt, in both. */
guint ml_pairs_match_territories (MlPairs *pairs);

/* Continents, goals, positions, sets and rules, once the territories are paired. */
void ml_pairs_match_groups (MlPairs *pairs);

/* Whatever has more neighbours than this says little of any of them, and costs much. */
#define ML_MATCHING_MAX_FAN 64

G_END_DECLS
