/* The recorded game, its log and fog, and the picking of moves. */

#include "config.h"

#include <string.h>

#include "games/conquer/balance/ml-bot-match.h"
#include "games/conquer/record/ml-log-words.h"
#include "games/conquer/record/ml-picker-words.h"
#include "games/conquer/record/ml-record-looks.h"
#include "ml-test.h"

#define TERRITORY(name, rest) "<territory><name>" name "</name>" rest "</territory>"
#define BORDERS(a, b) "<borders><border>" a "</border><border>" b "</border></borders>"

/* Ash, Beech, Cedar, Damson and Elm in a row. Elm also bombards Ash. */
static const char row_xml[] = "<map>" TERRITORY ("Ash", "<borders><border>Beech</border></borders>")
    TERRITORY ("Beech", BORDERS ("Ash", "Cedar")) TERRITORY ("Cedar", BORDERS ("Beech", "Damson"))
        TERRITORY ("Damson", BORDERS ("Cedar", "Elm"))
            TERRITORY ("Elm",
                       "<borders><border>Damson</border></borders>"
                       "<bombardments><bombardment>Ash</bombardment></bombardments>") "</map>";

enum
{
  ASH,
  BEECH,
  CEDAR,
  DAMSON,
  ELM,
};

static MlPlayMap *
compile (MlMap *map)
{
  g_autoptr (MlMap) own = map;
  g_autoptr (MlRulebook) rules = ml_rulebook_new (own);

  return ml_play_map_new (rules);
}

/* @owners has a digit for each territory. */
static MlRecord *
start_row (const char *owners, MlPlayers people, gboolean has_fog)
{
  g_autoptr (MlPlayMap) map = compile (ml_test_read_xml (row_xml));
  g_autoptr (MlDrop) holding = ml_drop_new (map->rules, ML_MAX_PLAYERS);

  for (guint slot = 0; owners[slot] != '\0'; slot++)
    ml_drop_give (holding, slot, owners[slot] - '0');
  return ml_record_new (map, &(MlRecordSetup){ { 2 }, people, .has_fog = has_fog }, holding);
}

static void
let_bots_think (MlRecord *record)
{
  g_autoptr (MlBotMoves) moves = ml_bot_moves_new (record);

  ml_bot_moves_compute (moves, NULL);
  ml_record_add_bot_moves (record, moves);
  ml_record_seek (record, G_MAXUINT);
}

static char *
write_log (const MlRecord *record)
{
  GString *text = g_string_new (NULL);
  MlSight sight = ml_record_get_sight (record);

  for (guint i = 0; i < ml_log_count (record->log, record->position); i++)
    if (ml_log_entry_is_seen (ml_log_get (record->log, i), sight))
      {
        g_autofree char *line =
            ml_log_entry_describe (ml_log_get (record->log, i), record->match, sight);

        g_string_append_printf (text, "%s\n", line);
      }
  return g_string_free (text, FALSE);
}

/* The numbers on the map, with their code letters. */
static char *
write_board (const MlRecord *record)
{
  MlMap *map = record->match->map->rules->map;
  g_autoptr (GArray) looks = ml_record_make_looks (record, map, ML_DROP_LETTERS);
  GString *text = g_string_new (NULL);

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    g_string_append_printf (text, "%s ", g_array_index (looks, MlLook, place->id).text);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
assert_same_match (const MlMatch *a, const MlMatch *b)
{
  gsize n = a->map->n_territories;

  g_assert_cmpuint (a->n_moves, ==, b->n_moves);
  g_assert_cmpuint (a->winner, ==, b->winner);
  g_assert_cmpmem (a->troops, n * sizeof (int), b->troops, n * sizeof (int));
  g_assert_cmpmem (a->holdings->owner, n, b->holdings->owner, n);
}

static void
test_replay_is_the_game_of_the_run (void)
{
  g_autoptr (MlPlayMap) map = compile (ml_test_load_map ("cases/every-rule.xml"));

  for (guint seed = 0; seed < 10; seed++)
    {
      MlBotMatch game = { { 3, seed % ML_N_SPOILS, seed / 2, .round_limit = 20 },
                          { 0, ML_BOT_RAIDER, ML_BOT_BEST, ML_BOT_PLAIN },
                          seed };
      MlRecordSetup setup = { game.settings, .seed = seed };
      g_autoptr (MlMatch) match = ml_match_new (map, &game.settings);
      g_autoptr (MlBot) bot = ml_bot_new (match);
      g_autoptr (MlRecord) record = NULL;

      memcpy (setup.styles, game.styles, sizeof setup.styles);
      record = ml_record_new (map, &setup, NULL);
      while (record->match->phase != ML_PHASE_OVER)
        let_bots_think (record);
      ml_bot_match_play (&game, match, bot);
      assert_same_match (record->match, match);
    }
}

/* Picks whatever the cursor comes to. Every move that results must be legal. */
static void
pick_at_random (MlRecord *record, MlRandom *random)
{
  g_autoptr (MlMovePicker) picker =
      ml_move_picker_new (record->match, ml_record_get_last_move (record));
  MlMatchMove move = { ML_MOVE_END_TURN };

  if (ml_random_below (random, 6) == 0)
    ml_move_picker_switch_task (picker);
  if (!ml_move_picker_get_trade (picker, &move))
    do
      {
        move = (MlMatchMove){ ML_MOVE_END_TURN };
        ml_move_picker_aim_at_next (picker, ml_random_below (random, 2) ? 1 : -1);
        ml_move_picker_set_troops (picker, (int) ml_random_below (random, 9));
      }
    while (picker->cursor != ML_NO_SLOT
           && !ml_move_picker_pick (picker, picker->cursor, ml_random_below (random, 4), &move));
  g_assert_true (ml_record_play (record, &move));
}

/* A record that has gone back and forth equals one that made its moves straight. */
static void
test_going_back (void)
{
  g_autoptr (MlPlayMap) map = compile (ml_test_load_map ("cases/every-rule.xml"));

  for (guint seed = 0; seed < 10; seed++)
    {
      MlRecordSetup setup = { { 4, seed / 2, seed % ML_N_REINFORCE_RULES, seed % 3 == 0, seed % 3 },
                              ML_ALL_PLAYERS (4),
                              .has_fog = TRUE,
                              .seed = seed };
      g_autoptr (MlRecord) record = ml_record_new (map, &setup, NULL);
      g_autoptr (MlRecord) straight = ml_record_new (map, &setup, NULL);
      g_autofree char *log = NULL;
      MlRandom random = ml_random_seed (seed, 0);

      for (guint i = 0; i < 600; i++)
        if (record->match->phase == ML_PHASE_OVER || ml_random_below (&random, 40) == 0)
          ml_record_seek (record, record->position - MIN (record->position, 1 + i % 20));
        else
          pick_at_random (record, &random);

      for (guint i = 0; i < record->position; i++)
        g_assert_true (ml_record_play (straight, &g_array_index (record->moves, MlMatchMove, i)));
      assert_same_match (record->match, straight->match);
      ml_record_hand_over (record);
      ml_record_hand_over (straight);
      log = write_log (straight);
      assert_text (write_log (record), log);
    }
}

static void
deploy_singly (MlRecord *record, guint until)
{
  while (record->position < until)
    g_assert_true (ml_record_play (
        record,
        record->match->reserve == 0
            ? &(MlMatchMove){ ML_MOVE_END_TURN }
            : &(MlMatchMove){ ML_MOVE_DEPLOY, .to = record->match->player - 1, .troops = 1 }));
}

static void
test_long_game (void)
{
  g_autoptr (MlPlayMap) map =
      compile (ml_test_read_xml ("<map><minreinforcement>50</minreinforcement>" TERRITORY ("A", "")
                                     TERRITORY ("B", "") "</map>"));
  g_autoptr (MlDrop) holding = ml_drop_new (map->rules, 2);
  g_autoptr (MlRecord) record = NULL;

  ml_drop_give (holding, 0, 1);
  ml_drop_give (holding, 1, 2);
  record = ml_record_new (map, &(MlRecordSetup){ { 2 }, ML_ALL_PLAYERS (2) }, holding);
  deploy_singly (record, 100 * 102);
  ml_record_seek (record, 50 * 102);
  assert_text (write_board (record), "r2503 g2503");
  deploy_singly (record, ML_MAX_ROUNDS * 102);
  assert_text (ml_match_describe_ending (record->match),
               "Nobody wins: no player has a way to a rival, so the game is given up.");

  ml_record_seek (record, 102);
  ml_record_seek (record, 150 * 102 + 1);
  assert_text (write_board (record), "r7504 g7503");
  g_assert_cmpuint (ml_record_find_turn_start (record), ==, 15300);
}

static void
test_fog (void)
{
  g_autoptr (MlRecord) record = start_row ("10222", ML_ALL_PLAYERS (2), TRUE);
  g_autofree char *log = NULL;

  g_assert_true (ml_record_awaits_handover (record));
  assert_text (write_board (record), "? ? ? ? ?");
  ml_record_hand_over (record);
  assert_text (write_board (record), "r3 n3 ? ? ?");
  g_assert_cmpint (ml_record_get_figures (record, 1).troops, ==, 3);
  g_assert_cmpint (ml_record_get_figures (record, 2).troops, ==, ML_HIDDEN_FIGURE);
  g_assert_null (ml_record_explain_income (record, 2));

  ml_record_play (record, &(MlMatchMove){ ML_MOVE_DEPLOY, .to = ASH, .troops = 3 });
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_END_TURN });
  assert_text (write_log (record), "");
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_DEPLOY, .to = ELM, .troops = 3 });
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_BOMBARD, ELM, ASH, ML_ROLL_ONCE });
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_REINFORCE, CEDAR, DAMSON, 1 });
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_END_TURN });
  g_assert_cmpuint (ml_record_get_open_hand (record), ==, 0);

  ml_record_hand_over (record);
  log = write_log (record);
  g_assert_true (g_pattern_match_simple ("Round 1: Red receives 3 troops\n"
                                         "Red deploys 3 troops on Ash.\n"
                                         "Round 1: Green\n"
                                         "Green bombards Ash from ?. Green loses ?, Red ?.\n"
                                         "Round 2: Red receives 3 troops\n",
                                         log));
  g_assert_nonnull (strstr (log, "from ?."));
}

static void
test_picking (void)
{
  g_autoptr (MlRecord) record = start_row ("20211", ML_PLAYER_BIT (1), FALSE);
  g_autoptr (MlMovePicker) deploying = ml_move_picker_new (record->match, NULL);
  g_autoptr (MlMovePicker) picker = NULL;
  MlMatchMove move;

  ml_move_picker_point_at (deploying, ELM);
  assert_text (ml_move_picker_describe_aim (deploying, ml_move_picker_get_aim (deploying)),
               "Elm (3 + 3)");
  ml_move_picker_point_at (deploying, ASH);
  g_assert_cmpuint (ml_move_picker_get_aim (deploying), ==, deploying->cursor);
  g_assert_false (ml_move_picker_pick (deploying, ASH, 0, &move));
  g_assert_true (ml_move_picker_pick (deploying, ELM, 0, &move));
  ml_record_play (record, &move);

  picker = ml_move_picker_new (record->match, &move);
  assert_text (ml_move_picker_describe_aim (picker, picker->cursor),
               "Elm (6) → Ash (3)\nTo the end: 77% to win, 2.2 lost on average");
  g_assert_true (ml_move_picker_pick (picker, ASH, 0, &move));
  g_assert_cmpint (move.kind, ==, ML_MOVE_BOMBARD);
  g_assert_false (ml_move_picker_join (picker, ELM, BEECH, 0, &move));
  g_assert_true (ml_move_picker_join (picker, DAMSON, CEDAR, ML_PICK_ONE, &move));
  g_assert_true (move.kind == ML_MOVE_ASSAULT && move.troops == ML_ROLL_ONCE);
  g_assert_true (ml_move_picker_join (picker, ELM, DAMSON, 0, &move));
  g_assert_true (move.kind == ML_MOVE_REINFORCE && move.troops == 5);

  /* Taking a move back passes over those of the bots, and so does making it again. */
  ml_record_play (record, &(MlMatchMove){ ML_MOVE_END_TURN });
  let_bots_think (record);
  ml_record_seek (record, ml_record_find_decision (record));
  g_assert_cmpuint (record->position, ==, 1);
  ml_record_redo (record);
  g_assert_false (ml_record_has_moves_ahead (record));
}

static void
test_cut_off (void)
{
  g_autoptr (MlPlayMap) map =
      compile (ml_test_read_xml ("<map>" TERRITORY ("Ash", "") TERRITORY ("Beech", "") "</map>"));
  g_autoptr (MlRecord) record =
      ml_record_new (map, &(MlRecordSetup){ { 2 }, ML_PLAYER_BIT (1) }, NULL);
  g_autoptr (MlMovePicker) picker = NULL;

  ml_record_play (record,
                  &(MlMatchMove){ ML_MOVE_DEPLOY,
                                  .to = ml_match_get_owner (record->match, ASH) == 1 ? ASH : BEECH,
                                  .troops = 3 });
  picker = ml_move_picker_new (record->match, NULL);
  assert_text (ml_move_picker_instruct (picker),
               "You are cut off: no way leads from your territories to a rival.");
}

static void
test_empty_start (void)
{
  g_autoptr (MlRecord) record = start_row ("11300", ML_PLAYER_BIT (1), TRUE);

  assert_text (write_log (record),
               "Green starts with nothing, and is out.\n"
               "The game cannot begin: fewer than two sides start with a territory.\n");
  assert_text (write_board (record), "r3 r3 n3 n3 n3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/replay-is-the-game-of-the-run", test_replay_is_the_game_of_the_run);
  g_test_add_func ("/record/going-back", test_going_back);
  g_test_add_func ("/record/long-game", test_long_game);
  g_test_add_func ("/record/fog", test_fog);
  g_test_add_func ("/record/picking", test_picking);
  g_test_add_func ("/record/cut-off", test_cut_off);
  g_test_add_func ("/record/empty-start", test_empty_start);
  return g_test_run ();
}
