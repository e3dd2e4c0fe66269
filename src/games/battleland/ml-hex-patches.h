#pragma once

#include "games/battleland/ml-hex-board.h"

G_BEGIN_DECLS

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
