#pragma once

#include "model/ml-value.h"

G_BEGIN_DECLS

/* A Colossus Battleland: 27 flat-topped hexes in six columns. A board is a plain value.
 *
 * Hexes are indexed by column and then downwards, which is the order of a file. Sides are numbered
 * clockwise from the top. */

#define ML_N_HEXES 27
#define ML_N_HEX_SIDES 6
#define ML_HEX_MAX_ELEVATION 3

typedef enum
{
  ML_HEX_PLAINS,
  ML_HEX_TOWER,
  ML_HEX_BRAMBLES,
  ML_HEX_SAND,
  ML_HEX_DRIFT,
  ML_HEX_SPRING,
  ML_HEX_TAR_PIT,
  ML_HEX_TREE,
  ML_HEX_BOG,
  ML_HEX_LAKE,
  ML_HEX_VOLCANO,
  ML_HEX_STONE,
  ML_N_HEX_TERRAINS,
} MlHexTerrain;

typedef enum
{
  ML_HEXSIDE_NONE,
  ML_HEXSIDE_CLIFF,
  ML_HEXSIDE_SLOPE,
  ML_HEXSIDE_WALL,
  ML_HEXSIDE_DUNE,
  ML_HEXSIDE_RIVER,
  ML_N_HEXSIDES,
} MlHexside;

/* A terrain or a hexside. */
typedef struct
{
  const char *name;  /* in files */
  const char *label; /* marked with N_() */
  char letter;
  gboolean blocks;
  MlColour colour;
} MlHazard;

extern const MlHazard ml_hex_terrains[ML_N_HEX_TERRAINS];
extern const MlHazard ml_hexsides[ML_N_HEXSIDES];

/* By name in any case, or by letter. -1 when there is none. */
int ml_hex_terrain_parse (const char *text);
int ml_hexside_parse (const char *text);

typedef struct
{
  guint8 terrain;
  guint8 elevation;
  guint8 sides[ML_N_HEX_SIDES]; /* by convention, the higher of two hexes records their side */
} MlHex;

/* A bit for each hex. */
typedef guint32 MlHexSet;

#define ML_HEX_BIT(hex) ((MlHexSet) 1 << (hex))
#define ML_HEX_SET_ALL (ML_HEX_BIT (ML_N_HEXES) - 1)
#define ML_N_HEX_ENTRIES 3

/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_HEX(hex, set)                                                                  \
  for (int hex = g_bit_nth_lsf (set, -1); hex >= 0; hex = g_bit_nth_lsf (set, hex))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct
{
  MlHex hexes[ML_N_HEXES];
  MlHexSet start_list; /* where the defender of a tower begins */
  gboolean is_tower;
} MlHexBoard;

/* Each of these gives -1 for what is off the board. */
int ml_hex_at (int x, int y);
int ml_hex_parse_label (const char *label);
int ml_hex_get_neighbour (int hex, int side);
int ml_hex_at_point (MlPoint point);

int ml_hex_get_x (int hex);
int ml_hex_get_y (int hex);
const char *ml_hex_get_label (int hex);

/* Points are in side lengths from the top left of the board. A side runs from the corner with its
 * own number to the next. */
#define ML_HEX_BOARD_SIZE ((MlSize){ 9.5, 6 * 1.7320508075688772 })
MlPoint ml_hex_get_centre (int hex);
MlPoint ml_hex_get_corner (int hex, int corner);
int ml_hex_find_nearest_side (int hex, MlPoint point);

static inline int
ml_hex_side_opposite (int side)
{
  return (side + 3) % ML_N_HEX_SIDES;
}

guint ml_hex_set_count (MlHexSet set);
MlHexSet ml_hex_set_surround (MlHexSet set);
/* The three-hex edges by which a defender enters: left, upper and lower. */
MlHexSet ml_hex_get_entry (guint index);

/* Who can walk where: for each hex, those that it leads to. */
typedef struct
{
  MlHexSet open;
  MlHexSet from[ML_N_HEXES];
} MlHexGraph;

MlHexGraph ml_hex_board_get_graph (const MlHexBoard *board);
MlHexSet ml_hex_graph_reach (const MlHexGraph *graph, int hex, MlHexSet within);
/* Whether some open hex cannot be reached from another. */
gboolean ml_hex_graph_is_split (const MlHexGraph *graph);

/* Records a hexside on @hex alone, taking any off its neighbour's side of the same edge. */
void ml_hex_board_set_side (MlHexBoard *board, int hex, int side, MlHexside hexside);

/* How far apart the colours of two patches are kept, by ml_brush_measure_contrast(). */
#define ML_HEX_PATCH_CONTRAST 70

/* Hexes of one terrain that make a continent. */
typedef struct
{
  MlHexSet hexes;
  char *name;
  MlColour colour;
} MlHexPatch;

/* The MlHexPatch of @board. Raised plains are a terrain of their own, a patch too large to hold is
 * cut up, and the lone hexes of a terrain make one patch between them. */
GArray *ml_hex_board_list_patches (const MlHexBoard *board);

G_END_DECLS
