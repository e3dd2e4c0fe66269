#pragma once

#include "generate/artwork/ml-scene.h"

G_BEGIN_DECLS

/* Fills the scene's routes, barriers and arrows: wherever the borders are not simply those of
 * the shapes. */
void ml_crossings_find (MlScene *scene);

/* How many cells each cell is from the nearest route or arrow, and from the nearest barrier. */
float *ml_crossings_measure_routes (const MlScene *scene);
float *ml_crossings_measure_barriers (const MlScene *scene);

/* Mountains are left to the landscape, where they stand among the trees. */
void ml_crossings_paint (const MlScene *scene, cairo_t *cr);

G_END_DECLS
