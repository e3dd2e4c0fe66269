#include "config.h"

#include <math.h>

#include "balance-maps.h"
#include "games/conquer/balance/ml-balance-fix.h"
#include "games/conquer/balance/ml-balance-shifts.h"
#include "games/conquer/balance/ml-playtest.h"
#include "games/conquer/rules/ml-rule-edits.h"

#define BORDER(name) "<border>" name "</border>"
#define TERRITORY(name, borders, rest)                                                             \
  "<territory><name>" name "</name><borders>" borders "</borders>" rest "</territory>"
#define START(name, troops)                                                                        \
  "<position><territory start='" #troops "'>" name "</territory></position>"
#define TWO_STARTS(troops) "<positions>" START ("A", troops) START ("B", troops) "</positions>"
#define WALL "<neutral>99999999</neutral>"

static MlBalance *
run (MlMap *map, MlLineup lineup, guint n_games)
{
  g_autoptr (MlPlayMap) play_map = compile (map);

  return ml_playtest_run (play_map, &lineup, n_games, 0, NULL);
}

static MlBalance *
run_duels (const char *xml, guint n_games)
{
  g_autoptr (MlMap) map = ml_test_read_xml (xml);

  return run (map, (MlLineup){ { 2 } }, n_games);
}

static MlMatch *
replay (const MlBalance *balance, guint game, MlMatchObserver observer, gpointer data)
{
  MlBotMatch setup = ml_lineup_get_match (&balance->lineup, game);
  MlMatch *match = ml_match_new (balance->map, &setup.settings);
  g_autoptr (MlBot) bot = ml_bot_new (match);

  ml_match_observe (match, observer != NULL ? ML_ALL_MATCH_EVENTS : 0, observer, data);
  ml_bot_match_play (&setup, match, bot);
  return match;
}

#define assert_same_array(a, b, field, length)                                                     \
  g_assert_cmpmem ((a)->field, (length) * sizeof *(a)->field, (b)->field,                          \
                   (length) * sizeof *(b)->field)

static void
assert_same_figures (const MlBalance *a, const MlBalance *b)
{
  g_assert_cmpuint (a->n_games, ==, b->n_games);
  assert_same_array (a, b, seats, ML_MAX_PLAYERS + 1);
  assert_same_array (a, b, bots, ML_MAX_PLAYERS);
  assert_same_array (a, b, endings, ML_N_ENDINGS);
  assert_same_array (a, b, lead_rounds.counts, ML_MAX_ROUNDS + 1);
  assert_same_array (a, b, positions, a->map->rules->n_positions);
  assert_same_array (a, b, bonuses, a->n_bonuses);
  assert_same_array (a, b, territories, a->map->n_territories);
  assert_same_array (a, b, edges, a->map->graph->n_edges);
}

typedef struct
{
  MlPlaytest *playtest;
  MlJob *job;
} Interruption;

static gpointer
interrupt (gpointer data)
{
  const Interruption *interruption = data;

  while (ml_playtest_count_games (interruption->playtest) < 10)
    g_thread_yield ();
  ml_balance_unref (ml_playtest_dup_balance (interruption->playtest));
  ml_job_cancel (interruption->job);
  return NULL;
}

static void
test_threads_and_pauses_change_nothing (void)
{
  g_autoptr (MlMap) map = make_realms (4, (Realm){ 0 }, "");
  g_autoptr (MlPlayMap) play_map = compile (map);
  const MlLineup lineup = { { 3 }, .seed = 7 };
  g_autoptr (MlBalance) alone = ml_playtest_run (play_map, &lineup, 200, 1, NULL);
  g_autoptr (MlPlaytest) playtest = ml_playtest_new (play_map, &lineup, 3);
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (MlBalance) together = NULL;
  GThread *thread = g_thread_new ("interrupt", interrupt, &(Interruption){ playtest, job });

  ml_playtest_play (playtest, 200, job);
  g_thread_join (thread);
  g_assert_true (ml_playtest_play (playtest, 200, NULL));
  together = ml_playtest_dup_balance (playtest);
  assert_same_figures (alone, together);

  g_assert_null (ml_playtest_run (play_map, &lineup, ML_MAX_GAMES, 2, job));
  g_assert_null (ml_balance_fix_search (alone, 0, 2, job));
}

/* Of Keep A, which is slot 0, and of its realm. */
typedef struct
{
  guint keeper, n_payments;
  gboolean is_conquered;
  guint64 troops_lost;
} Recount;

static void
recount (const MlMatch *match, const MlMatchEvent *event, gpointer data)
{
  Recount *game = data;

  if (event->kind == ML_MATCH_DEALT)
    game->keeper = ml_match_get_owner (match, 0);
  if (event->kind == ML_MATCH_ROLLED && event->to == 0)
    game->troops_lost += event->attacker_losses + event->defender_losses;
  game->is_conquered |= event->kind == ML_MATCH_CONQUERED && event->to == 0;
  game->n_payments += event->kind == ML_MATCH_TURN && ml_match_get_owner (match, 0) == event->player
                      && ml_match_get_owner (match, 1) == event->player;
}

static void
test_replays_give_the_figures (void)
{
  g_autoptr (MlMap) map = make_realms (5, (Realm){ .bonus = 2 }, "");
  g_autoptr (MlBalance) balance = run (map, (MlLineup){ { 4, .team_size = 2 } }, 60);
  guint n_dealt = 0, n_won = 0, n_first_won = 0, n_conquered = 0, n_held = 0, n_payments = 0;
  guint64 troops_lost = 0;
  MlRounds rounds = { 0 };

  for (guint i = 0; i < balance->n_games; i++)
    {
      Recount game = { 0 };
      g_autoptr (MlMatch) match = replay (balance, i, recount, &game);

      n_dealt += match->winner != 0 && game.keeper != 0;
      n_won += match->winner != 0 && game.keeper != 0 && game.keeper % 2 == match->winner % 2;
      n_first_won += match->winner % 2;
      rounds.counts[match->round] += match->winner != 0;
      n_conquered += game.is_conquered;
      n_held += game.n_payments > 0;
      n_payments += game.n_payments;
      troops_lost += game.troops_lost;
    }

  g_assert_cmpfloat (ml_balance_get_fair_share (balance), ==, 0.5);
  g_assert_cmpuint (ml_share_count_tries (&balance->positions[0].wins), ==, n_dealt);
  g_assert_cmpuint (ml_share_count_hits (&balance->positions[0].wins), ==, n_won);
  g_assert_cmpuint (ml_share_count_hits (&balance->seats[3]), ==, n_first_won);
  g_assert_cmpmem (&balance->rounds, sizeof rounds, &rounds, sizeof rounds);
  g_assert_cmpuint (balance->territories[0].n_conquered, ==, n_conquered);
  g_assert_cmpuint (balance->territories[0].troops_lost, ==, troops_lost);
  g_assert_cmpuint (balance->n_paid[0], ==, n_held);
  g_assert_cmpint (balance->bonuses[0].troops, ==, 2 * (gint64) n_payments);
  g_assert_cmpuint (ml_rounds_get_percentile (&balance->lead_rounds, 0.5), <=,
                    ml_rounds_get_percentile (&rounds, 0.5));
}

static void
test_lineups_rotate (void)
{
  const MlLineup mix = { { 6, .team_size = 2 } };
  const MlLineup chosen = { { 4, .team_size = 2 }, 0, TRUE, { ML_BOT_PLAIN, 0, ML_BOT_PLAIN, 0 } };
  guint sittings[ML_MAX_PLAYERS + 1][ML_N_BOT_STYLES] = { 0 };

  for (guint game = 0; game < 12; game++)
    {
      MlBotMatch mixed = ml_lineup_get_match (&mix, game);
      MlBotMatch duel = ml_lineup_get_match (&chosen, game);

      for (guint player = 1; player <= 6; player++)
        sittings[player][mixed.styles[player]]++;
      g_assert_cmpint (mixed.styles[2], ==, mixed.styles[5]);
      g_assert_cmpuint (mixed.seed, <=, ML_NUMBER_MAX);
      g_assert_cmpint (duel.styles[1], ==, duel.styles[3]);
      g_assert_cmpint (duel.styles[1 + game % 2], ==, ML_BOT_PLAIN);
    }
  for (guint player = 1; player <= 6; player++)
    for (guint style = 0; style < ML_N_STRONG_STYLES; style++)
      g_assert_cmpuint (sittings[player][style], ==, 4);
}

static void
test_symmetric_positions_win_equally (void)
{
  g_autoptr (MlMap) map = make_realms (4, (Realm){ 0 }, "");
  guint n_won[4] = { 0 }, n_dealt[4] = { 0 };

  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (MlBalance) balance = run (map, (MlLineup){ { 3 }, seed }, 300);

      g_assert_cmpuint (count_unfair_positions (balance), ==, 0);
      for (guint i = 0; i < 4; i++)
        {
          n_won[i] += ml_share_count_hits (&balance->positions[i].wins);
          n_dealt[i] += ml_share_count_tries (&balance->positions[i].wins);
        }
    }
  for (guint i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon ((double) n_won[i] / n_dealt[i], 1 / 3.0, 0.04);
}

/* The example is a game that the position won or lost, as the finding says. */
static void
assert_shows (const MlBalance *balance, const MlBalanceFinding *finding)
{
  Recount game = { 0 };
  g_autoptr (MlMatch) match = replay (balance, finding->example.game, recount, &game);

  g_assert_cmpint (game.keeper == finding->example.player, ==, finding->position == 0);
  g_assert_cmpint (match->winner == finding->example.player, ==,
                   finding->kind == ML_BALANCE_STRONG_POSITION);
  g_assert_cmpuint (finding->example.round, >=, 1);
  g_assert_cmpuint (finding->example.round, <=, match->round);
}

static void
test_planted_imbalance (gconstpointer data)
{
  const Realm *realm = data;
  g_autoptr (MlMap) map = make_realms (2, *realm, "");
  g_autoptr (MlBalance) before = run (map, (MlLineup){ { 2 } }, 600);
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (before);
  const MlBalanceFinding *finding = get_finding (findings, ML_BALANCE_STRONG_POSITION);
  g_autoptr (MlBalanceFix) fix = ml_balance_fix_search (before, finding->position, 0, NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, ml_balance_fix_get_name (fix));
  g_autoptr (MlBalance) after = NULL;
  g_autoptr (GPtrArray) shifts = NULL;
  const MlBalanceShift *shift;

  g_assert_cmpstr (finding->subject, ==, realm->farm > 0 ? "Keep B" : "Keep A");
  assert_shows (before, finding);
  g_assert_true (fix->is_found);
  g_assert_cmpuint (fix->territories->len, >, 0);

  ml_balance_fix_apply (fix, edit);
  ml_edit_commit (edit);
  after = run (map, before->lineup, before->n_games);
  shifts = ml_balance_list_shifts (before, after, NULL);
  shift = ml_balance_shifts_find (shifts, ML_SHIFT_POSITION, finding->position);
  g_assert_true (shift->is_clear);
  g_assert_cmpfloat (fabs (shift->after.value - 0.5), <, (shift->before.value - 0.5) / 2);
}

/* Among several, the one that differs is told, and the change is made in its own realm. */
static void
test_weak_position_is_mended (void)
{
  g_autoptr (MlMap) map = make_realms (3, (Realm){ .farm = 30 }, "");
  g_autoptr (MlBalance) balance = run (map, (MlLineup){ { 3 } }, 300);
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (balance);
  const MlBalanceFinding *finding = get_finding (findings, ML_BALANCE_WEAK_POSITION);
  g_autoptr (MlBalanceFix) fix = ml_balance_fix_search (balance, finding->position, 0, NULL);

  g_assert_cmpstr (finding->subject, ==, "Keep A");
  assert_shows (balance, finding);
  g_assert_true (fix->is_found);
  g_assert_nonnull (g_strrstr (fix->change, " A "));
  g_assert_cmpfloat_with_epsilon (fix->after.value, 1 / 3.0, 0.1);
}

/* A is dealt the objective, and no number changes that. */
static void
test_says_when_nothing_helps (void)
{
  g_autoptr (MlBalance) balance = run_duels (
      "<map>" TWO_STARTS (3) "<minreinforcement>1</minreinforcement>" TERRITORY ("A", BORDER ("B"),
                                                                                 "")
          TERRITORY ("B", "", "") "<objective><name>Home</name><components>"
                                  "<territory>A</territory></components></objective></map>",
      20);
  g_autoptr (MlBalanceFix) fix = ml_balance_fix_search (balance, 0, 0, NULL);

  g_assert_cmpuint (balance->notices->len, ==, 1);
  g_assert_cmpuint (balance->n_objective_wins[0], ==, 20);
  g_assert_false (fix->is_found);
  g_assert_true (g_str_has_prefix (fix->outcome, "No small change"));
}

static void
test_rule_is_one_bonus (void)
{
  g_autoptr (MlMap) map = make_realms (3, (Realm){ 0 }, "");
  g_autoptr (MlEdit) adding = ml_edit_begin (map, "Add");
  MlId rule = ml_edit_add_rule (adding, ML_FORM_PARTNERS, 0, NULL);
  MlId keep = ml_test_find (map, ML_KIND_PLACE, "Keep A");
  g_autoptr (MlEdit) tweaking = NULL;
  g_autoptr (MlBalance) balance = NULL;

  ml_edit_toggle_partners (adding, rule, keep, ml_test_find (map, ML_KIND_PLACE, "Farm A"));
  ml_edit_toggle_partners (adding, rule, ml_test_find (map, ML_KIND_PLACE, "Keep B"),
                           ml_test_find (map, ML_KIND_PLACE, "Farm B"));
  ml_edit_commit (adding);
  tweaking = ml_edit_begin (map, "Tweak");
  ml_tweak_apply (&(MlTweak){ ML_TWEAK_BONUS, rule, .to = 7 }, tweaking);
  ml_edit_commit (tweaking);
  balance = run (map, (MlLineup){ { 3 } }, 40);

  g_assert_cmpint (ml_tweak_read_bonus (map, rule), ==, 7);
  g_assert_cmpuint (balance->map->rules->n_continents, ==, 5);
  g_assert_cmpint (ml_tweak_read_bonus (map, balance->map->rules->zones[4].item->id), ==, 0);
  g_assert_cmpuint (balance->n_bonuses, ==, 4);
  g_assert_cmpint (balance->bonuses[3].troops % 7, ==, 0);
  g_assert_cmpfloat (ml_bonus_figures_get_pay_per_turn (&balance->bonuses[3]), >=, 7);
}

static void
test_same_map_has_no_shift (void)
{
  g_autoptr (MlMap) map = make_realms (3, (Realm){ 0 }, "");
  g_autoptr (MlMap) grown = make_realms (3, (Realm){ 0 }, TERRITORY ("Isle", "", WALL));
  g_autoptr (MlBalance) before = run (map, (MlLineup){ { 2 } }, 300);
  g_autoptr (MlBalance) after = run (grown, (MlLineup){ { 2 } }, 300);
  g_autoptr (GPtrArray) shifts = ml_balance_list_shifts (before, after, NULL);

  g_assert_cmpstr (ml_balance_shifts_find (shifts, ML_SHIFT_BONUS, 2)->title, ==, "Realm C");
  for (guint i = 0; i < shifts->len; i++)
    g_assert_null (((const MlBalanceShift *) shifts->pdata[i])->message);
}

static void
test_unused_parts (void)
{
  g_autoptr (MlMap) map = make_realms (
      2, (Realm){ 0 },
      TERRITORY ("Isle", BORDER ("Keep A"),
                 WALL) "<continent><name>Far</name><bonus>1</bonus>"
                       "<components><territory>Isle</territory></components></continent>");
  g_autoptr (MlBalance) few = run (map, (MlLineup){ { 2 } }, 20);
  g_autoptr (MlBalance) many = run (map, (MlLineup){ { 2 } }, 300);
  g_autoptr (GPtrArray) early = ml_balance_list_findings (few);
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (many);

  g_assert_cmpuint (count_findings (early, ML_BALANCE_UNTOUCHED_NEUTRAL), ==, 0);
  g_assert_cmpstr (get_finding (findings, ML_BALANCE_UNTOUCHED_NEUTRAL)->subject, ==, "Isle");
  g_assert_cmpstr (get_finding (findings, ML_BALANCE_UNUSED_BONUS)->subject, ==, "Far");
  g_assert_cmpuint (count_findings (findings, ML_BALANCE_UNUSED_LINK), ==, 0);
  g_assert_cmpuint (ml_balance_count_link_uses (many, 2, 5, ML_LINK_BORDER), >, 0);
}

typedef struct
{
  const char *name, *xml;
  MlEnding ending;
  MlBalanceFindingKind finding;
  guint n_notices;
} BadMap;

static const BadMap bad_maps[] = {
  { "empty", "<map></map>", ML_ENDING_EMPTY_START, ML_BALANCE_EMPTY_START },
  { "empty-start", "<map>" TERRITORY ("A", "", "") "</map>", ML_ENDING_EMPTY_START,
    ML_BALANCE_EMPTY_START },
  { "split",
    "<map>" TWO_STARTS (3) TERRITORY ("A", BORDER ("C"), "") TERRITORY ("B", "", "") "</map>",
    ML_ENDING_CUT_OFF, ML_BALANCE_CUT_OFF, 1 },
  { "no-move", "<map>" TWO_STARTS (3) TERRITORY ("A", "", "") TERRITORY ("B", "", "") "</map>",
    ML_ENDING_CUT_OFF, ML_BALANCE_TRAPPED },
  { "endless",
    "<map>" TWO_STARTS (3) TERRITORY ("A", BORDER ("C"), "") TERRITORY ("B", BORDER ("C"), "")
        TERRITORY ("C", BORDER ("A") BORDER ("B"), WALL) "</map>",
    ML_ENDING_ENDLESS, ML_BALANCE_STALEMATE, 1 },
  { "huge",
    "<map>" TWO_STARTS (99999999) "<continent><name>Z</name><bonus>99999999</bonus><components>"
                                  "<territory>A</territory></components></continent>" TERRITORY (
                                      "A",
                                      "",
                                      "<bonus>99999999</bonus>") TERRITORY ("B", "", "") "</map>",
    ML_ENDING_CUT_OFF, ML_BALANCE_CUT_OFF, 2 },
};

static void
test_bad_map (gconstpointer data)
{
  const BadMap *bad = data;
  g_autoptr (MlBalance) balance = run_duels (bad->xml, 8);
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (balance);
  g_autoptr (GPtrArray) shifts = ml_balance_list_shifts (balance, balance, NULL);

  g_assert_cmpuint (ml_share_count_hits (&balance->endings[bad->ending]), ==, 8);
  g_assert_cmpuint (balance->n_finished, ==, 0);
  g_assert_cmpfloat (ml_share_get (&balance->seats[1]).value, ==, 0);
  g_assert_cmpuint (balance->notices->len, ==, bad->n_notices);
  g_assert_cmpuint (get_finding (findings, bad->finding)->example.round, >, 0);
  g_assert_false (ml_balance_shifts_find (shifts, ML_SHIFT_ROUNDS, 0)->is_clear);
}

/* Only a drop that deals both players into the pair can be won. */
static void
test_wins_of_few_games_say_so (void)
{
  g_autoptr (MlBalance) balance =
      run_duels ("<map><minreinforcement>30</minreinforcement>" TERRITORY ("A", BORDER ("B"), "")
                     TERRITORY ("B", BORDER ("A"), "") TERRITORY ("C", "", "") "</map>",
                 200);
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (balance);

  g_assert_true (g_pattern_match_simple ("* That counts only the 3?% of games that somebody wins.",
                                         get_finding (findings, ML_BALANCE_STRONG_SEAT)->message));
}

int
main (int argc, char **argv)
{
  static const Realm troops = { .troops = 40 }, neutral = { .farm = 50 }, bonus = { .bonus = 40 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/threads", test_threads_and_pauses_change_nothing);
  g_test_add_func ("/balance/replays", test_replays_give_the_figures);
  g_test_add_func ("/balance/lineups", test_lineups_rotate);
  g_test_add_func ("/balance/symmetric", test_symmetric_positions_win_equally);
  g_test_add_data_func ("/balance/planted/troops", &troops, test_planted_imbalance);
  g_test_add_data_func ("/balance/planted/neutral", &neutral, test_planted_imbalance);
  g_test_add_data_func ("/balance/planted/bonus", &bonus, test_planted_imbalance);
  g_test_add_func ("/balance/planted/weak", test_weak_position_is_mended);
  g_test_add_func ("/balance/nothing-helps", test_says_when_nothing_helps);
  g_test_add_func ("/balance/rule", test_rule_is_one_bonus);
  g_test_add_func ("/balance/no-shift", test_same_map_has_no_shift);
  g_test_add_func ("/balance/few-wins", test_wins_of_few_games_say_so);
  g_test_add_func ("/balance/unused", test_unused_parts);
  for (guint i = 0; i < G_N_ELEMENTS (bad_maps); i++)
    {
      g_autofree char *path = g_strconcat ("/balance/bad-map/", bad_maps[i].name, NULL);

      g_test_add_data_func (path, &bad_maps[i], test_bad_map);
    }
  return g_test_run ();
}
