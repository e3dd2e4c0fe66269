#pragma once

#include "imaging/circles/ml-circles.h"
#include "imaging/pixels/ml-gradients.h"

G_BEGIN_DECLS

/* Adds to @guesses, a GArray of MlCircle, the points that many edges face from a distance of
 * @min_radius up to, but not including, @max_radius. */
void ml_vote_for_circles (const MlRaster *raster,
                          GArray *edges,
                          int min_radius,
                          int max_radius,
                          GArray *guesses);

/* The pixels at the crest of an edge, for ml_vote_for_circles(). */
GArray *ml_list_voting_edges (const MlRaster *raster, const MlGradient *gradients);

G_END_DECLS
