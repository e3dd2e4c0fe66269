#pragma once

#include "games/conquer/compare/ml-comparison.h"
#include "render/ml-scene.h"

G_BEGIN_DECLS

/* Marks @only, or with NULL every difference, over a scene of the newer version's @sheet. What is
 * new has a plus, and what is gone a minus and dashes, so that they read without colour. */
void ml_comparison_draw (const MlComparison *self,
                         const MlDifference *only,
                         MlScene *scene,
                         MlId sheet,
                         cairo_t *cr,
                         double zoom);

/* The ids of the newer version's territories that show @difference, each once. */
GArray *ml_comparison_list_places (const MlComparison *self, const MlDifference *difference);

G_END_DECLS
