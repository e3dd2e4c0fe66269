#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* Adds to @guesses, a GArray of MlCircle, the points that many edges face from a distance of
 * @min_radius up to, but not including, @max_radius. */
void ml_hough_find_centres (const MlRaster *raster,
                            GArray *edges,
                            int min_radius,
                            int max_radius,
                            GArray *guesses);

/* The pixels where an edge is steepest, for ml_hough_find_centres(). */
GArray *ml_hough_list_edges (const MlRaster *raster, const MlGradient *gradients);

G_END_DECLS
