#pragma once

#include "imaging/pixels/ml-raster.h"

G_BEGIN_DECLS

/* The slope of the colour channel that changes most, so that an edge between two hues of equal
 * brightness counts. A sharp step of N levels has the length ML_GRADIENT_UNIT * N. */
typedef struct
{
  gint16 x, y;
} MlGradient;

#define ML_GRADIENT_UNIT 4

/* One for each pixel; zero along the frame. */
MlGradient *ml_raster_compute_gradients (const MlRaster *raster);

static inline int
ml_gradient_get_energy (MlGradient gradient)
{
  return gradient.x * gradient.x + gradient.y * gradient.y;
}

/* The height, in levels, of the step that would give this slope. */
static inline float
ml_gradient_get_step (MlGradient gradient)
{
  return sqrtf (ml_gradient_get_energy (gradient)) / ML_GRADIENT_UNIT;
}

G_END_DECLS
