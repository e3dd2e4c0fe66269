#include "config.h"

#include <glib/gi18n.h>

#include "checks/ml-board-checks.h"
#include "games/battleland/ml-battleland.h"

static const MlCheck hexside_below = { "hexside-below", ML_LEVEL_WARNING,
                                       N_ ("Hexsides on the lower hex") };
static const MlCheck blocked_start = { "blocked-start", ML_LEVEL_WARNING,
                                       N_ ("Start hexes that are impassable") };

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
}
