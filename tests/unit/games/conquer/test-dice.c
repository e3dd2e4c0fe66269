#include "config.h"

#include "games/conquer/engine/ml-cards.h"
#include "games/conquer/engine/ml-dice.h"
#include "games/conquer/engine/ml-play-map.h"

static void
test_single_rolls (void)
{
  static const struct
  {
    guint n_attack, n_defence, outcomes[3];
  } rolls[] = {
    { 1, 1, { 15, 21 } },  { 2, 1, { 125, 91 } },       { 3, 1, { 855, 441 } },
    { 1, 2, { 55, 161 } }, { 2, 2, { 295, 420, 581 } }, { 3, 2, { 2890, 2611, 2275 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    for (guint losses = 0; losses < 3; losses++)
      g_assert_cmpuint (ml_dice_count_outcomes (rolls[i].n_attack, rolls[i].n_defence, losses), ==,
                        rolls[i].outcomes[losses]);
}

static void
test_battle_odds (void)
{
  static const int sizes[] = { 1, 2, 3, 5, 10 };
  static const double chances[5][5] = {
    { .417, .106, .027, .002, .000 },  { .754, .363, .206, .049, .001 },
    { .916, .656, .470, .206, .021 },  { .990, .890, .769, .506, .118 },
    { 1.000, .994, .981, .916, .568 },
  };
  g_autofree MlBattleOdds *table = ml_battle_tabulate_odds (10);

  for (guint a = 0; a < 5; a++)
    for (guint d = 0; d < 5; d++)
      {
        g_assert_cmpfloat_with_epsilon (ml_battle_compute_odds (sizes[a], sizes[d]).chance,
                                        chances[a][d], 0.00051);
        g_assert_cmpfloat_with_epsilon (table[sizes[a] * 11 + sizes[d]].chance, chances[a][d],
                                        0.00051);
      }

  g_assert_cmpfloat_with_epsilon (ml_battle_compute_odds (5, 5).attacker_losses, 3.369, 0.00051);
  g_assert_cmpfloat_with_epsilon (ml_battle_compute_odds (5, 5).defender_losses, 3.557, 0.00051);
  g_assert_cmpfloat_with_epsilon (ml_battle_compute_odds (10, 10).attacker_losses, 7.308, 0.00051);
  g_assert_cmpfloat_with_epsilon (ml_battle_compute_odds (10, 10).defender_losses, 8.237, 0.00051);
  g_assert_cmpfloat (ml_battle_compute_odds (ML_MAX_TROOPS, 5000).chance, >, 0.999);
  g_assert_cmpfloat (ml_battle_compute_odds (0, 1).chance, ==, 0);
}

/* Each tolerance is about four standard errors. */
static void
test_thrown_dice (void)
{
  const int n_tries = 40000;
  MlRandom random = ml_random_seed (1, 0);
  double lost_in_roll = 0, lost_in_battle = 0, won = 0;

  for (int i = 0; i < n_tries; i++)
    {
      int attackers = 3, defenders = 2;
      MlRoll roll;

      ml_dice_roll (&random, &attackers, &defenders, &roll);
      g_assert_cmpint (3 - attackers, ==,
                       (roll.attack[0] <= roll.defence[0]) + (roll.attack[1] <= roll.defence[1]));
      g_assert_cmpint (attackers + defenders, ==, 3);
      lost_in_roll += 3 - attackers;

      attackers = defenders = 10;
      ml_dice_fight (&random, &attackers, &defenders, 0);
      lost_in_battle += 10 - attackers;
      won += defenders == 0;
    }
  g_assert_cmpfloat_with_epsilon (lost_in_roll / n_tries, 0.921, 0.016);
  g_assert_cmpfloat_with_epsilon (lost_in_battle / n_tries, 7.308, 0.06);
  g_assert_cmpfloat_with_epsilon (won / n_tries, 0.568, 0.01);
}

static guint
count_hands_with_a_set (guint n_cards, guint n_hands)
{
  guint count = 0;

  for (guint colours = 0; colours < n_hands; colours++)
    {
      MlHand hand = { n_cards };

      for (guint i = 0, rest = colours; i < n_cards; i++, rest /= ML_N_CARD_COLOURS)
        hand.cards[i].colour = rest % ML_N_CARD_COLOURS;
      count += ml_hand_find_next_set (&hand, &(MlCardSet){ 0 });
    }
  return count;
}

static void
test_sets (void)
{
  MlHand reds = { 5 };
  guint n_sets = 0;

  g_assert_cmpuint (count_hands_with_a_set (3, 27), ==, 27 / 3);
  g_assert_cmpuint (count_hands_with_a_set (4, 81), ==, 81 * 7 / 9);
  g_assert_cmpuint (count_hands_with_a_set (5, 243), ==, 243);
  for (MlCardSet set = { 0 }; ml_hand_find_next_set (&reds, &set);)
    n_sets++;
  g_assert_cmpuint (n_sets, ==, 10);
}

static void
test_set_troops (void)
{
  static const int escalating[][2] = { { 0, 4 },    { 4, 12 },   { 5, 15 },   { 6, 20 },
                                       { 22, 100 }, { 23, 110 }, { 24, 125 }, { 25, 145 },
                                       { 26, 170 }, { 27, 200 } };
  static const int flat[][4] = { { 0, 0, 0, 4 }, { 1, 1, 1, 6 }, { 2, 2, 2, 8 }, { 2, 0, 1, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (escalating); i++)
    g_assert_cmpint (ml_escalating_set_get_troops (escalating[i][0]), ==, escalating[i][1]);
  g_assert_cmpint (ml_escalating_set_get_troops (100000), ==, ML_MAX_TROOPS);

  for (gsize i = 0; i < G_N_ELEMENTS (flat); i++)
    {
      MlHand hand = { 3, { { 0, flat[i][0] }, { 0, flat[i][1] }, { 0, flat[i][2] } } };

      g_assert_cmpint (
          ml_hand_get_set_troops (&hand, (MlCardSet){ { 0, 1, 2 } }, ML_SPOILS_FLAT, 9), ==,
          flat[i][3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/single-rolls", test_single_rolls);
  g_test_add_func ("/dice/battle-odds", test_battle_odds);
  g_test_add_func ("/dice/thrown", test_thrown_dice);
  g_test_add_func ("/cards/sets", test_sets);
  g_test_add_func ("/cards/troops", test_set_troops);
  return g_test_run ();
}
