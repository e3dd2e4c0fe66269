/* Sea is whatever belongs to no territory: water, frame, legend. It is found by histogram
 * back-projection: its colours are those that are commoner far from the seeds than beside them. */

#include "config.h"

#include "imaging/regions/ml-partition.h"

#define LEVELS 16
#define N_COLOURS (LEVELS * LEVELS * LEVELS)
/* In spacings of a seed. */
#define INNER_REACH 0.25
#define OUTER_REACH 1.0
/* A colour is sea when it is this many times commoner far away. */
#define SEA_ODDS 2
/* Colours rarer than this are no sea, wherever they are. */
#define RARE_SHARE 1e-4
/* Wide enough to close over outlines and letters. */
#define BLUR_RADIUS 2

static int
classify (MlRgb colour)
{
  return (colour.r / LEVELS * LEVELS + colour.g / LEVELS) * LEVELS + colour.b / LEVELS;
}

/* Blurs the histogram along one channel. */
static void
spread (double *shares, int stride)
{
  g_autofree double *before = g_memdup2 (shares, sizeof (double[N_COLOURS]));

  for (int i = 0; i < N_COLOURS; i++)
    if (i / stride % LEVELS > 0)
      {
        double flow = (before[i] - before[i - stride]) / 8;

        shares[i] -= flow;
        shares[i - stride] += flow;
      }
}

static double *
smooth (double *shares)
{
  for (int stride = 1; stride < N_COLOURS; stride *= LEVELS)
    spread (shares, stride);
  return shares;
}

/* Every seed has the same weight, however large its territory. */
static double *
count_near_colours (const MlPartition *self)
{
  double *shares = g_new0 (double, (gsize) N_COLOURS);

  for (const MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    {
      double radius =
          seed->is_enclosed ? 3 : MAX (INNER_REACH * seed->spacing, seed->circle_radius);

      ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, radius)
        shares[classify (self->raster->pixels[pixel])] +=
            1 / (G_PI * radius * radius * self->n_seeds);
    }
  return smooth (shares);
}

static double *
count_far_colours (const MlPartition *self)
{
  int area = ml_raster_get_area (self->raster), n_far = 0;
  g_autofree guint8 *is_near = g_new0 (guint8, area);
  double *shares = g_new0 (double, (gsize) N_COLOURS);

  for (const MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, OUTER_REACH * seed->spacing)
      is_near[pixel] = TRUE;

  for (int i = 0; i < area; i++)
    if (!is_near[i] && self->owners[i] == 0)
      {
        shares[classify (self->raster->pixels[i])]++;
        n_far++;
      }
  /* The lower bound keeps a few far corners from counting as a sea. */
  for (int i = 0; i < N_COLOURS; i++)
    shares[i] /= MAX (n_far, area / 50.0);
  return smooth (shares);
}

void
ml_partition_find_sea (MlPartition *self)
{
  int area = ml_raster_get_area (self->raster);
  g_autofree double *near_shares = count_near_colours (self);
  g_autofree double *far_shares = count_far_colours (self);
  g_autofree float *odds = g_new (float, area);

  for (int i = 0; i < area; i++)
    {
      int colour = classify (self->raster->pixels[i]);

      odds[i] =
          far_shares[colour] / (far_shares[colour] + SEA_ODDS * near_shares[colour] + RARE_SHARE);
    }
  ml_raster_blur_values (self->raster, odds, BLUR_RADIUS);
  for (int i = 0; i < area; i++)
    self->is_sea[i] = odds[i] > 0.5 && self->owners[i] == 0;
}
