#pragma once

#include "games/risk/ml-risk-board.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* The ways in which a board gets its areas. Each is the size of the board's picture. */

/* As Conquest does: all of one colour that is joined to a territory's point. */
void ml_risk_areas_flood (MlRiskBoard *board);

/* The regions of @map, whose places are the board's territories, with a disc round each territory
 * that has none. Adds the names of those to @discs. */
void ml_risk_areas_trace (MlRiskBoard *board, MlMap *map, GPtrArray *discs);

/* Whether this cell is drawn as outline. Of two neighbours that differ, the one with the lower
 * value is, so an area loses nothing along empty ground. */
gboolean ml_risk_areas_is_outline (const MlRiskAreas *areas, int x, int y);

/* Moves each territory's point to the nearest cell within its outline. Adds the names of the
 * territories that moved to @moved, and of those with no such cell to @hidden. */
void ml_risk_areas_move_points_inside (MlRiskBoard *board, GPtrArray *moved, GPtrArray *hidden);

G_END_DECLS
