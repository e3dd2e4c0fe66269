#include "config.h"

#include "games/battleland/ml-battleland-to-conquer.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-board-checks.h"
#include "games/battleland/ml-hex-patches.h"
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
  MlHexWays ways;
  MlEdit *edit;
  MlId territories[ML_N_HEXES];
} Making;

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
close_uphill_ways (const MlHexBoard *board, MlHexWays *ways)
{
  ML_FOR_EACH_HEX (hex, ways->open)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      {
        int below = ml_hex_get_neighbour (hex, side);

        if (below < 0 || !(ways->from[below] & ML_HEX_BIT (hex))
            || !slopes_down (board, hex, side, below))
          continue;
        ways->from[below] &= ~ML_HEX_BIT (hex);
        if (!(ml_hex_ways_reach (ways, below, ways->open) & ML_HEX_BIT (hex)))
          ways->from[below] |= ML_HEX_BIT (hex);
      }
}

static void
add_territories (Making *making)
{
  ML_FOR_EACH_HEX (hex, making->ways.open)
    {
      const MlItem *territory =
          ml_edit_add (making->edit, &ml_territory_class, ml_hex_get_label (hex));

      making->territories[hex] = territory->id;
      ml_edit_set_terrain_tag (making->edit, territory->id,
                               ml_hex_terrains[making->battleland->board.hexes[hex].terrain].label);
    }

  ML_FOR_EACH_HEX (hex, making->ways.open)
    ML_FOR_EACH_HEX (other, making->ways.from[hex])
      ml_edit_set_link (making->edit, making->territories[hex], making->territories[other],
                        ML_LINK_BORDER, TRUE);
}

static int
suggest_bonus (MlMap *map, MlId continent)
{
  g_autoptr (MlFigures) figures = ml_figures_new (map);

  return ml_figures_measure (figures, continent).suggested_bonus;
}

static void
add_continents (Making *making)
{
  g_autoptr (GArray) patches = ml_hex_board_list_patches (&making->battleland->board);
  MlMap *map = ml_edit_get_map (making->edit);

  ML_FOR_EACH (const MlHexPatch, patch, patches)
    {
      g_autofree char *name = ml_map_make_unique_name (map, ML_KIND_GROUP, patch->name);
      MlContinent *continent = ml_edit_add (making->edit, &ml_continent_class, name);

      continent->group.colour = patch->colour;
      ML_FOR_EACH_HEX (hex, patch->hexes)
        ml_edit_set_member (making->edit, continent->group.item.id, making->territories[hex], TRUE);
      continent->bonus = ML_NUMBER (suggest_bonus (map, continent->group.item.id));
    }
}

/* An entry that is partly blocked has the same troops on fewer hexes. */
static void
add_position (Making *making, MlHexSet entry)
{
  MlGroup *position = ml_edit_add (making->edit, &ml_position_class, NULL);
  guint troops = ML_DEFAULT_TROOPS * ml_hex_set_count (entry);
  guint hexes_left = ml_hex_set_count (entry & making->ways.open);

  ML_FOR_EACH_HEX (hex, entry & making->ways.open)
    {
      MlMember member = { .ref = ML_REF (making->territories[hex], ML_KIND_PLACE) };
      guint share = troops / MAX (hexes_left, 1);

      if (share != ML_DEFAULT_TROOPS)
        member.amount = ML_NUMBER (share);
      g_array_append_val (position->members, member);
      troops -= share;
      hexes_left--;
    }
}

static MlGround
choose_ground (MlHexTerrain terrain)
{
  switch (terrain)
    {
    case ML_HEX_TREE:
      return ML_GROUND_FOREST;
    case ML_HEX_BOG:
      return ML_GROUND_BOG;
    case ML_HEX_LAKE:
      return ML_GROUND_SEA;
    case ML_HEX_VOLCANO:
    case ML_HEX_STONE:
      return ML_GROUND_ROCK;
    default:
      return ML_GROUND_LAND;
    }
}

static void
draw_pictures (Making *making, MlNotices *notices)
{
  MlGrid grid = { ML_HEX_BOARD_SIZE.width * CELLS_PER_SIDE + 2 * MARGIN_CELLS,
                  ML_HEX_BOARD_SIZE.height * CELLS_PER_SIDE + 2 * MARGIN_CELLS };
  g_autofree guint16 *territories = g_new0 (guint16, (gsize) grid.width * grid.height);
  g_autofree guint8 *ground = g_new0 (guint8, (gsize) grid.width * grid.height);
  const MlBattleland *battleland = making->battleland;
  MlArtwork artwork = { grid,
                        territories,
                        ground,
                        ML_GROUND_BLANK,
                        ML_BARRIER_CLIFF,
                        battleland->item.name,
                        battleland->subtitle };

  for (int y = 0, cell = 0; y < (int) grid.height; y++)
    for (int x = 0; x < (int) grid.width; x++, cell++)
      {
        int hex = ml_hex_at_point ((MlPoint){ (x + 0.5 - MARGIN_CELLS) / CELLS_PER_SIDE,
                                              (y + 0.5 - MARGIN_CELLS) / CELLS_PER_SIDE });

        ground[cell] =
            hex >= 0 ? choose_ground (battleland->board.hexes[hex].terrain) : ML_GROUND_BLANK;
        if (hex >= 0 && making->territories[hex] != 0)
          territories[cell] = 1 + ml_hex_set_count (making->ways.open & (ML_HEX_BIT (hex) - 1));
      }
  ml_artwork_draw (&artwork, making->edit, NULL, notices);
}

/* They were asked for, so the checks need not ask about each. */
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
  Making making = { ml_map_get_battleland (battleland) };
  MlMap *map;

  making.ways = ml_hex_board_get_ways (&making.battleland->board);
  if (making.ways.open == 0)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The board has no open hex to make a territory of."));
      return NULL;
    }
  if (ml_hex_ways_are_split (&making.ways))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0,
                    _ ("The board is split: some open hexes cannot be reached from the others."));
  if (one_way_slopes)
    close_uphill_ways (&making.battleland->board, &making.ways);

  map = ml_conquer_map_new ();
  making.edit = ml_edit_begin (map, "");
  add_territories (&making);
  accept_one_way_borders (making.edit);
  add_continents (&making);
  for (guint entry = 0; entry < ML_N_HEX_ENTRIES; entry++)
    if (ml_hex_get_entry (entry) & making.ways.open)
      add_position (&making, ml_hex_get_entry (entry));
  draw_pictures (&making, notices);
  ml_edit_commit (making.edit);
  ml_edit_free (making.edit);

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
