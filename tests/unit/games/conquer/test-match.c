#include "config.h"

#include "games/conquer/bots/ml-bot.h"
#include "games/conquer/play/ml-preview.h"
#include "tiny-games.h"

#define MOVE(kind, from, to, troops)                                                               \
  (&(MlMatchMove){ ML_MOVE_##kind, SLOT (from), SLOT (to), troops })
#define PLAY(match, ...) g_assert_true (ml_match_play (match, MOVE (__VA_ARGS__)))
#define REFUSE(match, ...) g_assert_false (ml_match_play (match, MOVE (__VA_ARGS__)))

static void
deploy_all (MlMatch *match, char to)
{
  PLAY (match, DEPLOY, 'A', to, match->reserve);
}

/* The attackers in these tests are too many to lose. */
static void
take (MlMatch *match, char from, char to)
{
  PLAY (match, ASSAULT, from, to, ML_FIGHT_TO_THE_END);
  if (match->phase == ML_PHASE_ADVANCE)
    PLAY (match, ADVANCE, 'A', 'A', match->troops[SLOT (from)] / 2);
}

static void
end_turn (MlMatch *match)
{
  PLAY (match, END_TURN, 'A', 'A', 0);
}

static void
pass (MlMatch *match, char deploy_to)
{
  deploy_all (match, deploy_to);
  end_turn (match);
}

static void
trade (MlMatch *match)
{
  g_assert_true (ml_match_play (match, &(MlMatchMove){ ML_MOVE_TRADE, .set = { { 0, 1, 2 } } }));
}

static void
test_links (void)
{
  g_autoptr (MlMatch) match =
      start_tiny_game (&(TinyGame){ "1:200 0:1 0:1 2:1 2:9 0:1", "B>A A>C A>B?C A*D A>F?C A>F?Pair",
                                    BONUS ("Pair", 0, "[AB]", "") },
                       1);

  REFUSE (match, ASSAULT, 'A', 'C', 1);
  deploy_all (match, 'A');
  REFUSE (match, ASSAULT, 'A', 'B', 1);
  REFUSE (match, ASSAULT, 'A', 'D', 1);
  REFUSE (match, BOMBARD, 'A', 'C', 1);
  take (match, 'A', 'C');
  REFUSE (match, ASSAULT, 'A', 'F', 1);
  take (match, 'A', 'B');
  take (match, 'A', 'F');
  PLAY (match, BOMBARD, 'A', 'D', 1);
  g_assert_cmpstr (list_owners (match), ==, "111021");
  g_assert_cmpint (match->troops[SLOT ('D')], ==, 1);
  REFUSE (match, REINFORCE, 'C', 'A', 1);
}

static void
test_start_of_turn (void)
{
  g_autoptr (MlMatch) match =
      start_tiny_game (&(TinyGame){ "1:90+2 0:4k 1:3-5 2:1 0:5+2", "A-B" }, 1);

  g_assert_cmpint (match->troops[SLOT ('A')], ==, 92);
  g_assert_cmpint (match->troops[SLOT ('C')], ==, 1);
  deploy_all (match, 'A');
  take (match, 'A', 'B');
  end_turn (match);
  g_assert_cmpstr (list_owners (match), ==, "11120");
  g_assert_cmpuint (match->hands[1].count, ==, 1);
  pass (match, 'D');
  g_assert_cmpstr (list_owners (match), ==, "10120");
  g_assert_cmpint (match->troops[SLOT ('B')], ==, 4);
  g_assert_cmpint (match->troops[SLOT ('E')], ==, 5);
}

static void
test_objective (void)
{
  g_autoptr (MlMatch) match =
      start_tiny_game (&(TinyGame){ "1:90 0:1 2:1", "A-B", GOAL ("objective", "[AB]", 2) }, 1);

  deploy_all (match, 'A');
  take (match, 'A', 'B');
  end_turn (match);
  g_assert_cmpint (match->phase, ==, ML_PHASE_DEPLOY);
  pass (match, 'C');
  g_assert_cmpint (match->ending, ==, ML_ENDING_OBJECTIVE);
  g_assert_cmpuint (match->winner, ==, 1);
  REFUSE (match, END_TURN, 'A', 'A', 0);
}

static void
test_losing_condition (void)
{
  g_autoptr (MlMatch) match = start_tiny_game (
      &(TinyGame){ "1:90 2:1 2:7 3:1", "A-B", GOAL ("requirement", "[AB]", 1), { 3 } }, 1);

  give_cards (match, 1, "AB");
  give_cards (match, 2, "ACD");
  deploy_all (match, 'A');
  take (match, 'A', 'B');
  g_assert_cmpstr (list_owners (match), ==, "1103");
  g_assert_cmpint (match->troops[SLOT ('C')], ==, 7);

  REFUSE (match, END_TURN, 'A', 'A', 0);
  trade (match);
  g_assert_cmpint (match->reserve, ==, 4);
  pass (match, 'A');
  /* Who is dealt no requirement stays until they lose a territory. */
  g_assert_cmpuint (match->player, ==, 3);
}

static void
test_nukes (void)
{
  for (MlSpoils spoils = ML_SPOILS_NUCLEAR; spoils <= ML_SPOILS_ZOMBIE; spoils++)
    {
      g_autoptr (MlMatch) match =
          start_tiny_game (&(TinyGame){ "1:5 2:6 2:7 1:1 3:1", "A-B", NULL, { 3, spoils } }, 1);

      give_cards (match, 1, "ABC");
      give_cards (match, 2, "E");
      match->phase = ML_PHASE_TRADE;
      trade (match);
      g_assert_cmpstr (list_owners (match), ==, "00013");
      g_assert_cmpint (match->troops[SLOT ('C')], ==, spoils == ML_SPOILS_NUCLEAR ? 1 : 7);
      g_assert_cmpuint (match->hands[1].count, ==, 1);
      g_assert_cmpint (match->reserve, ==, 3);
    }
}

static void
test_reinforcement (void)
{
  /* B is a teammate's, and G lies behind a rival. */
  static const char *const targets[ML_N_REINFORCE_RULES] = {
    [ML_REINFORCE_CHAINED] = "BDE",   [ML_REINFORCE_ADJACENT] = "BD",
    [ML_REINFORCE_UNLIMITED] = "BDE", [ML_REINFORCE_PARACHUTE] = "BCDEG",
    [ML_REINFORCE_NONE] = "",
  };

  for (MlReinforceRule rule = 0; rule < ML_N_REINFORCE_RULES; rule++)
    {
      g_autoptr (MlMatch) match =
          start_tiny_game (&(TinyGame){ "1:5 3:1 1:1 1:1 1:1 2:1 1:1 4:1",
                                        "A-B B-C A-D D-E A-F F-G G>A",
                                        NULL,
                                        { 4, .reinforce = rule, .team_size = 2 } },
                           1);

      deploy_all (match, 'B');
      for (int to = 'A'; to <= 'H'; to++)
        g_assert_cmpint (ml_match_is_legal (match, MOVE (REINFORCE, 'A', to, 4)), ==,
                         strchr (targets[rule], to) != NULL);
      REFUSE (match, REINFORCE, 'A', 'D', 5);
      if (ml_match_play (match, MOVE (REINFORCE, 'A', 'D', 1)))
        REFUSE (match, ASSAULT, 'A', 'F', 1);
      g_assert_cmpint (ml_match_play (match, MOVE (REINFORCE, 'A', 'D', 1)), ==,
                       rule == ML_REINFORCE_UNLIMITED);
    }
}

static void
test_trench (void)
{
  g_autoptr (MlMatch) match = start_tiny_game (
      &(TinyGame){ "1:400 0:1k 0:1 2:1", "A-B B-C C-D", NULL, { .is_trench = TRUE } }, 1);

  deploy_all (match, 'A');
  take (match, 'A', 'B');
  take (match, 'B', 'C');
  REFUSE (match, ASSAULT, 'C', 'D', 1);
  end_turn (match);
  pass (match, 'D');
  deploy_all (match, 'A');
  take (match, 'C', 'D');
  g_assert_cmpint (match->ending, ==, ML_ENDING_ELIMINATION);
}

static void
test_fog (void)
{
  g_autoptr (MlMatch) match =
      start_tiny_game (&(TinyGame){ "1:1 2:1 2:1 2:1 2:1", "A>B C>A A*D A>E?C" }, 1);
  guint8 seen[5];

  ml_match_mark_visible (match, 1, seen);
  g_assert_cmpmem (seen, 5, "\1\1\0\1\0", 5);
}

static void
play_out (MlMatch *match, MlBot *bot, guint first_style)
{
  while (match->phase != ML_PHASE_OVER)
    ml_bot_play_turn (bot, match, (first_style + match->player) % ML_N_BOT_STYLES);
}

static void
test_endings (void)
{
  static const struct
  {
    TinyGame game;
    MlEnding ending;
    guint winner;
  } cases[] = {
    { { "1:3 2:4", "", NULL, { .round_limit = 20 } }, ML_ENDING_ROUND_LIMIT, 2 },
    { { "1:4 2:2 2:2", "", NULL, { .round_limit = 300 } }, ML_ENDING_ROUND_LIMIT, 2 },
    { { "1:3 0:1 2:3 0:1", "A-B C-D" }, ML_ENDING_CUT_OFF },
    { { "1:3 2:3 0:1", "A-B?C" }, ML_ENDING_ENDLESS },
    { { "1:3 0:3", "A-B" }, ML_ENDING_EMPTY_START },
    { { "1:2000000000+2000000000 2:2000000000+2000000000", "A-B?C",
        BONUS ("C", 2000000000, "[AB]", "") },
      ML_ENDING_ENDLESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MlMatch) match = start_tiny_game (&cases[i].game, 1);
      g_autoptr (MlBot) bot = ml_bot_new (match);

      play_out (match, bot, i);
      g_assert_cmpint (match->ending, ==, cases[i].ending);
      g_assert_cmpuint (match->winner, ==, cases[i].winner);
      g_assert_cmpint (match->troops[0], <=, ML_MAX_TROOPS);
    }
}

static void
test_left_out (void)
{
  g_autoptr (MlMatch) match = start_tiny_game (&(TinyGame){ "1:9 2:1", "A>Z A>A A>B?Nowhere" }, 1);
  g_autofree char *text = ml_notices_describe (match->map->left_out);

  g_assert_cmpuint (match->map->left_out->len, ==, 3);
  g_assert_nonnull (strstr (text, "“Nowhere”"));
  deploy_all (match, 'A');
  PLAY (match, ASSAULT, 'A', 'B', ML_ROLL_ONCE);
}

static MlPlayMap *
load_every_rule (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  return ml_play_map_new (rules);
}

static void
test_holdings_agree_with_score (void)
{
  g_autoptr (MlPlayMap) map = load_every_rule ();
  g_autoptr (MlHoldings) holdings = ml_holdings_new (map, 2);
  g_autoptr (MlDrop) drop = ml_drop_new (map->rules, 2);
  g_autoptr (MlScore) score = ml_score_new (map->rules);
  MlRandom random = ml_random_seed (1, 0);

  for (guint i = 0; i < 20000; i++)
    {
      /* Each in turn gets most, so that the large zones are held too. */
      guint player = ml_random_below (&random, 4) > 0 ? i / 100 % 3 : ml_random_below (&random, 3);
      guint slot = ml_random_below (&random, map->n_territories);

      ml_holdings_give (holdings, slot, player);
      ml_drop_give (drop, slot, player);
      ml_score_update_mid_turn (score, drop);
      for (slot = 0; slot < map->n_territories + map->rules->n_zones; slot++)
        g_assert_cmpuint (holdings->owners[slot], ==, score->owners[slot]);
      for (player = 1; player <= 2; player++)
        {
          g_assert_cmpint (holdings->bonus[player], ==, score->bonus[player]);
          g_assert_cmpint (ml_holdings_lacks_requirement (holdings, player), ==,
                           (score->losers & ML_PLAYER_BIT (player)) != 0);
        }
    }
}

static void
count_roll (const MlMatch *match, const MlMatchEvent *event, gpointer count)
{
  *(guint64 *) count += event->kind == ML_MATCH_ROLLED;
}

static void
assert_same_game (const MlMatch *a, const MlMatch *b)
{
  g_assert_cmpuint (a->n_moves, ==, b->n_moves);
  g_assert_cmpuint (a->winner, ==, b->winner);
  g_assert_cmpmem (a->troops, a->map->n_territories * sizeof (int), b->troops,
                   a->map->n_territories * sizeof (int));
}

/* Whether watched, replayed or taken over at any move, by a bot that has played other games. */
static void
test_games_repeat (void)
{
  g_autoptr (MlPlayMap) map = load_every_rule ();

  for (guint seed = 0; seed < 150; seed++)
    {
      MlMatchSettings settings = {
        2 + seed % 3,  seed % ML_N_SPOILS,    seed / 5 % ML_N_REINFORCE_RULES,
        seed % 4 == 0, seed % 6 == 5 ? 2 : 0, 30
      };
      g_autoptr (MlMatch) match = ml_match_new (map, &settings);
      g_autoptr (MlMatch) again = ml_match_new (map, &settings);
      g_autoptr (MlMatch) branch = ml_match_new (map, &settings);
      g_autoptr (MlBot) bot = ml_bot_new (match);
      g_autoptr (MlDrop) drop = ml_drop_new (map->rules, settings.n_players);
      g_autoptr (GArray) moves = ml_array_new (MlMatchMove);
      guint64 n_rolls = 0;

      ml_preview_deal (drop, seed, NULL);
      ml_match_record (match, moves);
      ml_match_start (match, drop, seed);
      play_out (match, bot, seed);

      ml_match_observe (again, ML_ALL_MATCH_EVENTS, count_roll, &n_rolls);
      ml_match_start (again, drop, seed);
      ML_FOR_EACH (const MlMatchMove, move, moves)
        {
          if (again->n_moves == seed % moves->len)
            {
              ml_match_copy (branch, again);
              play_out (branch, bot, seed);
            }
          g_assert_true (ml_match_play (again, move));
        }
      assert_same_game (again, match);
      g_assert_cmpuint (n_rolls, ==, match->n_rolls);

      ml_match_start (branch, drop, seed);
      play_out (branch, bot, seed);
      assert_same_game (branch, match);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/links", test_links);
  g_test_add_func ("/match/start-of-turn", test_start_of_turn);
  g_test_add_func ("/match/objective", test_objective);
  g_test_add_func ("/match/losing-condition", test_losing_condition);
  g_test_add_func ("/match/nukes", test_nukes);
  g_test_add_func ("/match/reinforcement", test_reinforcement);
  g_test_add_func ("/match/trench", test_trench);
  g_test_add_func ("/match/fog", test_fog);
  g_test_add_func ("/match/endings", test_endings);
  g_test_add_func ("/match/left-out", test_left_out);
  g_test_add_func ("/match/holdings-agree-with-score", test_holdings_agree_with_score);
  g_test_add_func ("/match/games-repeat", test_games_repeat);
  return g_test_run ();
}
