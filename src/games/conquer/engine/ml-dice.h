#pragma once

#include "base/ml-random.h"

G_BEGIN_DECLS

#define ML_MAX_ATTACK_DICE 3
#define ML_MAX_DEFENCE_DICE 2

/* Everywhere here, @attackers leaves out the troop that stays home. */

typedef struct
{
  guint8 n_attack, n_defence;
  guint8 attack[ML_MAX_ATTACK_DICE], defence[ML_MAX_DEFENCE_DICE]; /* highest first */
} MlRoll;

/* Rolls once and takes the losses off both sides, which must be above 0. @roll may be NULL, which
 * is quicker and changes no result. */
void ml_dice_roll (MlRandom *random, int *attackers, int *defenders, MlRoll *roll);
/* Rolls at least once, until no defender is left or at most @spared attackers. Returns how often.
 */
guint ml_dice_fight (MlRandom *random, int *attackers, int *defenders, int spared);

/* Of all ways that so many dice can fall, in how many the attacker loses @losses troops. */
guint ml_dice_count_outcomes (guint n_attack, guint n_defence, guint losses);

/* A battle that is fought until one side has nobody left. */
typedef struct
{
  double chance;                           /* of conquest */
  double attacker_losses, defender_losses; /* on average */
} MlBattleOdds;

/* Exact up to 1,000 on each side. A larger battle is scaled down to that, which is a little less
 * certain of its winner than it should be. */
MlBattleOdds ml_battle_compute_odds (int attackers, int defenders);
/* The same for every battle up to @size on each side, at attackers × (@size + 1) + defenders. */
MlBattleOdds *ml_battle_tabulate_odds (guint size);

G_END_DECLS
