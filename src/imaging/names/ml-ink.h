#pragma once

#include "imaging/grid/ml-grid.h"
#include "imaging/ml-raster.h"

G_BEGIN_DECLS

typedef enum
{
  ML_INK_ISLANDS,   /* only strokes that join nothing large, so no borders or routes */
  ML_INK_STROKES,   /* every thin stroke, so also a letter that touches a border */
  ML_INK_HAIRLINES, /* only the thinnest, so not the ground that shows between outlined letters */
  ML_N_INK_LAYERS
} MlInkLayer;

/* How far each pixel stands out from the ground as part of a light stroke, or of a dark one. */
typedef struct
{
  const MlRaster *raster;
  MlGrid grid;
  gboolean is_light;
  guint8 *layers[ML_N_INK_LAYERS];
} MlInk;

/* The rims of @circles, which are in the picture's pixels, do not count as strokes. */
MlInk *ml_ink_new (const MlRaster *raster, gboolean is_light, GArray *circles);
void ml_ink_free (MlInk *self);

/* Interpolates smoothly between the pixels, whose centres are at +0.5. */
float ml_ink_sample (const MlInk *self, MlInkLayer layer, MlPoint point);

/* For each pixel, the most ink in the square that reaches @radius from it. */
guint8 *ml_ink_find_peaks (const MlInk *self, MlInkLayer layer, int radius);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlInk, ml_ink_free)

G_END_DECLS
