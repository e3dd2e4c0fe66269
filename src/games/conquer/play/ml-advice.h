#pragma once

#include "checks/ml-checks.h"
#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* The share of games above which a dealt bonus is noted, unless the user prefers another. */
#define ML_DEFAULT_LIKELY_SHARE 0.1

extern const MlCheck ml_check_likely_bonus;
extern const MlCheck ml_check_first_turn_advantage;

/* What a drop is judged by. */
typedef struct
{
  MlPlayerRange players;
  double likely_share;
} MlFairness;

/* Whether a start of this size favours the first player, who can cut an opponent's income by
 * taking a single territory. */
gboolean ml_advice_favours_first_player (const MlRulebook *rules, guint n_territories);

/* The territories that a player starts with if the pool has @pool_size. With uneven positions, it
 * is the start that average ones give. */
guint ml_advice_count_start (const MlRulebook *rules, guint n_players, guint pool_size);

/* The nearest sizes of pool, other than the map's own, that favour no first player. */
typedef struct
{
  guint smaller, larger; /* 0 when there is none nearby */
  MlPlayerRange players; /* for which that holds */
} MlGoldenSizes;

MlGoldenSizes ml_advice_find_golden_sizes (const MlRulebook *rules, MlPlayerRange players);

/* The numbers of @players with which a pool of @pool_size favours the first. */
MlPlayers
ml_advice_find_unfair_counts (const MlRulebook *rules, guint pool_size, MlPlayerRange players);

/* What @odds show to be wrong; they must cover the players of @fairness. @map has the same rules,
 * and says which findings are accepted. */
MlProblems *ml_advice_list_problems (const MlOdds *odds, MlMap *map, MlFairness fairness);

/* An MlChecker that works out the odds for that itself. */
void ml_check_drops (MlProblems *problems, const MlCheckOptions *options);

G_END_DECLS
