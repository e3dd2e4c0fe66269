#pragma once

#include "generate/terrain/ml-land-raster.h"

G_BEGIN_DECLS

/* How many of @count territories each piece of land gets. @pieces and @sizes are as from
 * ml_chart_find_pieces(). Pieces that get none become forest. */
guint *ml_shares_allot (MlChart *chart, const int *pieces, GArray *sizes, guint count);

G_END_DECLS
