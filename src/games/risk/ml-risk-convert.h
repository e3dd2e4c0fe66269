#pragma once

#include "base/ml-notices.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/risk/ml-risk-board.h"
#include "io/ml-output.h"

G_BEGIN_DECLS

/* The Conquer Club map for a board, with both pictures. Repeated names in @board get numbers. */
MlMap *ml_risk_import (MlRiskBoard *board, MlNotices *notices);

/* The board for a Conquer Club map. It has a picture and areas, every territory is placed and in a
 * continent, and every neighbour is known. Names are as @filter gives them, and differ by more than
 * case. With @guesses_areas, a territory without a region gets one from the picture rather than a
 * small disc. Whatever had to be changed or left out is added to @losses. */
MlRiskBoard *
ml_risk_export (MlMap *map, MlRiskNameFilter filter, gboolean guesses_areas, MlNotices *losses);

/* Lists the rules of a Conquer Club map that neither game has, apart from those of continents. */
void ml_risk_list_lost_rules (MlMap *map, MlNotices *losses);

/* The name, in UTF-8, of a file beside @map_file: its stem as @filter gives it, then @suffix. */
char *ml_risk_name_file (GFile *map_file, MlRiskNameFilter filter, const char *suffix);
void ml_risk_add_file (MlOutput *output, GFile *map_file, const char *name, GBytes *content);

G_END_DECLS
