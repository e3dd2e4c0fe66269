/* One random number makes a whole roll: its digits in base 6 are the dice, and a table has the
 * losses. The odds of a battle are those of a Markov chain, by dynamic programming. */

#include "config.h"

#include "games/conquer/engine/ml-dice.h"

#include <math.h>

#define MAX_EXACT_SIDE 1000

static const guint n_throws[] = { 1, 6, 36, 216, 1296, 7776 }; /* by number of dice */

typedef struct
{
  guint8 *losses;    /* the attacker's, by throw */
  guint outcomes[3]; /* by those losses */
} Table;

typedef Table Tables[ML_MAX_ATTACK_DICE + 1][ML_MAX_DEFENCE_DICE + 1];

/* Takes @count digits off @throw, as dice in falling order. */
static void
read_dice (guint *throw, guint8 *dice, guint count)
{
  for (guint i = 0; i < count; i++, *throw /= 6)
    {
      guint8 die = 1 + *throw % 6;
      guint at = i;

      for (; at > 0 && dice[at - 1] < die; at--)
        dice[at] = dice[at - 1];
      dice[at] = die;
    }
}

static MlRoll
read_throw (guint throw, guint n_attack, guint n_defence)
{
  MlRoll roll = { n_attack, n_defence };

  read_dice (&throw, roll.attack, n_attack);
  read_dice (&throw, roll.defence, n_defence);
  return roll;
}

/* Assumed of the site: the dice are sorted and paired, and each pair costs one troop. */
static void
fill_table (Table *table, guint n_attack, guint n_defence)
{
  table->losses = g_new0 (guint8, n_throws[n_attack + n_defence]);
  for (guint throw = 0; throw < n_throws[n_attack + n_defence]; throw ++)
    {
      MlRoll roll = read_throw (throw, n_attack, n_defence);

      for (guint i = 0; i < MIN (n_attack, n_defence); i++)
        table->losses[throw] += roll.attack[i] <= roll.defence[i];
      table->outcomes[table->losses[throw]]++;
    }
}

static inline const Table *
get_table (guint n_attack, guint n_defence)
{
  static Tables tables;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      for (guint attack = 1; attack <= ML_MAX_ATTACK_DICE; attack++)
        for (guint defence = 1; defence <= ML_MAX_DEFENCE_DICE; defence++)
          fill_table (&tables[attack][defence], attack, defence);
      g_once_init_leave (&is_filled, TRUE);
    }
  return &tables[n_attack][n_defence];
}

/* Assumed of the site: both sides always roll as many dice as they may. */
static inline void
roll_once (MlRandom *random, int *attackers, int *defenders, MlRoll *roll)
{
  int n_attack = MIN (*attackers, ML_MAX_ATTACK_DICE);
  int n_defence = MIN (*defenders, ML_MAX_DEFENCE_DICE);
  guint throw = ml_random_below (random, n_throws[n_attack + n_defence]);
  int losses = get_table (n_attack, n_defence)->losses[throw];

  *attackers -= losses;
  *defenders -= MIN (n_attack, n_defence) - losses;
  if (roll != NULL)
    *roll = read_throw (throw, n_attack, n_defence);
}

void
ml_dice_roll (MlRandom *random, int *attackers, int *defenders, MlRoll *roll)
{
  roll_once (random, attackers, defenders, roll);
}

guint
ml_dice_fight (MlRandom *random, int *attackers, int *defenders, int spared)
{
  /* Copies, which the compiler can keep in registers. */
  MlRandom stream = *random;
  int attack = *attackers, defence = *defenders;
  guint n_rolls = 0;

  do
    {
      roll_once (&stream, &attack, &defence, NULL);
      n_rolls++;
    }
  while (defence > 0 && attack > spared);

  *random = stream;
  *attackers = attack;
  *defenders = defence;
  return n_rolls;
}

guint
ml_dice_count_outcomes (guint n_attack, guint n_defence, guint losses)
{
  return get_table (n_attack, n_defence)->outcomes[losses];
}

/* The odds of @attackers against each number of defenders below @width. @rows holds those of fewer
 * attackers, as a ring of @n_rows. */
static void
fill_row (MlBattleOdds *rows, guint n_rows, gsize width, guint attackers)
{
  MlBattleOdds *row = &rows[attackers % n_rows * width];

  for (guint defenders = 0; defenders < width; defenders++)
    {
      guint n_attack = MIN (attackers, ML_MAX_ATTACK_DICE);
      guint n_defence = MIN (defenders, ML_MAX_DEFENCE_DICE);
      guint n_pairs = MIN (n_attack, n_defence);
      MlBattleOdds odds = { .chance = defenders == 0 };

      for (guint lost = 0; n_pairs > 0 && lost <= n_pairs; lost++)
        {
          double share = (double) ml_dice_count_outcomes (n_attack, n_defence, lost)
                         / n_throws[n_attack + n_defence];
          const MlBattleOdds *rest =
              &rows[(attackers - lost) % n_rows * width + defenders - (n_pairs - lost)];

          odds.chance += share * rest->chance;
          odds.attacker_losses += share * (lost + rest->attacker_losses);
          odds.defender_losses += share * (n_pairs - lost + rest->defender_losses);
        }
      row[defenders] = odds;
    }
}

MlBattleOdds
ml_battle_compute_odds (int attackers, int defenders)
{
  const guint n_rows = ML_MAX_DEFENCE_DICE + 1;
  double scale = MAX (1, (double) MAX (attackers, defenders) / MAX_EXACT_SIDE);
  guint attack = (guint) ceil (attackers / scale), defence = (guint) ceil (defenders / scale);
  gsize width = defence + 1;
  g_autofree MlBattleOdds *rows = g_new0 (MlBattleOdds, n_rows * width);
  MlBattleOdds odds;

  for (guint i = 0; i <= attack; i++)
    fill_row (rows, n_rows, width, i);

  odds = rows[attack % n_rows * width + defence];
  odds.attacker_losses = MIN (attackers, odds.attacker_losses * scale);
  odds.defender_losses = MIN (defenders, odds.defender_losses * scale);
  return odds;
}

MlBattleOdds *
ml_battle_tabulate_odds (guint size)
{
  gsize width = size + 1;
  MlBattleOdds *rows = g_new0 (MlBattleOdds, width * width);

  for (guint i = 0; i <= size; i++)
    fill_row (rows, width, width, i);
  return rows;
}
