/* Chooses colours greedily: the first on offer that is unlike all those in use, or else the one
 * least like any. Likeness is by the "redmean" distance, which is cheap and near to what one sees.
 */

#include "config.h"

#include "model/ml-palette.h"

#include <math.h>

/* Colours this far apart are told apart at a glance. Black and white are 765 apart. */
#define DISTINCT 100

static const guint32 further_colours[] = {
  0x8C1D40, 0x1A3E9C, 0x2B6B1F, 0xFFF7C2, 0xFF2BD6, 0x5E3A1A,
  0xB9C8FF, 0x5B1A8C, 0x00FF2A, 0x77767B, 0xB8FFD9, 0x8A8000,
};

#define N_COLOURS G_N_ELEMENTS (((MlPalette *) NULL)->likeness)
#define N_FIRST_COLOURS (N_COLOURS - G_N_ELEMENTS (further_colours))

static MlColour
get_offered (gsize index)
{
  return index < N_FIRST_COLOURS ? ml_colour_from_palette (index)
                                 : ML_COLOUR_RGB (further_colours[index - N_FIRST_COLOURS]);
}

static double
get_distance (MlColour a, MlColour b)
{
  double mean_red = ((a >> 16 & 0xFF) + (b >> 16 & 0xFF)) / 510.0;
  double red = (double) (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
  double green = (double) (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
  double blue = (double) (a & 0xFF) - (b & 0xFF);

  return sqrt ((2 + mean_red) * red * red + 4 * green * green + (3 - mean_red) * blue * blue);
}

void
ml_palette_avoid (MlPalette *self, MlColour colour)
{
  for (gsize i = 0; i < N_COLOURS; i++)
    self->likeness[i] =
        fmax (self->likeness[i], 1 - get_distance (get_offered (i), colour) / DISTINCT);
}

static gsize
find_best (const MlPalette *self)
{
  gsize best = 0;

  for (gsize i = 1; i < N_COLOURS; i++)
    if (self->likeness[i] < self->likeness[best])
      best = i;
  return best;
}

gboolean
ml_palette_is_spent (const MlPalette *self)
{
  return self->likeness[find_best (self)] == 1;
}

MlColour
ml_palette_take (MlPalette *self)
{
  gsize best = find_best (self);

  if (self->likeness[best] == 1)
    return get_offered (self->n_repeated++ % N_COLOURS);

  ml_palette_avoid (self, get_offered (best));
  return get_offered (best);
}
