/* Which figures make a finding. They are made up here, so that no bot has a say. */

#include "config.h"

#include "balance-maps.h"

#define POOLED_BONUS                                                                               \
  "<continent><name>Moor</name><bonus>2</bonus><components><territory>Heath</territory>"           \
  "</components></continent><territory><name>Heath</name></territory>"

static void
set_share (MlShare *share, guint style, guint hits, guint tries)
{
  share->hits[style] = hits;
  share->tries[style] = tries;
}

static void
set_for_all_styles (MlShare *share, guint hits, guint tries)
{
  for (guint style = 0; style < ML_N_STRONG_STYLES; style++)
    set_share (share, style, hits, tries);
}

/* Each strong style has played @n_games of four players, and all was fair. */
static MlBalance *
make_fair (guint n_realms, guint n_games)
{
  g_autoptr (MlMap) map = make_realms (n_realms, (Realm){ 0 }, POOLED_BONUS);
  g_autoptr (MlPlayMap) play_map = compile (map);
  MlBalance *balance = ml_balance_new (play_map, &(MlLineup){ { 4 } });

  for (guint seat = 1; seat <= 4; seat++)
    set_for_all_styles (&balance->seats[seat], n_games / 4, n_games);
  for (guint i = 0; i < n_realms; i++)
    set_for_all_styles (&balance->positions[i].wins, n_games / 4, n_games);
  return balance;
}

static void
test_one_strong_position_is_one_finding (void)
{
  g_autoptr (MlBalance) balance = make_fair (4, 3000);
  g_autoptr (GPtrArray) findings = NULL;

  for (guint i = 0; i < 4; i++)
    set_for_all_styles (&balance->positions[i].wins, i == 1 ? 1230 : 590, 3000);
  findings = ml_balance_list_findings (balance);

  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_cmpstr (get_finding (findings, ML_BALANCE_STRONG_POSITION)->message, ==,
                   "Whoever starts in Keep B wins 41% of four-player games; fair is 25%.");
}

static void
test_many_positions_are_grouped (void)
{
  g_autoptr (MlBalance) balance = make_fair (26, 1000);
  g_autoptr (GPtrArray) findings = NULL;
  const MlBalanceFinding *last;

  for (guint i = 0; i < 10; i++)
    set_for_all_styles (&balance->positions[i].wins, 500 - i, 1000);
  findings = ml_balance_list_findings (balance);
  last = findings->pdata[findings->len - 1];

  g_assert_cmpuint (findings->len, ==, 4);
  g_assert_cmpstr (last->subject, ==, "Keep D, Keep E, Keep F and 4 more");
  g_assert_cmpuint (last->territories->len, ==, 7);
}

static void
test_needs_margin_size_and_agreement (void)
{
  g_autoptr (MlBalance) few = make_fair (4, 20);
  g_autoptr (MlBalance) slight = make_fair (4, 1000000);
  g_autoptr (MlBalance) disputed = make_fair (4, 1000);

  set_for_all_styles (&few->positions[0].wins, 8, 20);
  g_assert_cmpuint (count_unfair_positions (few), ==, 0);
  set_for_all_styles (&slight->positions[0].wins, 260000, 1000000);
  g_assert_cmpuint (count_unfair_positions (slight), ==, 0);

  set_for_all_styles (&disputed->positions[0].wins, 600, 1000);
  g_assert_cmpuint (count_unfair_positions (disputed), ==, 1);
  set_share (&disputed->positions[0].wins, ML_BOT_RAIDER, 255, 1000);
  g_assert_cmpuint (count_unfair_positions (disputed), ==, 0);

  /* Only the styles that were chosen have a say. */
  disputed->lineup.has_chosen_bots = TRUE;
  g_assert_cmpuint (count_unfair_positions (disputed), ==, 1);
}

static void
test_luck_makes_no_finding (void)
{
  g_autoptr (MlBalance) balance = make_fair (20, 100);
  guint n_false = 0;

  for (guint seed = 0; seed < 500; seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);

      for (guint i = 0; i < 20; i++)
        {
          balance->positions[i].wins = (MlShare){ 0 };
          for (guint game = 0; game < 10 + seed; game++)
            ml_share_add (&balance->positions[i].wins, game % ML_N_STRONG_STYLES,
                          ml_random_below (&random, 4) == 0, (MlSighting){ game, 1 });
        }
      n_false += count_unfair_positions (balance) > 0;
    }
  g_assert_cmpuint (n_false, <=, 2);
}

static void
test_only_a_dealt_bonus_counts (void)
{
  g_autoptr (MlBalance) balance = make_fair (4, 1000);
  MlBonusFigures *moor = &balance->bonuses[4];
  g_autoptr (GPtrArray) held = NULL;
  g_autoptr (GPtrArray) dealt = NULL;

  set_for_all_styles (&moor->first_holder_wins, 900, 1000);
  held = ml_balance_list_findings (balance);
  g_assert_cmpuint (held->len, ==, 0);

  set_for_all_styles (&moor->dealt_wins, 50, 100);
  dealt = ml_balance_list_findings (balance);
  g_assert_cmpstr (get_finding (dealt, ML_BALANCE_DEALT_BONUS)->subject, ==, "Moor");
  g_assert_cmpuint (get_finding (dealt, ML_BALANCE_DEALT_BONUS)->territories->len, ==, 1);
}

static void
test_one_style_makes_no_stalemate (void)
{
  g_autoptr (MlBalance) balance = make_fair (4, 1000);
  MlShare *endless = &balance->endings[ML_ENDING_ENDLESS];
  g_autoptr (GPtrArray) agreed = NULL;
  g_autoptr (GPtrArray) disputed = NULL;

  set_for_all_styles (endless, 400, 1000);
  agreed = ml_balance_list_findings (balance);
  g_assert_cmpstr (get_finding (agreed, ML_BALANCE_STALEMATE)->message, ==,
                   "In 40% of four-player games the bots come to a stalemate.");

  set_share (endless, ML_BOT_RAIDER, 10, 1000);
  disputed = ml_balance_list_findings (balance);
  g_assert_cmpuint (disputed->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance-evidence/one-strong-position",
                   test_one_strong_position_is_one_finding);
  g_test_add_func ("/balance-evidence/many-positions", test_many_positions_are_grouped);
  g_test_add_func ("/balance-evidence/margin-and-agreement", test_needs_margin_size_and_agreement);
  g_test_add_func ("/balance-evidence/luck", test_luck_makes_no_finding);
  g_test_add_func ("/balance-evidence/dealt-bonus", test_only_a_dealt_bonus_counts);
  g_test_add_func ("/balance-evidence/stalemate", test_one_style_makes_no_stalemate);
  return g_test_run ();
}
