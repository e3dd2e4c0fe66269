/* Marks the pixels that the artist's hints speak of. What looks like a spot is found by histogram
 * back-projection: it is made of colours that are commoner at the spot than round the seeds. */

#include "config.h"

#include "imaging/regions/ml-palette.h"
#include "imaging/regions/ml-partition.h"

#define SEA_SPOT_RADIUS 6
#define BARRIER_SPOT_RADIUS 7
/* How many times commoner a colour must be at the spot, to count half. */
#define SEA_ODDS 1.5
#define BARRIER_ODDS 5
#define RARE_SHARE 1e-4
/* Wide enough that an outline in the colour of a barrier does not fill it. */
#define BLUR_RADIUS 2
#define MIN_LIKENESS 0.25
/* A pixel looks like the spot if it has this share of the spot's own likeness. */
#define ALIKE 0.62
#define MIN_DENSITY 0.35
/* The frame of an inset, and the error in drawing a box over it. */
#define FRAME 3

static double
get_distance (const MlPartition *self, int pixel, MlPoint point)
{
  return ml_point_distance (ml_raster_get_centre (self->raster, pixel), point);
}

static MlPalette *
count_land_colours (const MlPartition *self, const MlRgb *pixels)
{
  MlPalette *land = g_new0 (MlPalette, 1);

  for (const MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, seed->point, 0.35 * seed->spacing)
      ml_palette_add (land, pixels[pixel], 1 / (seed->spacing * seed->spacing));
  ml_palette_finish (land, G_MINFLOAT, 2);
  return land;
}

/* A click on something narrow takes in the land beside it too. So the colours of any one seed, and
 * of a ring round the spot, count against a barrier. */
static MlPalette *
count_nearby_colours (const MlPartition *self, MlPoint centre, double radius)
{
  MlPalette *nearby = g_new0 (MlPalette, 1);

  ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, centre, 3 * radius)
    if (get_distance (self, pixel, centre) > 1.5 * radius)
      ml_palette_add (nearby, self->raster->pixels[pixel], 1 / (7 * G_PI * radius * radius));
  for (guint i = 0; i < self->n_seeds; i++)
    nearby->shares[ml_palette_classify (self->seeds[i].colour)] = 1;
  nearby->total = 1;
  ml_palette_finish (nearby, 1, 2);
  return nearby;
}

/* Mountains have light and shade that the spot lacked. */
static void
fill_barriers (MlPartition *self, float *density)
{
  int area = ml_raster_get_area (self->raster);

  for (int i = 0; i < area; i++)
    density[i] = (self->marks[i] & ML_MARK_BARRIER) != 0;
  ml_raster_blur_values (self->raster, density, 2 * BLUR_RADIUS);
  for (int i = 0; i < area; i++)
    if (density[i] > MIN_DENSITY && self->marks[i] & ML_MARK_CLUTTER)
      self->marks[i] |= ML_MARK_BARRIER;
}

static void
mark_alike (MlPartition *self, const MlHint *hint)
{
  gboolean is_sea = hint->kind == ML_HINT_SEA, is_box = hint->size.width > 0;
  const MlRgb *pixels = is_sea ? self->ground : self->raster->pixels;
  int area = ml_raster_get_area (self->raster);
  MlPoint centre = { hint->corner.x + hint->size.width / 2 + 0.5,
                     hint->corner.y + hint->size.height / 2 + 0.5 };
  double radius = is_box   ? hypot (hint->size.width, hint->size.height) / 2
                  : is_sea ? SEA_SPOT_RADIUS
                           : BARRIER_SPOT_RADIUS;
  g_autofree MlPalette *land = count_land_colours (self, pixels);
  g_autofree MlPalette *spot = g_new0 (MlPalette, 1);
  g_autofree MlPalette *nearby =
      is_sea ? g_new0 (MlPalette, 1) : count_nearby_colours (self, centre, radius);
  g_autofree float *likeness = g_new (float, area);
  float best = 0;

  ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, centre, radius)
    if (!is_box || ml_hint_contains (hint, ml_raster_get_centre (self->raster, pixel), 0))
      ml_palette_add (spot, pixels[pixel], 1.1 - get_distance (self, pixel, centre) / radius);
  ml_palette_finish (spot, 1, 2);

  for (int i = 0; i < area; i++)
    {
      float share = ml_palette_get_share (spot, pixels[i]);

      likeness[i] =
          share
          / (share + RARE_SHARE + ml_palette_get_share (nearby, pixels[i])
             + (is_sea ? SEA_ODDS : BARRIER_ODDS) * ml_palette_get_share (land, pixels[i]));
    }
  ml_raster_blur_values (self->raster, likeness, BLUR_RADIUS);
  ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, centre, radius * 0.8)
    best = fmaxf (best, likeness[pixel]);

  for (int i = 0; i < area; i++)
    if (likeness[i] > fmax (ALIKE * best, MIN_LIKENESS)
        || ml_hint_contains (hint, ml_raster_get_centre (self->raster, i), is_box ? 0 : 2))
      self->marks[i] |= is_sea ? ML_MARK_SEA : ML_MARK_BARRIER;
  if (!is_sea)
    fill_barriers (self, likeness);
}

static void
mark_box (MlPartition *self, const MlHint *hint)
{
  for (int i = 0; i < ml_raster_get_area (self->raster); i++)
    {
      MlPoint point = ml_raster_get_centre (self->raster, i);

      if (hint->kind == ML_HINT_IGNORE && ml_hint_contains (hint, point, 0))
        self->marks[i] |= ML_MARK_IGNORED;
      else if (hint->kind == ML_HINT_INSET && ml_hint_contains (hint, point, FRAME)
               && !ml_hint_contains (hint, point, -FRAME))
        self->marks[i] |= ML_MARK_FRAME;
    }
  for (MlSeed *seed = self->seeds; seed < self->seeds + self->n_seeds; seed++)
    if (ml_hint_contains (hint, seed->point, 0))
      {
        seed->is_ignored |= hint->kind == ML_HINT_IGNORE;
        seed->inset = hint->note;
      }
}

static MlHint
reduce (const MlPartition *self, MlHint hint)
{
  int reduction = self->raster->reduction;

  hint.corner = (MlPoint){ hint.corner.x / reduction, hint.corner.y / reduction };
  hint.size = (MlSize){ hint.size.width / reduction, hint.size.height / reduction };
  return hint;
}

void
ml_partition_take_boxes (MlPartition *self, GArray *hints)
{
  ML_FOR_EACH (const MlHint, hint, hints)
    if (ml_hint_needs_box (hint->kind))
      mark_box (self, (MlHint[]){ reduce (self, *hint) });
}

void
ml_partition_take_spots (MlPartition *self, GArray *hints)
{
  ML_FOR_EACH (const MlHint, hint, hints)
    if (!ml_hint_needs_box (hint->kind))
      mark_alike (self, (MlHint[]){ reduce (self, *hint) });
}
