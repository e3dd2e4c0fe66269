#include "config.h"

#include "imaging/regions/ml-palette.h"

static void
blur_channel (MlPalette *self, int stride)
{
  g_autofree float *before = g_memdup2 (self->shares, sizeof self->shares);

  for (int i = 0; i < ML_PALETTE_SIZE; i++)
    if (i / stride % ML_PALETTE_LEVELS > 0)
      {
        float flow = (before[i] - before[i - stride]) / 4;

        self->shares[i] -= flow;
        self->shares[i - stride] += flow;
      }
}

void
ml_palette_finish (MlPalette *self, double least_total, int n_blurs)
{
  for (int i = 0; i < ML_PALETTE_SIZE; i++)
    self->shares[i] /= MAX (self->total, least_total);
  while (n_blurs-- > 0)
    for (int stride = 1; stride < ML_PALETTE_SIZE; stride *= ML_PALETTE_LEVELS)
      blur_channel (self, stride);
}

int
ml_find_quantile (const guint counts[256], double share)
{
  double left = 0;
  int level = 0;

  for (int i = 0; i < 256; i++)
    left += share * counts[i];
  while (level < 255 && left > counts[level])
    left -= counts[level++];
  return level;
}

MlRgb
ml_find_median_colour (guint levels[3][256])
{
  return (MlRgb){ ml_find_quantile (levels[0], 0.5), ml_find_quantile (levels[1], 0.5),
                  ml_find_quantile (levels[2], 0.5) };
}
