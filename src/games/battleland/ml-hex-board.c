#include "config.h"

#include "games/battleland/ml-hex-board.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_COLUMNS 6
#define ROW_HEIGHT (ML_HEX_BOARD_SIZE.height / 6)

const MlHazard ml_hex_terrains[ML_N_HEX_TERRAINS] = {
  [ML_HEX_PLAINS] = { "Plains", N_ ("Plains"), 'p', FALSE, ML_COLOUR_RGB (0xB9C98A) },
  [ML_HEX_TOWER] = { "Tower", N_ ("Tower"), 'w', FALSE, ML_COLOUR_RGB (0xA9A6B4) },
  [ML_HEX_BRAMBLES] = { "Brambles", N_ ("Brambles"), 'r', FALSE, ML_COLOUR_RGB (0x6BA368) },
  [ML_HEX_SAND] = { "Sand", N_ ("Sand"), 's', FALSE, ML_COLOUR_RGB (0xEDBE72) },
  [ML_HEX_DRIFT] = { "Drift", N_ ("Drift"), 'd', FALSE, ML_COLOUR_RGB (0xCFE2F3) },
  [ML_HEX_SPRING] = { "Spring", N_ ("Spring"), 0, FALSE, ML_COLOUR_RGB (0x7FD1C7) },
  [ML_HEX_TAR_PIT] = { "TarPit", N_ ("Tar Pit"), 0, FALSE, ML_COLOUR_RGB (0x7D7285) },
  [ML_HEX_TREE] = { "Tree", N_ ("Tree"), 't', TRUE, ML_COLOUR_RGB (0x4A6B3C) },
  [ML_HEX_BOG] = { "Bog", N_ ("Bog"), 'o', TRUE, ML_COLOUR_RGB (0x66705A) },
  [ML_HEX_LAKE] = { "Lake", N_ ("Lake"), 'l', TRUE, ML_COLOUR_RGB (0x4F8FC4) },
  [ML_HEX_VOLCANO] = { "Volcano", N_ ("Volcano"), 'v', TRUE, ML_COLOUR_RGB (0xA23E30) },
  [ML_HEX_STONE] = { "Stone", N_ ("Stone"), 'n', TRUE, ML_COLOUR_RGB (0x5E5C64) },
};

const MlHazard ml_hexsides[ML_N_HEXSIDES] = {
  [ML_HEXSIDE_NONE] = { "Nothing", N_ ("Nothing"), 0, FALSE, 0 },
  [ML_HEXSIDE_CLIFF] = { "Cliff", N_ ("Cliff"), 'c', TRUE, ML_COLOUR_RGB (0x3A2A20) },
  [ML_HEXSIDE_SLOPE] = { "Slope", N_ ("Slope"), 's', FALSE, ML_COLOUR_RGB (0x6E5228) },
  [ML_HEXSIDE_WALL] = { "Wall", N_ ("Wall"), 'w', FALSE, ML_COLOUR_RGB (0x3D3846) },
  [ML_HEXSIDE_DUNE] = { "Dune", N_ ("Dune"), 'd', FALSE, ML_COLOUR_RGB (0x9C5A14) },
  [ML_HEXSIDE_RIVER] = { "River", N_ ("River"), 'r', FALSE, ML_COLOUR_RGB (0x1C71D8) },
};

static const char labels[ML_N_HEXES][3] = {
  "A3", "A2", "A1", "B4", "B3", "B2", "B1", "C5", "C4", "C3", "C2", "C1", "D6", "D5",
  "D4", "D3", "D2", "D1", "E5", "E4", "E3", "E2", "E1", "F4", "F3", "F2", "F1",
};

static const int first_hex[N_COLUMNS + 1] = { 0, 3, 7, 12, 18, 23, ML_N_HEXES };
static const int first_row[N_COLUMNS] = { 2, 1, 1, 0, 1, 1 };

static int
parse_hazard (const MlHazard *hazards, int count, const char *text)
{
  for (int i = 0; i < count; i++)
    if (g_ascii_strcasecmp (text, hazards[i].name) == 0
        || (text[0] != '\0' && text[1] == '\0' && g_ascii_tolower (text[0]) == hazards[i].letter))
      return i;
  return -1;
}

int
ml_hex_terrain_parse (const char *text)
{
  return parse_hazard (ml_hex_terrains, ML_N_HEX_TERRAINS, text);
}

int
ml_hexside_parse (const char *text)
{
  return parse_hazard (ml_hexsides, ML_N_HEXSIDES, text);
}

int
ml_hex_at (int x, int y)
{
  if (x < 0 || x >= N_COLUMNS || y < first_row[x]
      || y - first_row[x] >= first_hex[x + 1] - first_hex[x])
    return -1;
  return first_hex[x] + y - first_row[x];
}

int
ml_hex_parse_label (const char *label)
{
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (g_ascii_strcasecmp (label, labels[hex]) == 0)
      return hex;
  return -1;
}

int
ml_hex_get_x (int hex)
{
  return labels[hex][0] - 'A';
}

int
ml_hex_get_y (int hex)
{
  return hex - first_hex[ml_hex_get_x (hex)] + first_row[ml_hex_get_x (hex)];
}

const char *
ml_hex_get_label (int hex)
{
  return labels[hex];
}

/* Odd columns hang half a hex lower. */
int
ml_hex_get_neighbour (int hex, int side)
{
  static const int across[ML_N_HEX_SIDES] = { 0, 1, 1, 0, -1, -1 };
  static const int down[ML_N_HEX_SIDES] = { -1, -1, 0, 1, 0, -1 };
  int x = ml_hex_get_x (hex);

  return ml_hex_at (x + across[side],
                    ml_hex_get_y (hex) + down[side] + (across[side] != 0 && x % 2 == 1));
}

MlPoint
ml_hex_get_centre (int hex)
{
  int x = ml_hex_get_x (hex);

  return (MlPoint){ 1 + 1.5 * x, ROW_HEIGHT * (ml_hex_get_y (hex) + 0.5 * (x % 2)) };
}

MlPoint
ml_hex_get_corner (int hex, int corner)
{
  MlPoint centre = ml_hex_get_centre (hex);
  double angle = (corner - 0.5) * G_PI / 3;

  return (MlPoint){ centre.x + sin (angle), centre.y - cos (angle) };
}

int
ml_hex_find_nearest_side (int hex, MlPoint point)
{
  MlPoint centre = ml_hex_get_centre (hex);

  return (lround (atan2 (point.x - centre.x, centre.y - point.y) * 3 / G_PI) + ML_N_HEX_SIDES)
         % ML_N_HEX_SIDES;
}

int
ml_hex_at_point (MlPoint point)
{
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    {
      MlPoint centre = ml_hex_get_centre (hex);
      double up = fabs (point.y - centre.y) / ROW_HEIGHT;

      if (up <= 0.5 + 1e-9 && fabs (point.x - centre.x) + up <= 1 + 1e-9)
        return hex;
    }
  return -1;
}

guint
ml_hex_set_count (MlHexSet set)
{
  guint count = 0;

  for (; set != 0; set &= set - 1)
    count++;
  return count;
}

MlHexSet
ml_hex_set_surround (MlHexSet set)
{
  MlHexSet around = 0;

  ML_FOR_EACH_HEX (hex, set)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      {
        int neighbour = ml_hex_get_neighbour (hex, side);

        around |= neighbour >= 0 ? ML_HEX_BIT (neighbour) : 0;
      }
  return around & ~set;
}

MlHexSet
ml_hex_get_entry (guint index)
{
  static const char entries[ML_N_HEX_ENTRIES][3][3] = { { "A1", "A2", "A3" },
                                                        { "D6", "E5", "F4" },
                                                        { "D1", "E1", "F1" } };
  MlHexSet set = 0;

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    for (guint i = 0; i < 3; i++)
      if (g_str_equal (labels[hex], entries[index][i]))
        set |= ML_HEX_BIT (hex);
  return set;
}

MlHexGraph
ml_hex_board_get_graph (const MlHexBoard *board)
{
  MlHexGraph graph = { 0 };

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (!ml_hex_terrains[board->hexes[hex].terrain].blocks)
      graph.open |= ML_HEX_BIT (hex);

  ML_FOR_EACH_HEX (hex, graph.open)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      {
        int other = ml_hex_get_neighbour (hex, side);

        if (other >= 0 && !ml_hexsides[board->hexes[hex].sides[side]].blocks
            && !ml_hexsides[board->hexes[other].sides[ml_hex_side_opposite (side)]].blocks)
          graph.from[hex] |= ML_HEX_BIT (other) & graph.open;
      }
  return graph;
}

MlHexSet
ml_hex_graph_reach (const MlHexGraph *graph, int hex, MlHexSet within)
{
  MlHexSet reached = ML_HEX_BIT (hex);
  MlHexSet before = 0;

  while (reached != before)
    {
      before = reached;
      ML_FOR_EACH_HEX (each, before)
        reached |= graph->from[each] & within;
    }
  return reached;
}

gboolean
ml_hex_graph_is_split (const MlHexGraph *graph)
{
  ML_FOR_EACH_HEX (hex, graph->open)
    if (ml_hex_graph_reach (graph, hex, graph->open) != graph->open)
      return TRUE;
  return FALSE;
}

void
ml_hex_board_set_side (MlHexBoard *board, int hex, int side, MlHexside hexside)
{
  int other = ml_hex_get_neighbour (hex, side);

  board->hexes[hex].sides[side] = hexside;
  if (other >= 0)
    board->hexes[other].sides[ml_hex_side_opposite (side)] = ML_HEXSIDE_NONE;
}
