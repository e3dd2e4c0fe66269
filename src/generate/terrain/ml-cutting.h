#pragma once

#include "generate/terrain/ml-land-raster.h"

G_BEGIN_DECLS

/* Cuts the raster's land into @count connected territories of similar size, and returns each cell's
 * label: 0, or the territory's number from 1. Islets too small for one are left out. NULL when
 * there is too little land. */
guint16 *ml_cutting_cut (MlLandRaster *raster, guint count, MlRandom *random);

G_END_DECLS
