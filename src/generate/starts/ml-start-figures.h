#pragma once

#include "generate/starts/ml-start-graph.h"

G_BEGIN_DECLS

/* How fair a starting position is. */
typedef struct
{
  guint steps_to_rival; /* or ML_START_UNREACHABLE */
  int bonus_tenths;     /* within ML_START_BONUS_REACH steps */
} MlStartFigures;

/* The MlStartFigures of each of the map's positions, however they were made. */
GArray *ml_map_measure_starts (MlMap *map);

/* A translated phrase such as "3 steps to a rival, bonus 4.5 in reach". */
char *ml_start_figures_describe (const MlStartFigures *figures);

G_END_DECLS
