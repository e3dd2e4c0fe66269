#pragma once

#include "games/risk/ml-risk-board.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* The ways in which a board gets its areas. Each is the size of the board's picture. */

/* As Conquest does: all of one colour that is joined to a territory's point. */
void ml_risk_areas_flood (MlRiskBoard *board);

/* Empty ones, for the two functions that follow to add to. */
void ml_risk_areas_start (MlRiskBoard *board);

/* Gives each territory that has no region yet the free cells of its place in @regions, which may be
 * NULL. The places of @map are the board's territories. Those that get @min_cells now have a
 * region: returns how many they are, and adds them to @names if that is set. */
guint ml_risk_areas_add_regions (MlRiskBoard *board,
                                 MlMap *map,
                                 const MlRegions *regions,
                                 guint min_cells,
                                 GPtrArray *names);

/* A disc round each territory that has no region, which is added to @names. @wide ones reach to
 * their neighbours. */
void ml_risk_areas_add_discs (MlRiskBoard *board, gboolean wide, GPtrArray *names);

/* Whether this cell is drawn as outline. Of two neighbours that differ, the one with the lower
 * value is, so an area loses nothing along empty ground. */
gboolean ml_risk_areas_is_outline (const MlRiskAreas *areas, int x, int y);

/* Moves each territory's point to the nearest cell within its outline. Adds the names of the
 * territories that moved to @moved, and of those with no such cell to @hidden. */
void ml_risk_areas_move_points_inside (MlRiskBoard *board, GPtrArray *moved, GPtrArray *hidden);

G_END_DECLS
