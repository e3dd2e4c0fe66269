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
