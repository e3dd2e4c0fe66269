/* Lifts lettering off its ground with two top-hat filters. An opening takes the thin strokes out of
 * the picture, and the difference is the strokes. An opening by reconstruction lets
 * the ground flow back along whatever joins it, and leaves the strokes that stand
 * alone. An outline only helps, since it cuts its letters off from the ground. */

#include "config.h"

#include "imaging/names/ml-ink.h"

/* Strokes up to twice this wide are found. */
#define STROKE_RADIUS 3
/* How far a circle's rim and its shadow reach to either side of the radius. */
#define RIM_REACH 4
#define RIM_STEPS 3
/* Compilers turn a loop of this fixed length into one instruction. */
#define BLOCK 16

static void
invert (guint8 *values, int count)
{
  for (int i = 0; i < count; i++)
    values[i] = 255 - values[i];
}

static void
raise_to (guint8 *restrict values, const guint8 *restrict others, int count)
{
  for (; count >= BLOCK; count -= BLOCK, values += BLOCK, others += BLOCK)
    for (int i = 0; i < BLOCK; i++)
      values[i] = MAX (values[i], others[i]);
  for (int i = 0; i < count; i++)
    values[i] = MAX (values[i], others[i]);
}

/* Raises each of @values to the most of @others within @radius steps of @stride. */
static void
spread (guint8 *values, const guint8 *others, int count, int stride, int radius)
{
  for (int step = -radius * stride; step <= radius * stride; step += stride)
    if (abs (step) < count)
      raise_to (values + MAX (-step, 0), others + MAX (step, 0), count - abs (step));
}

static guint8 *
dilate (MlGrid grid, const guint8 *values, int radius)
{
  g_autofree guint8 *across = g_new0 (guint8, ml_grid_count (grid));
  guint8 *result = g_new0 (guint8, ml_grid_count (grid));

  for (int row = 0; row < ml_grid_count (grid); row += grid.width)
    spread (across + row, values + row, grid.width, 1, radius);
  spread (result, across, ml_grid_count (grid), grid.width, radius);
  return result;
}

static guint8 *
remove_strokes (MlGrid grid, const guint8 *grey, int radius)
{
  g_autofree guint8 *inverse = g_memdup2 (grey, ml_grid_count (grid));
  g_autofree guint8 *eroded = NULL;

  invert (inverse, ml_grid_count (grid));
  eroded = dilate (grid, inverse, radius);
  invert (eroded, ml_grid_count (grid));
  return dilate (grid, eroded, radius);
}

/* Raises @ground wherever it can flow from a higher pixel without rising above @grey. The highest
 * level flows first, so each pixel is raised once. */
static void
reconstruct (MlGrid grid, guint8 *ground, const guint8 *grey)
{
  GArray *levels[256];

  for (int level = 0; level < 256; level++)
    levels[level] = ml_array_new (int);
  for (int i = 0; i < ml_grid_count (grid); i++)
    g_array_append_val (levels[ground[i]], i);

  for (int level = 255; level >= 0; level--)
    {
      for (guint i = 0; i < levels[level]->len; i++)
        {
          int sides[4];

          for (int n = ml_grid_get_neighbours (grid, g_array_index (levels[level], int, i), sides);
               n-- > 0;)
            {
              int side = sides[n], reached = MIN (level, grey[side]);

              if (ground[side] < reached)
                {
                  ground[side] = reached;
                  g_array_append_val (levels[reached], side);
                }
            }
        }
      g_array_unref (levels[level]);
    }
}

static int
compare_bytes (gconstpointer a, gconstpointer b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

/* Takes away the ink that is found most of the way round, which spares a letter that crosses. */
static void
remove_rim (MlInk *self, MlInkLayer layer, MlCircle circle)
{
  int n_rings = (circle.radius + RIM_REACH) * RIM_STEPS + 2;
  g_autofree guint8 *usual = g_new0 (guint8, n_rings);

  for (int ring = 0; ring < n_rings; ring++)
    {
      double radius = (double) ring / RIM_STEPS;
      guint8 values[32];

      for (int i = 0; i < 32; i++)
        values[i] = ml_ink_sample (self, layer,
                                   (MlPoint){ circle.centre.x + radius * cos (i * G_PI / 16),
                                              circle.centre.y + radius * sin (i * G_PI / 16) });
      qsort (values, 32, 1, compare_bytes);
      usual[ring] = values[20];
    }
  ML_FOR_EACH_PIXEL_NEAR (pixel, self->raster, circle.centre, circle.radius + RIM_REACH)
    {
      double distance = ml_point_distance (ml_grid_get_centre (self->grid, pixel), circle.centre);
      guint8 *ink = &self->layers[layer][pixel];

      *ink -= MIN (*ink, usual[lround (distance * RIM_STEPS)]);
    }
}

static guint8 *
subtract (MlGrid grid, const guint8 *grey, const guint8 *ground)
{
  guint8 *ink = g_new (guint8, ml_grid_count (grid));

  for (int i = 0; i < ml_grid_count (grid); i++)
    ink[i] = grey[i] - ground[i];
  return ink;
}

MlInk *
ml_ink_new (const MlRaster *raster, gboolean is_light, GArray *circles)
{
  MlInk *self = g_new0 (MlInk, 1);
  MlGrid grid = { raster->width, raster->height };
  g_autofree guint8 *grey = g_new0 (guint8, ml_grid_count (grid));
  g_autofree guint8 *ground = NULL, *without_hairlines = NULL;

  /* JPEG keeps the detail of this mix of the channels, and blurs every other. */
  for (int i = 0; i < ml_grid_count (grid); i++)
    grey[i] =
        (77 * raster->pixels[i].r + 150 * raster->pixels[i].g + 29 * raster->pixels[i].b) >> 8;
  if (!is_light)
    invert (grey, ml_grid_count (grid));

  *self = (MlInk){ raster, grid, is_light };
  without_hairlines = remove_strokes (grid, grey, 1);
  self->layers[ML_INK_HAIRLINES] = subtract (grid, grey, without_hairlines);
  ground = remove_strokes (grid, grey, STROKE_RADIUS);
  self->layers[ML_INK_STROKES] = subtract (grid, grey, ground);
  reconstruct (grid, ground, grey);
  self->layers[ML_INK_ISLANDS] = subtract (grid, grey, ground);

  ML_FOR_EACH (const MlCircle, circle, circles)
    {
      double scale = 1.0 / raster->reduction;
      MlCircle reduced = { { circle->centre.x * scale, circle->centre.y * scale },
                           circle->radius * scale };

      for (int layer = 0; layer < ML_N_INK_LAYERS; layer++)
        remove_rim (self, layer, reduced);
    }
  return self;
}

void
ml_ink_free (MlInk *self)
{
  for (int layer = 0; layer < ML_N_INK_LAYERS; layer++)
    g_free (self->layers[layer]);
  g_free (self);
}

/* Catmull-Rom's, for a point that lies @t of the way from the second pixel of four to the third. */
static inline void
get_weights (float t, float weights[4])
{
  weights[0] = ((2 - t) * t - 1) * t / 2;
  weights[1] = ((3 * t - 5) * t * t + 2) / 2;
  weights[2] = ((4 - 3 * t) * t + 1) * t / 2;
  weights[3] = (t - 1) * t * t / 2;
}

float
ml_ink_sample (const MlInk *self, MlInkLayer layer, MlPoint point)
{
  int left = floor (point.x - 0.5), top = floor (point.y - 0.5);
  float across[4], down[4], sum = 0;

  if (left < 1 || left + 2 >= self->grid.width)
    return self->layers[layer][ml_grid_clamp (self->grid, left, top)];
  get_weights (point.x - 0.5 - left, across);
  get_weights (point.y - 0.5 - top, down);
  for (int y = 0; y < 4; y++)
    {
      const guint8 *row = self->layers[layer] + ml_grid_clamp (self->grid, left - 1, top + y - 1);

      sum += down[y]
             * (across[0] * row[0] + across[1] * row[1] + across[2] * row[2] + across[3] * row[3]);
    }
  return CLAMP (sum, 0, 255);
}

guint8 *
ml_ink_find_peaks (const MlInk *self, MlInkLayer layer, int radius)
{
  return dilate (self->grid, self->layers[layer], radius);
}
