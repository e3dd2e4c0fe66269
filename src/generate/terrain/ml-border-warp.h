#pragma once

#include "base/ml-random.h"
#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* Makes the straight borders between @count territories wind, and leaves each in one piece.
 * @radius is that of a typical territory, in cells. */
void ml_warp_borders (MlGrid grid, guint16 *labels, guint count, double radius, MlRandom *random);

G_END_DECLS
