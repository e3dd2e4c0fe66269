/* The seeds and per-pixel state of a segmentation, and the stages that paint out army circles
 * and trim the regions. Trimming is a breadth-first search from each seed that stops at sea. */

#include "config.h"

#include "imaging/regions/ml-partition.h"

#include "imaging/circles/ml-circles.h"

/* How far a region may stretch, in spacings of its seed. */
#define MAX_STRETCH 2
/* In the same measure, half of the widest line between the regions of a tiled picture. */
#define TILED_OUTLINE 0.06
#define MIN_CIRCLED_SHARE 0.3
#define GROUND_SAMPLES 32

/* The mean distance to the three nearest seeds. */
static double
measure_spacing (const MlPartition *self, const MlSeed *seed)
{
  double farthest = MAX (self->raster->width, self->raster->height) / 2.0;
  double nearest[3] = { farthest, farthest, farthest };

  for (const MlSeed *other = self->seeds; other < self->seeds + self->n_seeds; other++)
    {
      double distance = ml_point_distance (seed->point, other->point);

      for (int i = 0; i < 3 && other != seed; i++)
        {
          double larger = MAX (distance, nearest[i]);

          nearest[i] = MIN (distance, nearest[i]);
          distance = larger;
        }
    }
  return MAX ((nearest[0] + nearest[1] + nearest[2]) / 3, 4);
}

static MlSeed
make_seed (const MlRaster *raster, MlPoint marker, GArray *circles)
{
  const MlCircle *circle = ml_circles_find_near (circles, marker, ML_CIRCLE_FRINGE);
  MlPoint point = circle != NULL ? circle->centre : marker;
  int pixel = ml_raster_locate (raster, point.x / raster->reduction, point.y / raster->reduction);

  return (MlSeed){ ml_raster_get_centre (raster, pixel),
                   circle != NULL ? circle->radius / raster->reduction : 0 };
}

/* Where many seeds have a circle, the others have one that was too faint to find. */
static void
complete_circles (MlPartition *self)
{
  double sum = 0, count = 0;

  for (guint i = 0; i < self->n_seeds; i++)
    {
      sum += self->seeds[i].circle_radius;
      count += self->seeds[i].circle_radius > 0;
    }
  for (guint i = 0; i < self->n_seeds && count > MIN_CIRCLED_SHARE * self->n_seeds; i++)
    if (self->seeds[i].circle_radius == 0)
      self->seeds[i].circle_radius = sum / count;
}

MlPartition *
ml_partition_new (MlPicture *picture, GArray *markers, GArray *circles)
{
  MlPartition *self = g_new0 (MlPartition, 1);
  int area;

  self->raster = ml_raster_new (picture);
  self->n_seeds = markers->len;
  self->seeds = g_new0 (MlSeed, markers->len);
  for (guint i = 0; i < markers->len; i++)
    self->seeds[i] = make_seed (self->raster, g_array_index (markers, MlPoint, i), circles);
  for (guint i = 0; i < markers->len; i++)
    self->seeds[i].spacing = measure_spacing (self, &self->seeds[i]);
  complete_circles (self);

  area = ml_raster_get_area (self->raster);
  self->owners = g_new0 (guint16, area);
  self->is_sea = g_new0 (guint8, area);
  self->marks = g_new0 (guint8, area);
  self->wetness = g_new0 (guint8, area);
  self->offshore = g_new0 (guint16, area);
  self->reach = g_new0 (guint16, area);
  return self;
}

void
ml_partition_free (MlPartition *self)
{
  ml_raster_free (self->raster);
  g_free (self->seeds);
  g_free (self->owners);
  g_free (self->is_sea);
  g_free (self->ground);
  g_free (self->steps);
  g_free (self->marks);
  g_free (self->wetness);
  g_free (self->reach);
  g_free (self->offshore);
  g_free (self);
}

/* The medoid of the colours around a circle: the one most like all the others. */
static MlRgb
sample_ground (const MlRaster *raster, MlPoint centre, double radius)
{
  MlRgb samples[GROUND_SAMPLES], best = { 0 };
  int least = G_MAXINT;

  for (int i = 0; i < GROUND_SAMPLES; i++)
    samples[i] = raster->pixels[ml_raster_locate (
        raster, centre.x + radius * cos (2 * G_PI * i / GROUND_SAMPLES),
        centre.y + radius * sin (2 * G_PI * i / GROUND_SAMPLES))];
  for (int i = 0; i < GROUND_SAMPLES; i++)
    {
      int sum = 0;

      for (int j = 0; j < GROUND_SAMPLES; j++)
        sum += ml_rgb_distance (samples[i], samples[j]);
      if (sum < least)
        {
          least = sum;
          best = samples[i];
        }
    }
  return best;
}

void
ml_partition_erase_circles (MlPartition *self)
{
  for (const MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    if (seed->circle_radius > 0)
      {
        double radius = seed->circle_radius + ML_CIRCLE_FRINGE;
        MlRgb ground = sample_ground (self->raster, seed->point, radius + 1);

        ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, radius)
          self->raster->pixels[pixel] = ground;
      }
}

static gboolean
is_land (const MlPartition *self, int pixel)
{
  double stretch = !self->is_sea[pixel] ? MAX_STRETCH : self->is_tiled ? TILED_OUTLINE : 0;

  if (self->marks[pixel] & (ML_MARK_IGNORED | ML_MARK_FRAME))
    return FALSE;
  return self->reach[pixel] <= ML_OUTLINE_REACH
         || self->reach[pixel]
                <= stretch * ML_REACH_UNIT * self->seeds[self->owners[pixel] - 1].spacing;
}

void
ml_partition_trim (MlPartition *self)
{
  int area = ml_raster_get_area (self->raster), n_found = 0;
  g_autofree int *found = g_new (int, area);
  guint8 *is_cut_off = g_new0 (guint8, area);

  for (int i = 0; i < area; i++)
    {
      is_cut_off[i] = self->owners[i] == 0 || self->reach[i] > 0;
      if (!is_cut_off[i])
        found[n_found++] = i;
    }
  for (int i = 0; i < n_found; i++)
    {
      int neighbours[4];

      for (int n = ml_raster_list_neighbours (self->raster, found[i], neighbours); n-- > 0;)
        if (is_cut_off[neighbours[n]] && self->owners[neighbours[n]] == self->owners[found[i]]
            && is_land (self, neighbours[n]))
          {
            is_cut_off[neighbours[n]] = FALSE;
            found[n_found++] = neighbours[n];
          }
    }
  g_free (self->is_sea);
  self->is_sea = is_cut_off;
}
