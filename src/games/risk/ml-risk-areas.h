#pragma once

#include "games/risk/ml-risk-board.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* The ways in which a board gets its areas. Each is the size of the board's picture. */

/* As Conquest does: all of one colour that is joined to a country's point. */
void ml_risk_areas_flood (MlRiskBoard *board);

/* The regions of @map, whose places are the board's countries, with a disc round each country that
 * has none. Adds the names of those to @discs. */
void ml_risk_areas_trace (MlRiskBoard *board, MlMap *map, GPtrArray *discs);

/* Whether an outline takes this cell. One is needed wherever two cells differ. It goes to the
 * lesser, which leaves an area beside empty ground whole. */
gboolean ml_risk_areas_is_outline (const MlRiskAreas *areas, int x, int y);

/* Moves each country's point to the nearest cell within its outline. Adds the names of the
 * countries that moved to @moved, and of those with no such cell to @hidden. */
void ml_risk_areas_settle_points (MlRiskBoard *board, GPtrArray *moved, GPtrArray *hidden);

G_END_DECLS
