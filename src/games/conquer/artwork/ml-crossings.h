#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Fills the layout's routes, barriers and arrows: wherever the borders are not simply those of
 * the shapes. */
void ml_crossings_find (MlLayout *layout);

/* How many cells each cell is from the nearest route or arrow, and from the nearest barrier. */
float *ml_crossings_measure_routes (const MlLayout *layout);
float *ml_crossings_measure_barriers (const MlLayout *layout);

/* Mountains are left to the landscape, where they stand among the trees. */
void ml_crossings_paint (const MlLayout *layout, cairo_t *cr);

G_END_DECLS
