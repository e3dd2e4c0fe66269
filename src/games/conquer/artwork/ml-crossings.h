#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Fills the tableau's routes, barriers and arrows: wherever the borders are not simply those of
 * the shapes. */
void ml_crossings_find (MlTableau *tableau);

/* How many cells each cell is from the nearest route or arrow, and from the nearest barrier. */
float *ml_crossings_measure_routes (const MlTableau *tableau);
float *ml_crossings_measure_barriers (const MlTableau *tableau);

/* Mountains are left to the landscape, where they stand among the trees. */
void ml_crossings_paint (const MlTableau *tableau, cairo_t *cr);

G_END_DECLS
