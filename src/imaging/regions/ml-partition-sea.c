/* Sea is whatever belongs to no territory: water, frame, title, legend. This finds the part of it
 * that is beyond doubt, from which it later grows against the regions.
 *
 * Its colours are those that are commoner far from the seeds than beside them. Open water is what
 * a flood reaches from far away, over those colours and no edge. A seed in open water is afloat.
 * The colours are then counted again, with open water as sea and without the seeds afloat. */

#include "config.h"

#include "imaging/regions/ml-palette.h"
#include "imaging/regions/ml-partition.h"

/* In spacings of a seed: where its own colours end, where those of the sea begin, and where all is
 * sea whatever its colour. */
#define INLAND 0.25
#define OFFSHORE 0.9
#define REMOTE 1.6
/* A colour is as likely sea as land when it is this many times commoner far away. */
#define SEA_ODDS 2
#define RARE_SHARE 5e-5
#define SURE_SEA 0.8
#define BLUR_RADIUS 2
/* A ship fits in this many pixels round its circle. */
#define HULL 14
#define MIN_AFLOAT_SHARE 0.4
#define SAME_COLOUR 14

typedef struct
{
  MlPartition *partition;
  float *remoteness; /* in spacings, from the seed for which that is least */
  guint16 *nearest;  /* the index of that seed */
  float *chances;    /* of being sea, by colour */
  guint8 *is_open;
} Sounding;

static void
measure_remoteness (Sounding *self)
{
  const MlPartition *partition = self->partition;

  for (int i = 0; i < ml_raster_get_area (partition->raster); i++)
    self->remoteness[i] = REMOTE;
  for (guint i = 0; i < partition->n_seeds; i++)
    {
      const MlSeed *seed = &partition->seeds[i];

      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, seed->point, REMOTE * seed->spacing)
        {
          MlPoint point = ml_raster_get_centre (partition->raster, pixel);
          float dx = point.x - seed->point.x, dy = point.y - seed->point.y;
          float remoteness = sqrtf (dx * dx + dy * dy) / seed->spacing;

          if (remoteness < self->remoteness[pixel] && !seed->is_afloat)
            {
              self->remoteness[pixel] = remoteness;
              self->nearest[pixel] = i;
            }
        }
    }
}

/* Every seed has the same weight, however large its territory. */
static MlPalette *
count_land_colours (const MlPartition *partition)
{
  MlPalette *land = g_new0 (MlPalette, 1);

  for (const MlSeed *seed = partition->seeds; seed < partition->seeds + partition->n_seeds; seed++)
    {
      double radius = seed->is_enclosed ? 3 : MAX (INLAND * seed->spacing, seed->circle_radius + 6);

      if (!seed->is_afloat)
        ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, seed->point, radius)
          if (!(partition->marks[pixel] & ML_MARK_SEA))
            ml_palette_add (land, partition->ground[pixel], 1 / (radius * radius));
    }
  ml_palette_finish (land, G_MINFLOAT, 2);
  return land;
}

static void
weigh_colours (Sounding *self)
{
  const MlPartition *partition = self->partition;
  int area = ml_raster_get_area (partition->raster);
  g_autofree MlPalette *land = count_land_colours (partition);
  g_autofree MlPalette *sea = g_new0 (MlPalette, 1);

  for (int i = 0; i < area; i++)
    if (partition->owners[i] == 0 && !(partition->marks[i] & ML_MARK_IGNORED)
        && (self->remoteness[i] > OFFSHORE || self->is_open[i]
            || partition->marks[i] & ML_MARK_SEA))
      ml_palette_add (sea, partition->ground[i], 1);
  /* The lower bound keeps a few far corners from counting as a sea. */
  ml_palette_finish (sea, area / 50.0, 2);

  for (int i = 0; i < area; i++)
    {
      float share = ml_palette_get_share (sea, partition->ground[i]) + RARE_SHARE;

      self->chances[i] =
          share
          / (share + RARE_SHARE + SEA_ODDS * ml_palette_get_share (land, partition->ground[i]));
    }
}

static gboolean
is_calm_water (const Sounding *self, int pixel, float min_chance)
{
  const MlPartition *partition = self->partition;

  return !self->is_open[pixel] && partition->owners[pixel] == 0 && self->chances[pixel] > min_chance
         && partition->steps[pixel] <= 5 + 1.5 * partition->grain;
}

static void
flood_open_water (Sounding *self)
{
  const MlPartition *partition = self->partition;
  int area = ml_raster_get_area (partition->raster), n_found = 0;
  g_autofree int *found = g_new (int, area);

  for (int i = 0; i < area; i++)
    if ((self->remoteness[i] > 1.2 * OFFSHORE || partition->marks[i] & ML_MARK_SEA)
        && is_calm_water (self, i, 0.7))
      {
        self->is_open[i] = TRUE;
        found[n_found++] = i;
      }
  for (int i = 0; i < n_found; i++)
    {
      int neighbours[4];

      for (int n = ml_raster_list_neighbours (partition->raster, found[i], neighbours); n-- > 0;)
        if (is_calm_water (self, neighbours[n], 0.5))
          {
            self->is_open[neighbours[n]] = TRUE;
            found[n_found++] = neighbours[n];
          }
    }
}

static MlRgb
find_water_colour (const Sounding *self)
{
  guint levels[3][256] = { 0 };

  for (int i = 0; i < ml_raster_get_area (self->partition->raster); i++)
    if (self->is_open[i])
      ml_count_levels (levels, self->partition->ground[i]);
  return ml_find_median_colour (levels);
}

/* A ship may also lie in a lake, which has the colour of open water. */
static void
find_seeds_afloat (Sounding *self)
{
  MlPartition *partition = self->partition;
  MlRgb water = find_water_colour (self);

  for (MlSeed *seed = partition->seeds; seed < partition->seeds + partition->n_seeds; seed++)
    {
      double radius = seed->circle_radius + HULL, n_wet = 0, n_all = 0;

      ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, seed->point, radius + 4)
        if (ml_point_distance (ml_raster_get_centre (partition->raster, pixel), seed->point)
            > radius - 4)
          {
            n_wet += self->is_open[pixel] || partition->marks[pixel] & ML_MARK_SEA
                     || (self->chances[pixel] > SURE_SEA
                         && ml_rgb_distance (partition->ground[pixel], water) < 3 * SAME_COLOUR);
            n_all++;
          }
      seed->is_afloat = !seed->is_enclosed && n_wet > MIN_AFLOAT_SHARE * n_all;
    }
}

/* A continent may have the colour of the sea, which then says nothing near its seeds. */
static gboolean
is_like_nearest_seed (const Sounding *self, int pixel)
{
  const MlPartition *partition = self->partition;

  return self->remoteness[pixel] < OFFSHORE && !self->is_open[pixel]
         && ml_rgb_distance (partition->ground[pixel],
                             partition->seeds[self->nearest[pixel]].colour)
                < SAME_COLOUR;
}

void
ml_partition_find_sea (MlPartition *self)
{
  int area = ml_raster_get_area (self->raster);
  g_autofree float *remoteness = g_new0 (float, area);
  g_autofree guint16 *nearest = g_new0 (guint16, area);
  g_autofree float *chances = g_new0 (float, area);
  g_autofree guint8 *is_open = g_new0 (guint8, area);
  Sounding sounding = { self, remoteness, nearest, chances, is_open };

  measure_remoteness (&sounding);
  weigh_colours (&sounding);
  flood_open_water (&sounding);
  find_seeds_afloat (&sounding);
  measure_remoteness (&sounding);
  weigh_colours (&sounding);

  for (int i = 0; i < area; i++)
    if (self->marks[i] & ML_MARK_SEA)
      chances[i] = is_like_nearest_seed (&sounding, i) ? 0.5 : 1;
    else if (is_like_nearest_seed (&sounding, i))
      chances[i] = fminf (chances[i], 0.3);
    else if (self->marks[i] & ML_MARK_CLUTTER && remoteness[i] < OFFSHORE)
      chances[i] = fminf (chances[i], 0.6);
  ml_raster_blur_values (self->raster, chances, BLUR_RADIUS);

  for (int i = 0; i < area; i++)
    {
      self->wetness[i] = chances[i] * G_MAXUINT8;
      self->is_sea[i] =
          self->owners[i] == 0
          && (chances[i] > (is_open[i] ? 0.7 : SURE_SEA) || remoteness[i] >= 0.99 * REMOTE
              || self->marks[i] & (ML_MARK_IGNORED | ML_MARK_FRAME));
    }
}
