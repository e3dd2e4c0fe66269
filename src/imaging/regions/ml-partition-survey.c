/* Takes the measurements that the later stages share. The ground is a median filter: the median
 * of three neighbours, and then of three such medians farther apart, along rows and then columns.
 * Clutter is where edges lie thicker than an outline could make them. */

#include "config.h"

#include "imaging/regions/ml-palette.h"
#include "imaging/regions/ml-partition.h"

/* The ground lacks whatever is no wider than this. */
#define THIN 5
#define CLUTTER_RADIUS 4
#define CLUTTER_SHARE 0.66
#define CLUTTER_FRINGE 2
/* A seed's colour is read from a ring this wide round its circle. */
#define RING_WIDTH 9

static inline guint8
choose_middle (guint8 a, guint8 b, guint8 c)
{
  guint8 low = MIN (a, b), high = MAX (a, b);

  return CLAMP (c, low, high);
}

static void
filter_line (MlRgb *pixels, int count, gssize stride, int gap, MlRgb *copy)
{
  for (int i = 0; i < count; i++)
    copy[i] = pixels[i * stride];
  for (int i = 0; i < count; i++)
    {
      MlRgb a = copy[MAX (i - gap, 0)], b = copy[i], c = copy[MIN (i + gap, count - 1)];

      pixels[i * stride] = (MlRgb){ choose_middle (a.r, b.r, c.r), choose_middle (a.g, b.g, c.g),
                                    choose_middle (a.b, b.b, c.b) };
    }
}

static MlRgb *
find_ground (const MlRaster *raster)
{
  MlRgb *ground = g_memdup2 (raster->pixels, ml_raster_get_area (raster) * sizeof (MlRgb));
  g_autofree MlRgb *copy = g_new (MlRgb, MAX (raster->width, raster->height));

  for (int gap = 1; gap <= THIN; gap += THIN - 1)
    {
      for (gssize y = 0; y < raster->height; y++)
        filter_line (ground + y * raster->width, raster->width, 1, gap, copy);
      for (int x = 0; x < raster->width; x++)
        filter_line (ground + x, raster->height, raster->width, gap, copy);
    }
  return ground;
}

/* Letters take up much of the room round a seed, so the grain is that of the calmer part. */
static void
measure_seeds (MlPartition *self)
{
  guint steps[256] = { 0 };

  for (MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    {
      guint levels[3][256] = { 0 };
      double radius = seed->circle_radius + MIN (RING_WIDTH, seed->spacing / 5);

      ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, radius)
        ml_count_levels (levels, self->ground[pixel]);
      seed->colour = ml_find_median_colour (levels);
      ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, seed->spacing / 2)
        if (ml_point_distance (ml_raster_get_centre (self->raster, pixel), seed->point)
            > seed->circle_radius + ML_CIRCLE_FRINGE)
          steps[self->steps[pixel]]++;
    }
  self->grain = ml_find_quantile (steps, 0.35);
}

static void
mark_clutter (MlPartition *self)
{
  int area = ml_raster_get_area (self->raster);
  g_autofree float *density = g_new0 (float, area);

  for (int i = 0; i < area; i++)
    density[i] = self->steps[i] > 14 + 3 * self->grain;
  ml_raster_blur_values (self->raster, density, CLUTTER_RADIUS);
  for (int i = 0; i < area; i++)
    density[i] = density[i] > CLUTTER_SHARE;
  ml_raster_blur_values (self->raster, density, CLUTTER_FRINGE);
  for (int i = 0; i < area; i++)
    if (density[i] > 0.15)
      self->marks[i] |= ML_MARK_CLUTTER;
}

void
ml_partition_survey (MlPartition *self)
{
  int area = ml_raster_get_area (self->raster);
  g_autofree MlGradient *gradients = ml_raster_compute_gradients (self->raster);

  self->ground = find_ground (self->raster);
  self->steps = g_new0 (guint8, area);
  for (int i = 0; i < area; i++)
    self->steps[i] = fminf (ml_gradient_get_step (gradients[i]), G_MAXUINT8);
  measure_seeds (self);
  mark_clutter (self);
}
