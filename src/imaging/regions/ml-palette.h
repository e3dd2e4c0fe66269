#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* How common each colour is in some part of a picture: a histogram. */

#define ML_PALETTE_LEVELS 32
#define ML_PALETTE_SIZE (ML_PALETTE_LEVELS * ML_PALETTE_LEVELS * ML_PALETTE_LEVELS)

typedef struct
{
  float shares[ML_PALETTE_SIZE];
  double total;
} MlPalette;

static inline int
ml_palette_classify (MlRgb colour)
{
  const int step = 256 / ML_PALETTE_LEVELS;

  return (colour.r / step * ML_PALETTE_LEVELS + colour.g / step) * ML_PALETTE_LEVELS
         + colour.b / step;
}

static inline void
ml_palette_add (MlPalette *self, MlRgb colour, float weight)
{
  self->shares[ml_palette_classify (colour)] += weight;
  self->total += weight;
}

/* Turns the weights into shares of their total, or of @least_total if that is more. Each of the
 * @n_blurs spreads a colour further over those like it. */
void ml_palette_finish (MlPalette *self, double least_total, int n_blurs);

static inline float
ml_palette_get_share (const MlPalette *self, MlRgb colour)
{
  return self->shares[ml_palette_classify (colour)];
}

/* The level below which lies @share of what @counts holds. */
int ml_find_quantile (const guint counts[256], double share);

static inline void
ml_count_levels (guint levels[3][256], MlRgb colour)
{
  levels[0][colour.r]++;
  levels[1][colour.g]++;
  levels[2][colour.b]++;
}

/* Of those counted, channel by channel. */
MlRgb ml_find_median_colour (guint levels[3][256]);

G_END_DECLS
