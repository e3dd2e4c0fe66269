#include "config.h"

#include "imaging/pixels/ml-gradients.h"

/* Sobel's operator on the channel that @at points into. */
static inline MlGradient
sobel (const guint8 *at, gssize row)
{
  const gssize column = sizeof (MlRgb);
  int falling = at[row + column] - at[-row - column];
  int rising = at[column - row] - at[row - column];

  return (MlGradient){ falling + rising + 2 * (at[column] - at[-column]),
                       falling - rising + 2 * (at[row] - at[-row]) };
}

static inline MlGradient
steeper (MlGradient a, MlGradient b)
{
  return ml_gradient_get_energy (a) >= ml_gradient_get_energy (b) ? a : b;
}

MlGradient *
ml_raster_compute_gradients (const MlRaster *raster)
{
  MlGradient *gradients = g_new0 (MlGradient, ml_raster_get_area (raster));
  gssize row = raster->width * sizeof (MlRgb);

  for (int y = 1; y < raster->height - 1; y++)
    for (int i = y * raster->width + 1; i < (y + 1) * raster->width - 1; i++)
      {
        const guint8 *at = (const guint8 *) (raster->pixels + i);

        gradients[i] =
            steeper (sobel (at + 1, row), steeper (sobel (at, row), sobel (at + 2, row)));
      }
  return gradients;
}
