#include "config.h"

#include <glib/gi18n.h>
#include <libxml/tree.h>
#include <string.h>

#include "checks/ml-board-checks.h"
#include "games/battleland/ml-battleland.h"
#include "model/ml-history.h"

/* The most creatures in a legion, which all start on hexes of the list. */
#define FULL_START_LIST 7

static const MlCheck hexside_below = { "hexside-below", ML_LEVEL_WARNING,
                                       N_ ("Hexsides on the lower hex") };
static const MlCheck blocked_start = { "blocked-start", ML_LEVEL_WARNING,
                                       N_ ("Start hexes that are impassable") };
static const MlCheck short_start_list = { "short-start-list", ML_LEVEL_WARNING,
                                          N_ ("Start lists that are too short") };
static const MlCheck title_form = { "title-form", ML_LEVEL_NOTE,
                                    N_ ("Titles that are not one word") };

static void
report_mistakes (MlProblems *problems, const MlBattleland *battleland)
{
  g_autoptr (GPtrArray) mistakes = ml_battleland_list_mistakes (battleland);

  for (guint i = 0; i < mistakes->len; i++)
    {
      const MlHexMistake *mistake = mistakes->pdata[i];
      MlId subject = mistake->part > ML_HEX_PART_TOWER
                         ? ml_map_get_hex_place (ml_problems_get_map (problems), mistake->hex)
                         : 0;

      ml_problems_add (problems, &ml_check_nonstandard_form, subject, mistake->origin, "%s",
                       mistake->message)
          ->is_about_text = TRUE;
    }
}

static MlHexSet
find_largest_part (const MlHexGraph *graph)
{
  MlHexSet largest = 0;

  ML_FOR_EACH_HEX (hex, graph->open)
    {
      MlHexSet part = ml_hex_graph_reach (graph, hex, graph->open);

      if (ml_hex_set_count (part) > ml_hex_set_count (largest))
        largest = part;
    }
  return largest;
}

static void
find_cut_off_parts (MlProblems *problems, const MlHexGraph *graph)
{
  MlHexSet rest = graph->open & ~find_largest_part (graph);

  ML_FOR_EACH_HEX (hex, rest)
    {
      ml_problems_add (
          problems, &ml_check_split_map, ml_map_get_hex_place (ml_problems_get_map (problems), hex),
          (MlOrigin){ 0 },
          _ ("Nobody can walk from %s to the main part of the board. Open a way, or close the hex."),
          ml_hex_get_label (hex));
      rest &= ~ml_hex_graph_reach (graph, hex, graph->open);
    }
}

/* A river is the same from both banks. The others face downhill. */
static gboolean
faces_uphill (const MlHexBoard *board, int hex, int side)
{
  int other = ml_hex_get_neighbour (hex, side);
  MlHexside hexside = board->hexes[hex].sides[side];

  return other >= 0 && hexside != ML_HEXSIDE_NONE && hexside != ML_HEXSIDE_RIVER
         && board->hexes[hex].elevation < board->hexes[other].elevation;
}

static void
move_hexsides_up (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlHexBoard board = ml_map_get_battleland (ml_edit_get_map (edit))->board;
  int hex = fix->number;

  for (int side = 0; side < ML_N_HEX_SIDES; side++)
    if (faces_uphill (&board, hex, side))
      ml_hex_board_set_side (&board, ml_hex_get_neighbour (hex, side), ml_hex_side_opposite (side),
                             board.hexes[hex].sides[side]);
  ml_edit_set_hex_board (edit, &board);
}

static void
find_hexsides_below (MlProblems *problems, const MlHexBoard *board, int hex)
{
  for (int side = 0; side < ML_N_HEX_SIDES; side++)
    if (faces_uphill (board, hex, side))
      {
        MlProblem *problem = ml_problems_add (
            problems, &hexside_below, ml_map_get_hex_place (ml_problems_get_map (problems), hex),
            (MlOrigin){ 0 },
            _ ("%s has a hexside towards %s, which is higher. Colossus expects it on the higher hex."),
            ml_hex_get_label (hex), ml_hex_get_label (ml_hex_get_neighbour (hex, side)));

        ml_problem_offer (problem, (MlFix){ move_hexsides_up, _ ("Move Uphill"), .number = hex });
        return;
      }
}

static void
drop_start (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlHexBoard board = ml_map_get_battleland (ml_edit_get_map (edit))->board;

  board.start_list &= ~ML_HEX_BIT (fix->number);
  ml_edit_set_hex_board (edit, &board);
}

static void
report_blocked_start (MlProblems *problems, int hex)
{
  MlProblem *problem = ml_problems_add (
      problems, &blocked_start, ml_map_get_hex_place (ml_problems_get_map (problems), hex),
      (MlOrigin){ 0 }, _ ("%s is in the start list, but only natives can stand there."),
      ml_hex_get_label (hex));

  ml_problem_offer (problem, (MlFix){ drop_start, _ ("Take off the List"), .number = hex });
}

/* NULL unless there is a list, and it is short. */
static char *
describe_short_start_list (const MlHexBoard *board)
{
  guint count = ml_hex_set_count (board->start_list);

  if (count == 0 || count >= FULL_START_LIST)
    return NULL;
  return g_strdup_printf (
      ngettext ("The start list has %u hex, and a full legion needs seven to stand on.",
                "The start list has %u hexes, and a full legion needs seven to stand on.", count),
      count);
}

/* Adds the open hex that touches most of the list, until there are enough. */
static void
fill_start_list (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlHexBoard board = ml_map_get_battleland (ml_edit_get_map (edit))->board;
  MlHexSet unused = ml_hex_board_get_graph (&board).open & ~board.start_list;

  while (unused != 0 && ml_hex_set_count (board.start_list) < FULL_START_LIST)
    {
      MlHexSet best = 0;
      guint most = 0;

      ML_FOR_EACH_HEX (hex, unused)
        {
          guint touched =
              ml_hex_set_count (ml_hex_set_surround (ML_HEX_BIT (hex)) & board.start_list);

          if (best == 0 || touched > most)
            {
              best = ML_HEX_BIT (hex);
              most = touched;
            }
        }
      board.start_list |= best;
      unused &= ~best;
    }
  ml_edit_set_hex_board (edit, &board);
}

static void
check_start_list (MlProblems *problems, const MlBattleland *battleland)
{
  g_autofree char *message = describe_short_start_list (&battleland->board);

  if (message != NULL)
    ml_problem_offer (ml_problems_add (problems, &short_start_list, battleland->item.id,
                                       battleland->item.origin, "%s", message),
                      (MlFix){ fill_start_list, _ ("Add the Nearest Hexes") });
}

static gboolean
is_token (const char *text)
{
  return xmlValidateNMToken ((const xmlChar *) text, FALSE) == 0;
}

/* @title as an XML name token: its words, with underscores between them. */
static char *
make_token (const char *title)
{
  GString *token = g_string_new (NULL);
  gboolean has_gap = FALSE;

  for (const char *at = title; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *character = g_utf8_substring (at, 0, 1);

      if (is_token (character))
        g_string_append_printf (token, "%s%s", has_gap && token->len > 0 ? "_" : "", character);
      has_gap = !is_token (character);
    }
  return g_string_free (token, FALSE);
}

static void
join_title_words (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  const MlBattleland *battleland = ml_map_get_battleland (ml_edit_get_map (edit));
  g_autofree char *title = make_token (battleland->item.name);
  g_autofree char *subtitle = make_token (battleland->subtitle);

  ml_edit_set_battleland_titles (edit, *title != '\0' ? title : "Battleland", subtitle);
}

static void
check_titles (MlProblems *problems, const MlBattleland *battleland)
{
  if (!is_token (battleland->item.name)
      || (battleland->subtitle != NULL && !is_token (battleland->subtitle)))
    ml_problem_offer (
        ml_problems_add (
            problems, &title_form, battleland->item.id, battleland->item.origin,
            _ ("Colossus’s DTD wants one word for the title and one for a subtitle, though the game itself takes any text.")),
        (MlFix){ join_title_words, _ ("Join with Underscores") });
}

/* As a token, unless that would lose more than its spaces and the "!" of "Randomized!". */
static char *
respell (const char *title)
{
  g_autofree char *joined = g_strdelimit (g_strdup (title != NULL ? title : ""), " ", '_');

  if (g_str_has_suffix (joined, "!"))
    joined[strlen (joined) - 1] = '\0';
  return g_strdup (is_token (joined) ? joined : title);
}

static gboolean
has_message (gconstpointer notice, gconstpointer message)
{
  return g_str_equal (((const MlNotice *) notice)->message, message);
}

void
ml_battleland_finish (MlMap *map, MlNotices *notices)
{
  const MlBattleland *battleland = ml_map_get_battleland (map);
  g_autofree char *message = describe_short_start_list (&battleland->board);
  g_autofree char *title = respell (battleland->item.name);
  g_autofree char *subtitle = respell (battleland->subtitle);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  /* Many boards may be rolled from one script. */
  if (message != NULL && !g_ptr_array_find_with_equal_func (notices, message, has_message, NULL))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0, "%s", message);
  ml_edit_set_battleland_titles (edit, title, subtitle);
  ml_edit_commit (edit);
  ml_history_clear (ml_history_for_map (map));
}

void
ml_battleland_check (MlProblems *problems, const MlCheckOptions *options)
{
  const MlBattleland *battleland = ml_map_get_battleland (ml_problems_get_map (problems));
  MlHexGraph graph = ml_hex_board_get_graph (&battleland->board);

  report_mistakes (problems, battleland);
  find_cut_off_parts (problems, &graph);
  ML_FOR_EACH_HEX (hex, ML_HEX_SET_ALL)
    find_hexsides_below (problems, &battleland->board, hex);
  ML_FOR_EACH_HEX (hex, battleland->board.start_list & ~graph.open)
    report_blocked_start (problems, hex);
  check_start_list (problems, battleland);
  check_titles (problems, battleland);
}
