#pragma once

#include "games/risk/ml-risk-board.h"
#include "io/ml-output.h"

G_BEGIN_DECLS

/* The board for a Conquer Club map. It has a picture and areas, every country is placed and in a
 * continent, and every neighbour is known. Names are as @spell has them, and differ by more than
 * case. All that this takes is added to @losses. */
MlRiskBoard *ml_risk_export (MlMap *map, MlRiskSpelling spell, MlNotices *losses);

/* The name, in UTF-8, of a file beside @map_file: its stem as @spell has it, then @suffix. */
char *ml_risk_name_file (GFile *map_file, MlRiskSpelling spell, const char *suffix);
void ml_risk_add_file (MlOutput *output, GFile *map_file, const char *name, GBytes *content);

G_END_DECLS
