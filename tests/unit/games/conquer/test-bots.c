#include "config.h"

#include "games/conquer/bots/ml-bot.h"
#include "tiny-games.h"

#define N_SEEDS 12
#define TYPED(type, name) "<territory type=\"" type "\">" name "</territory>"
#define NO_SPOILS                                                                                  \
  {                                                                                                \
    .spoils = ML_SPOILS_NONE                                                                       \
  }

/* Player 1 is a bot, and the others only pile their troops on their last territory. */
typedef struct
{
  const char *name;
  TinyGame game;
  /* The bot's first attack, such as "A>B" or "A*B". With a choice of two, the other is a mirror
   * image but for the rule. */
  const char *attack;
  /* Or the owners after @n_turns of the bot, where ? is anyone. */
  const char *owners;
  guint n_turns;
} Puzzle;

static const Puzzle puzzles[] = {
  { "bonus", { "1:5 0:2 0:2 2:1", "A-B A-C", BONUS ("Z", 3, "[AC]", "") }, "A>C" },
  { "set-of-two",
    { "1:9 0:2 0:2 0:2 0:2 2:1", "A-B B-C A-D D-E", BONUS ("Z", 4, "[DE]", "") },
    "A>D" },
  { "any-two",
    { "1:5 0:2 0:2 0:2 2:1", "A-B A-C", BONUS ("Z", 3, "[ACD]", "<required>2</required>") },
    "A>C" },
  { "mandatory",
    { "1:5 0:2 0:2 2:1", "A-B A-C",
      BONUS ("Z", 3, "[AB]" TYPED ("mandatory", "C"), "<required>2</required>") },
    "A>C" },
  { "tier",
    { "1:5 0:2 0:2 2:1", "A-B A-C",
      "<continent><name>Z</name><bonuses><bonus required=\"1\">1</bonus><bonus required=\"2\">4</bonus></bonuses>"
      "<components>[AC]</components></continent>" },
    "A>C" },
  { "nested",
    { "1:9 0:2 0:2 0:2 2:1", "A-B A-C C-D",
      BONUS ("Y", 0, "[CD]", "") BONUS ("Z", 5, "[A]<continent>Y</continent>", "") },
    "A>C" },
  { "multiplier",
    { "1:5 0:2 0:2 2:1", "A-B A-C",
      BONUS ("Z",
             3,
             "[A]<territory type=\"multiplier\" factor=\"3\">C</territory>",
             "<required>1</required>") },
    "A>C" },
  { "override",
    { "1:5 0:2 0:2 2:1", "A-B A-C",
      BONUS ("X", 4, "[A]", "")
          BONUS ("Y", 5, "[AB]", "<overrides><override>X</override></overrides>")
              BONUS ("Z", 3, "[AC]", "") },
    "A>C" },
  { "blocker",
    { "1:30 0:1 0:3 2:1", "A-B A-C", BONUS ("Z", 5, "[A]" TYPED ("blocker", "B"), "") },
    NULL,
    "10?2",
    3 },
  { "round-a-blocker",
    { "1:30 0:1 0:3 0:1 2:1", "A-B A-C B-D C-D",
      BONUS ("Z", 5, "[AD]" TYPED ("blocker", "B"), "")
          BONUS ("Y", 3, "[A]" TYPED ("blocker", "B"), "") },
    NULL,
    "10112",
    1 },
  { "penalty",
    { "1:30 0:1 0:3 2:1", "A-B A-C", BONUS ("Y", 6, "[A]", "") BONUS ("Z", -4, "[B]", "") },
    NULL,
    "10?2",
    3 },
  { "autodeploy", { "1:5 0:2 0:2+3 2:1", "A-B A-C" }, "A>C" },
  { "decay", { "1:5 0:2-3 0:2 2:1", "A-B A-C" }, "A>C" },
  { "one-way", { "1:9 0:2 0:2 0:1 2:1", "A-B A-C D>B C>D", BONUS ("Z", 5, "[D]", "") }, "A>C" },
  { "condition",
    { "1:20 0:2 0:2 0:2 2:1", "A-B A-C A>D?C", BONUS ("Z", 6, "[D]", ""), NO_SPOILS },
    NULL,
    "1?112",
    2 },
  { "closed-way-to-rival", { "1:30 0:9 2:1", "A-B A>C?B", NULL, NO_SPOILS }, NULL, "111", 3 },
  { "break", { "1:5 2:2 2:2 2:1", "A-B A-C", BONUS ("Z", 5, "[CD]", "") }, "A>C" },
  { "bombard", { "1:5 2:2 2:2 2:1", "A-B A*C", BONUS ("Z", 5, "[CD]", "") }, "A*C" },
  { "bombard-for-a-card", { "1:9 0:1 2:1", "A*B" }, "A*B" },
  { "toll", { "1:30 0:4k 0:2 2:1", "A-B B-C", BONUS ("Z", 5, "[C]", "") }, NULL, "1?12", 1 },
  { "no-toll-for-nothing",
    { "1:12 0:4k 0:90 2:1", "A-B B-C", BONUS ("Z", 5, "[C]", ""), NO_SPOILS },
    NULL,
    "1002",
    1 },
  { "toll-in-trench",
    { "1:30 0:4k 0:2 2:1", "A-B B-C", BONUS ("Z", 5, "[C]", ""), { .is_trench = TRUE } },
    NULL,
    "1?12",
    1 },
  { "save-up",
    { "1:1 1:1 1:1 0:20 2:1",
      "A-B B-C C-D",
      BONUS ("Z", 8, "[D]", ""),
      { .reinforce = ML_REINFORCE_NONE } },
    NULL,
    "11112",
    16 },
  { "objective",
    { "1:5 0:2 0:2 2:1", "A-B A-C", GOAL ("objective", "[AC]", 2) BONUS ("Z", 3, "[AB]", "") },
    "A>C" },
  { "stop-objective",
    { "1:3 0:1 2:5 2:1", "A-B A-C", GOAL ("objective", "[CD]", 2) BONUS ("Z", 5, "[AB]", "") },
    "A>C" },
  { "losing-condition",
    { "1:9 2:1 2:3 2:9", "A-B A-C", GOAL ("requirement", "[AC]", 1) BONUS ("Z", 3, "[AB]", "") },
    "A>C" },
  { "elimination",
    { "1:30 0:1 2:3 2:3", "A-B A-C C-D", BONUS ("Z", 3, "[AB]", "") },
    NULL,
    "1?11",
    1 },
  { "spare-teammate",
    { "1:30 3:1 2:9 4:1 2:1", "A-B A-C", BONUS ("Z", 9, "[AB]", ""), { 4, .team_size = 2 } },
    NULL,
    "13142",
    2 },
  { "march-to-the-front",
    { "1:60 1:1 1:1 2:20",
      "A-B B-C C-D",
      NULL,
      { .spoils = ML_SPOILS_NONE, .reinforce = ML_REINFORCE_ADJACENT } },
    NULL,
    "1111",
    3 },
};

static void
pile_up (MlMatch *match)
{
  guint last = match->map->n_territories - 1;

  while (ml_match_get_owner (match, last) != match->player)
    last--;
  g_assert_true (ml_match_play (
      match, &(MlMatchMove){ ML_MOVE_DEPLOY, .to = last, .troops = match->reserve }));
  g_assert_true (ml_match_play (match, &(MlMatchMove){ ML_MOVE_END_TURN }));
}

static char *
name_first_attack (GArray *moves)
{
  ML_FOR_EACH (const MlMatchMove, move, moves)
    if (move->kind == ML_MOVE_ASSAULT || move->kind == ML_MOVE_BOMBARD)
      return g_strdup_printf ("%c%c%c", 'A' + move->from, move->kind == ML_MOVE_ASSAULT ? '>' : '*',
                              'A' + move->to);
  return g_strdup ("none");
}

static void
solve (const Puzzle *puzzle, MlBotStyle style, guint seed)
{
  g_autoptr (MlMatch) match = start_tiny_game (&puzzle->game, seed);
  g_autoptr (MlBot) bot = ml_bot_new (match);
  g_autoptr (GArray) moves = ml_array_new (MlMatchMove);
  g_autofree char *attack = NULL;

  ml_match_record (match, moves);
  for (guint left = MAX (1, puzzle->n_turns); left > 0 && match->phase != ML_PHASE_OVER;)
    if (match->player != 1)
      pile_up (match);
    else
      {
        ml_bot_play_turn (bot, match, style);
        left--;
      }

  attack = name_first_attack (moves);
  if (puzzle->attack != NULL ? !g_str_equal (attack, puzzle->attack)
                             : !g_pattern_match_simple (puzzle->owners, list_owners (match)))
    g_test_fail_printf ("%s with seed %u begins with %s and reaches %s",
                        ml_bot_style_get_name (style), seed, attack, list_owners (match));
}

static void
test_puzzle (gconstpointer puzzle)
{
  for (MlBotStyle style = 0; style < ML_N_STRONG_STYLES; style++)
    for (guint seed = 0; seed < N_SEEDS; seed++)
      solve (puzzle, style, seed);
}

/* Of two like territories on a front, the troops go to the one that the game hangs on. */
static void
test_guards_requirement (void)
{
  for (MlBotStyle style = 0; style < ML_N_STRONG_STYLES; style++)
    {
      g_autoptr (MlMatch) match = start_tiny_game (
          &(TinyGame){ "1:2 1:2 2:6 2:6 2:1", "A-C B-D", GOAL ("requirement", "[BE]", 1) }, style);
      g_autoptr (MlBot) bot = ml_bot_new (match);

      ml_bot_play_turn (bot, match, style);
      g_assert_cmpint (match->troops[SLOT ('B')], ==, 5);
    }
}

static void
test_supplies_teammate (void)
{
  for (MlBotStyle style = 0; style < ML_N_STRONG_STYLES; style++)
    {
      g_autoptr (MlMatch) match = start_tiny_game (
          &(TinyGame){ "1:9 3:1 2:9 4:1", "A-B B-C", NULL, { 4, .team_size = 2 } }, style);
      g_autoptr (MlBot) bot = ml_bot_new (match);

      ml_bot_play_turn (bot, match, style);
      g_assert_cmpint (match->troops[SLOT ('B')], ==, 1 + 3 + 8);
    }
}

static void
test_nukes_only_rivals (void)
{
  for (MlBotStyle style = 0; style < ML_N_STRONG_STYLES; style++)
    {
      g_autoptr (MlMatch) match = start_tiny_game (
          &(TinyGame){ "1:20 2:9 2:9 2:9 2:1", "", NULL, { .spoils = ML_SPOILS_NUCLEAR } }, style);
      g_autoptr (MlBot) bot = ml_bot_new (match);

      give_cards (match, 1, "ABCD");
      match->phase = ML_PHASE_TRADE;
      ml_bot_play_turn (bot, match, style);
      g_assert_cmpstr (list_owners (match), ==, "10002");
    }
}

static void
test_ties_are_random (void)
{
  for (MlBotStyle style = 0; style < ML_N_BOT_STYLES; style++)
    {
      guint n_first = 0;

      for (guint seed = 0; seed < 200; seed++)
        {
          g_autoptr (MlMatch) match =
              start_tiny_game (&(TinyGame){ "1:5 0:2 0:2 2:1", "A-B A-C",
                                            BONUS ("Y", 2, "[B]", "") BONUS ("Z", 2, "[C]", "") },
                               seed);
          g_autoptr (MlBot) bot = ml_bot_new (match);
          g_autoptr (GArray) moves = ml_array_new (MlMatchMove);
          g_autofree char *attack = NULL;

          ml_match_record (match, moves);
          ml_bot_play_turn (bot, match, style);
          attack = name_first_attack (moves);
          n_first += g_str_equal (attack, "A>B");
        }
      g_assert_cmpfloat_with_epsilon (n_first, 100, 28);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autofree char *path = g_strconcat ("/bots/", puzzles[i].name, NULL);

      g_test_add_data_func (path, &puzzles[i], test_puzzle);
    }
  g_test_add_func ("/bots/guards-requirement", test_guards_requirement);
  g_test_add_func ("/bots/supplies-teammate", test_supplies_teammate);
  g_test_add_func ("/bots/nukes-only-rivals", test_nukes_only_rivals);
  g_test_add_func ("/bots/ties-are-random", test_ties_are_random);
  return g_test_run ();
}
