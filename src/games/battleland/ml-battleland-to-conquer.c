/* Makes a Conquer Club map of a board. Open hexes become territories, patches of one terrain
 * continents, and the defender's entries starting positions. */

#include "config.h"

#include "games/battleland/ml-battleland-to-conquer.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-board-checks.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-start-marks.h"
#include "games/conquer/play/ml-rulebook.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"

#define CELLS_PER_SIDE 32
#define MARGIN_CELLS 11

typedef struct
{
  const MlBattleland *battleland;
  MlHexGraph graph;
  MlEdit *edit;
  MlId territories[ML_N_HEXES];
} Converter;

static gboolean
slopes_down (const MlHexBoard *board, int hex, int side, int other)
{
  gboolean is_recorded_here = board->hexes[hex].sides[side] == ML_HEXSIDE_SLOPE;
  gboolean is_recorded_there =
      board->hexes[other].sides[ml_hex_side_opposite (side)] == ML_HEXSIDE_SLOPE;
  int drop = board->hexes[hex].elevation - board->hexes[other].elevation;

  return drop == 0 ? is_recorded_here && !is_recorded_there
                   : drop > 0 && (is_recorded_here || is_recorded_there);
}

static void
close_uphill_borders (const MlHexBoard *board, MlHexGraph *graph)
{
  ML_FOR_EACH_HEX (hex, graph->open)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      {
        int below = ml_hex_get_neighbour (hex, side);

        if (below < 0 || !(graph->from[below] & ML_HEX_BIT (hex))
            || !slopes_down (board, hex, side, below))
          continue;
        graph->from[below] &= ~ML_HEX_BIT (hex);
        if (!(ml_hex_graph_reach (graph, below, graph->open) & ML_HEX_BIT (hex)))
          graph->from[below] |= ML_HEX_BIT (hex);
      }
}

static void
add_territories (Converter *converter)
{
  ML_FOR_EACH_HEX (hex, converter->graph.open)
    {
      const MlItem *territory =
          ml_edit_add (converter->edit, &ml_territory_class, ml_hex_get_label (hex));

      converter->territories[hex] = territory->id;
      ml_edit_set_terrain_tag (
          converter->edit, territory->id,
          ml_hex_terrains[converter->battleland->board.hexes[hex].terrain].label);
    }

  ML_FOR_EACH_HEX (hex, converter->graph.open)
    ML_FOR_EACH_HEX (other, converter->graph.from[hex])
      ml_edit_set_link (converter->edit, converter->territories[hex], converter->territories[other],
                        ML_LINK_BORDER, TRUE);
}

static int
suggest_bonus (MlMap *map, MlId continent)
{
  g_autoptr (MlFigures) figures = ml_figures_new (map);

  return ml_figures_measure (figures, continent).suggested_bonus;
}

static void
add_continents (Converter *converter)
{
  g_autoptr (GArray) patches = ml_hex_board_list_patches (&converter->battleland->board);
  MlMap *map = ml_edit_get_map (converter->edit);

  ML_FOR_EACH (const MlHexPatch, patch, patches)
    {
      g_autofree char *name = ml_map_make_unique_name (map, ML_KIND_GROUP, patch->name);
      MlContinent *continent = ml_edit_add (converter->edit, &ml_continent_class, name);

      continent->group.colour = patch->colour;
      ML_FOR_EACH_HEX (hex, patch->hexes)
        ml_edit_set_member (converter->edit, continent->group.item.id, converter->territories[hex],
                            TRUE);
      continent->bonus = ML_NUMBER (suggest_bonus (map, continent->group.item.id));
    }
}

/* An entry that is partly blocked has the same troops on fewer hexes. */
static void
add_position (Converter *converter, MlHexSet entry)
{
  MlGroup *position = ml_edit_add (converter->edit, &ml_position_class, NULL);
  guint troops = ML_DEFAULT_TROOPS * ml_hex_set_count (entry);
  guint hexes_left = ml_hex_set_count (entry & converter->graph.open);

  ML_FOR_EACH_HEX (hex, entry & converter->graph.open)
    {
      MlMember member = { .ref = ML_REF (converter->territories[hex], ML_KIND_PLACE) };
      guint share = troops / MAX (hexes_left, 1);

      if (share != ML_DEFAULT_TROOPS)
        member.amount = ML_NUMBER (share);
      g_array_append_val (position->members, member);
      troops -= share;
      hexes_left--;
    }
}

/* An open hex is a territory, whose ground does not show. */
static const MlGround blocked_grounds[ML_N_HEX_TERRAINS] = {
  [ML_HEX_TREE] = ML_GROUND_FOREST,  [ML_HEX_BOG] = ML_GROUND_BOG,    [ML_HEX_LAKE] = ML_GROUND_SEA,
  [ML_HEX_VOLCANO] = ML_GROUND_ROCK, [ML_HEX_STONE] = ML_GROUND_ROCK,
};

/* A Battleland's titles have underscores for spaces. */
static char *
split_words (const char *title)
{
  return title != NULL ? g_strdelimit (g_strdup (title), "_", ' ') : NULL;
}

static void
draw_pictures (Converter *converter, MlNotices *notices)
{
  MlGrid grid = { ML_HEX_BOARD_SIZE.width * CELLS_PER_SIDE + 2 * MARGIN_CELLS,
                  ML_HEX_BOARD_SIZE.height * CELLS_PER_SIDE + 2 * MARGIN_CELLS };
  g_autofree guint16 *territories = g_new0 (guint16, ml_grid_count (grid));
  g_autofree guint8 *ground = g_new0 (guint8, ml_grid_count (grid));
  const MlBattleland *battleland = converter->battleland;
  g_autofree char *title = split_words (battleland->item.name);
  g_autofree char *subtitle = split_words (battleland->subtitle);
  MlArtwork artwork = { grid,  territories, ground, ML_GROUND_BLANK, ML_BARRIER_CLIFF,
                        title, subtitle };

  for (int y = 0, cell = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++, cell++)
      {
        int hex = ml_hex_at_point ((MlPoint){ (x + 0.5 - MARGIN_CELLS) / CELLS_PER_SIDE,
                                              (y + 0.5 - MARGIN_CELLS) / CELLS_PER_SIDE });

        ground[cell] =
            hex >= 0 ? blocked_grounds[battleland->board.hexes[hex].terrain] : ML_GROUND_BLANK;
        if (hex >= 0 && converter->territories[hex] != 0)
          territories[cell] = 1 + ml_hex_set_count (converter->graph.open & (ML_HEX_BIT (hex) - 1));
      }
  ml_artwork_draw (&artwork, converter->edit, NULL, notices);
}

/* The user asked for one-way slopes, so their warnings start as accepted. */
static void
accept_one_way_borders (MlEdit *edit)
{
  g_autoptr (MlProblems) problems = ml_problems_new (ml_edit_get_map (edit));
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  ml_find_one_way_links (problems, ML_LINK_BORDER);
  for (guint i = 0; i < ml_problems_count (problems); i++)
    g_ptr_array_add (found, (gpointer) ml_problems_get (problems, i));
  ml_edit_accept_problems (edit, found, TRUE);
}

MlMap *
ml_hex_map_new (MlMap *battleland, gboolean one_way_slopes, MlNotices *notices, GError **error)
{
  Converter converter = { ml_map_get_battleland (battleland) };
  MlMap *map;

  converter.graph = ml_hex_board_get_graph (&converter.battleland->board);
  if (converter.graph.open == 0)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The board has no open hex to make a territory of."));
      return NULL;
    }
  if (ml_hex_graph_is_split (&converter.graph))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0,
                    _ ("The board is split: some open hexes cannot be reached from the others."));
  if (one_way_slopes)
    close_uphill_borders (&converter.battleland->board, &converter.graph);

  map = ml_conquer_map_new ();
  converter.edit = ml_edit_begin (map, "");
  add_territories (&converter);
  accept_one_way_borders (converter.edit);
  add_continents (&converter);
  for (guint entry = 0; entry < ML_N_HEX_ENTRIES; entry++)
    if (ml_hex_get_entry (entry) & converter.graph.open)
      add_position (&converter, ml_hex_get_entry (entry));
  draw_pictures (&converter, notices);
  ml_edit_commit (converter.edit);
  ml_edit_free (converter.edit);

  ml_history_clear (ml_history_for_map (map));
  return map;
}

MlMap *
ml_battleland_to_conquer (MlMap *map, MlNotices *losses, GError **error)
{
  g_autoptr (GPtrArray) mistakes = ml_battleland_list_mistakes (ml_map_get_battleland (map));

  for (guint i = 0; i < mistakes->len; i++)
    {
      const MlHexMistake *mistake = mistakes->pdata[i];

      if (mistake->part == ML_HEX_PART_TERRAIN)
        ml_notices_add (losses, ML_LEVEL_WARNING, NULL, mistake->origin.line,
                        _ ("The terrain of %s is not understood, and becomes Plains."),
                        ml_hex_get_label (mistake->hex));
    }
  ml_notices_add (
      losses, ML_LEVEL_NOTE, NULL, 0,
      _ ("Slopes, walls, dunes and rivers become plain borders, and a start list is left out."));
  return ml_hex_map_new (map, FALSE, losses, error);
}
