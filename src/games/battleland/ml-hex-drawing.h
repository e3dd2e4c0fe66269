#pragma once

#include <cairo.h>

#include "games/battleland/ml-hex-board.h"

G_BEGIN_DECLS

/* A board as it is edited. Terrain is named and each hexside has a shape of its own, so nothing
 * depends on colour. @scale is the length of a side in pixels. */
void ml_hex_board_draw (const MlHexBoard *board, cairo_t *cr, double scale);

/* Makes the outline of @hex the current path. */
void ml_hex_trace (cairo_t *cr, int hex, double scale);

void ml_hex_terrain_draw_sample (MlHexTerrain terrain, cairo_t *cr, MlPoint centre, double scale);

G_END_DECLS
