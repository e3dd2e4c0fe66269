#pragma once

#include "imaging/circles/ml-circles.h"
#include "imaging/fitting/ml-transform.h"

G_BEGIN_DECLS

/* Gives each of @points, once transformed, the circle that it is near, and no circle to two of
 * them. If @transform leaves many without one, and another scale and shift brings the whole pattern
 * onto the circles, that one is used. @transform is updated to the best fit.
 *
 * Returns an index into @circles, or -1, for each point. */
int *ml_pair_with_circles (GArray *points, GArray *circles, MlTransform *transform);

G_END_DECLS
