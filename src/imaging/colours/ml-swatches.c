/* Samples the colours of each territory. A fill is the dominant colour of its region. Outlines,
 * rims and letters are thin and blend with what they lie on, so their pixels are ranked by how
 * much they stand out, and only the first few count. */

#include "config.h"

#include "imaging/colours/ml-swatches.h"

#include "imaging/grid/ml-grid.h"

/* In the raster's pixels. */
#define OUTLINE_DEPTH 3
#define GLOW_FROM 2
#define GLOW_TO 6
#define RIM_WIDTH 2.5
#define SURROUNDINGS 18
#define STROKE_WIDTH 2

#define MIN_PIXELS 12
#define OUTLINE_SHARE 0.4
#define GLOW_SHARE 0.25
#define RIM_SHARE 0.3
#define INK_SHARE 0.12

/* In CIELAB units: any darker or lighter is an outline or a letter. */
#define MAX_GLOW_SHADING 14
/* In levels. */
#define MIN_GLOW 8
#define GLOW_STRENGTH 50

typedef struct
{
  MlRgb colour;
  float rank;
} Ranked;

static int
compare_ranks (gconstpointer first, gconstpointer second)
{
  const Ranked *p = first, *q = second;

  return (p->rank < q->rank) - (p->rank > q->rank);
}

static void
set_colour (MlSwatch *swatch, MlPart part, MlRgb colour)
{
  swatch->colours[part] = colour;
  swatch->parts |= 1U << part;
}

static void
take_dominant (MlSwatch *swatch, MlPart part, GArray *pixels)
{
  if (pixels->len >= MIN_PIXELS)
    set_colour (swatch, part, ml_find_dominant_colour (pixels));
}

/* The dominant colour of the highest @share of @pixels, a GArray of Ranked. */
static void
take_dominant_of_highest (MlSwatch *swatch, MlPart part, GArray *pixels, double share)
{
  g_autoptr (GArray) colours = ml_array_new (MlRgb);

  g_array_sort (pixels, compare_ranks);
  for (guint i = 0; i < pixels->len * share; i++)
    g_array_append_val (colours, g_array_index (pixels, Ranked, i).colour);
  take_dominant (swatch, part, colours);
}

/* The mean of the highest @share of @pixels, a GArray of Ranked. */
static void
take_highest (MlSwatch *swatch, MlPart part, GArray *pixels, double share)
{
  guint count = pixels->len * share, r = 0, g = 0, b = 0;

  if (count < MIN_PIXELS)
    return;
  g_array_sort (pixels, compare_ranks);
  for (guint i = 0; i < count; i++)
    {
      MlRgb colour = g_array_index (pixels, Ranked, i).colour;

      r += colour.r;
      g += colour.g;
      b += colour.b;
    }
  set_colour (swatch, part, (MlRgb){ r / count, g / count, b / count });
}

/* How far two colours differ in anything but brightness, which black and white lines leave be. */
static float
compare_tints (MlRgb p, MlRgb q)
{
  return abs ((p.r - p.g) - (q.r - q.g)) + abs ((p.g - p.b) - (q.g - q.b))
         + abs ((p.b - p.r) - (q.b - q.r));
}

static MlPoint
reduce (const MlRaster *raster, MlPoint point)
{
  return (MlPoint){ point.x / raster->reduction, point.y / raster->reduction };
}

static GArray *
list_band (const MlRaster *raster, MlPoint centre, double from, double to)
{
  GArray *pixels = ml_array_new (MlRgb);

  ML_FOR_EACH_PIXEL_NEAR (pixel, raster, centre, to)
    if (ml_point_distance (ml_raster_get_centre (raster, pixel), centre) >= from)
      g_array_append_val (pixels, raster->pixels[pixel]);
  return pixels;
}

/* Each pixel of the rim is ranked against the ground just outside it. */
static void
sample_rim (MlSwatch *swatch, const MlRaster *raster, MlPoint centre, double radius)
{
  g_autoptr (GArray) pixels = ml_array_new (Ranked);

  ML_FOR_EACH_PIXEL_NEAR (pixel, raster, centre, radius + RIM_WIDTH)
    {
      MlPoint at = ml_raster_get_centre (raster, pixel);
      double distance = ml_point_distance (at, centre);

      if (distance > fmax (radius - RIM_WIDTH, 1))
        {
          double out = (radius + 2 * RIM_WIDTH) / distance;
          MlRgb ground = raster->pixels[ml_raster_locate (
              raster, centre.x + (at.x - centre.x) * out, centre.y + (at.y - centre.y) * out)];
          Ranked ranked = { raster->pixels[pixel],
                            MIN (ml_rgb_distance (raster->pixels[pixel], ground),
                                 ml_rgb_distance (raster->pixels[pixel],
                                                  swatch->colours[ML_PART_DISC])) };

          g_array_append_val (pixels, ranked);
        }
    }
  take_highest (swatch, ML_PART_RIM, pixels, RIM_SHARE);
}

/* The ground round the marker stands for the fill until a region says better. */
static void
sample_marker (MlSwatch *swatch, const MlRaster *raster)
{
  MlPoint centre = reduce (raster, swatch->circle.centre);
  double radius = swatch->circle.radius / raster->reduction;
  g_autoptr (GArray) inside = list_band (raster, centre, 0, radius - RIM_WIDTH);
  g_autoptr (GArray) around =
      list_band (raster, centre, radius > 0 ? radius + RIM_WIDTH : 0, radius + SURROUNDINGS);

  take_dominant (swatch, ML_PART_FILL, around);
  if (radius == 0)
    return;
  take_dominant (swatch, ML_PART_DISC, inside);
  sample_rim (swatch, raster, centre, radius);
}

static int
get_brightness (const MlRaster *raster, int x, int y)
{
  MlRgb colour = raster->pixels[ml_raster_locate (raster, x, y)];

  return 2 * colour.r + 5 * colour.g + colour.b;
}

/* How much brighter a pixel is than both its sides, or with @sign -1 darker: high on a stroke. */
static int
measure_ridge (const MlRaster *raster, int x, int y, int sign)
{
  int here = get_brightness (raster, x, y), best = G_MININT;

  for (int down = 0; down < 2; down++)
    {
      int dx = down ? 0 : STROKE_WIDTH, dy = down ? STROKE_WIDTH : 0;
      int before = sign * (here - get_brightness (raster, x - dx, y - dy));
      int after = sign * (here - get_brightness (raster, x + dx, y + dy));

      best = MAX (best, before + after + MIN (before, after));
    }
  return best;
}

static void
sample_ink (MlSwatch *swatch, const MlRaster *raster, MlPart part, int sign)
{
  g_autoptr (GArray) pixels = ml_array_new (Ranked);
  MlLabelBox box = swatch->label;
  MlPoint first = reduce (raster, (MlPoint){ box.x, box.y });
  MlPoint last = reduce (raster, (MlPoint){ box.x + box.width, box.y + box.height });

  for (int y = first.y; y < last.y; y++)
    for (int x = first.x; x < last.x; x++)
      {
        Ranked ranked = { raster->pixels[ml_raster_locate (raster, x, y)],
                          measure_ridge (raster, x, y, sign) };

        g_array_append_val (pixels, ranked);
      }
  take_highest (swatch, part, pixels, INK_SHARE);
}

static void
sample_outline (MlSwatch *swatch, GArray *band)
{
  g_autoptr (GArray) pixels = ml_array_new (Ranked);

  ML_FOR_EACH (const MlRgb, colour, band)
    g_array_append_vals (
        pixels, &(Ranked){ *colour, compare_tints (*colour, swatch->colours[ML_PART_FILL]) }, 1);
  take_dominant_of_highest (swatch, ML_PART_OUTLINE, pixels, OUTLINE_SHARE);
}

/* A glow fades, and may line only part of a territory, so its strength says nothing. */
static void
sample_glow (MlSwatch *swatch, GArray *band)
{
  g_autoptr (GArray) pixels = ml_array_new (Ranked);
  MlRgb fill = swatch->colours[ML_PART_FILL], glow;
  MlShade ground = ml_shade_from_rgb (fill);
  double change[3], ratio, length;

  ML_FOR_EACH (const MlRgb, colour, band)
    {
      MlShade shade = ml_shade_from_rgb (*colour);

      if (fabs (shade.lightness - ground.lightness) <= MAX_GLOW_SHADING)
        g_array_append_vals (
            pixels, &(Ranked){ *colour, hypot (shade.a - ground.a, shade.b - ground.b) }, 1);
    }
  take_dominant_of_highest (swatch, ML_PART_GLOW, pixels, GLOW_SHARE);
  if (!(swatch->parts & 1U << ML_PART_GLOW))
    return;

  glow = swatch->colours[ML_PART_GLOW];
  ratio = (fill.r + fill.g + fill.b + 1.0) / (glow.r + glow.g + glow.b + 1);
  change[0] = glow.r * ratio - fill.r;
  change[1] = glow.g * ratio - fill.g;
  change[2] = glow.b * ratio - fill.b;
  length = sqrt (change[0] * change[0] + change[1] * change[1] + change[2] * change[2]);
  if (length < MIN_GLOW)
    swatch->parts &= ~(1U << ML_PART_GLOW);
  else
    swatch->colours[ML_PART_GLOW] =
        (MlRgb){ 128 + GLOW_STRENGTH * change[0] / length, 128 + GLOW_STRENGTH * change[1] / length,
                 128 + GLOW_STRENGTH * change[2] / length };
}

typedef struct
{
  MlSwatch *swatch;
  GArray *inside, *band, *glow; /* MlRgb */
} Area;

static void
area_free (gpointer data)
{
  Area *area = data;

  g_array_unref (area->inside);
  g_array_unref (area->band);
  g_array_unref (area->glow);
  g_free (area);
}

static void
gather_areas (GHashTable *areas, const MlRaster *raster, const MlRegions *regions)
{
  MlGrid grid = { regions->width, regions->height };
  g_autofree guint8 *edges = ml_grid_find_edges (grid, g_bytes_get_data (regions->cells, NULL));
  g_autofree float *depths = ml_grid_measure_distances (grid, edges);

  for (int y = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++)
      {
        Area *area =
            g_hash_table_lookup (areas, GUINT_TO_POINTER (ml_regions_get_place (regions, x, y)));
        MlPoint at = { (x + 0.5) * raster->width / grid.width,
                       (y + 0.5) * raster->height / grid.height };
        MlRgb colour = raster->pixels[ml_raster_locate (raster, at.x, at.y)];
        float depth = depths[y * grid.width + x];

        if (area == NULL
            || ml_point_distance (at, reduce (raster, area->swatch->circle.centre))
                   <= area->swatch->circle.radius / raster->reduction + RIM_WIDTH)
          continue;
        g_array_append_val (depth < OUTLINE_DEPTH ? area->band : area->inside, colour);
        if (depth >= GLOW_FROM && depth < GLOW_TO)
          g_array_append_val (area->glow, colour);
      }
}

static void
sample_regions (GArray *swatches, const MlRaster *raster, const MlRegions *regions)
{
  g_autoptr (GHashTable) areas = g_hash_table_new_full (NULL, NULL, NULL, area_free);

  ML_FOR_EACH (MlSwatch, swatch, swatches)
    g_hash_table_insert (areas, GUINT_TO_POINTER (swatch->place),
                         g_memdup2 (&(Area){ swatch, ml_array_new (MlRgb), ml_array_new (MlRgb),
                                             ml_array_new (MlRgb) },
                                    sizeof (Area)));
  gather_areas (areas, raster, regions);

  ML_FOR_EACH (MlSwatch, swatch, swatches)
    {
      const Area *area = g_hash_table_lookup (areas, GUINT_TO_POINTER (swatch->place));

      take_dominant (swatch, ML_PART_FILL, area->inside);
      sample_outline (swatch, area->band);
      sample_glow (swatch, area->glow);
    }
}

void
ml_take_swatches (GArray *swatches, MlPicture *picture, const MlRegions *regions)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);

  ML_FOR_EACH (MlSwatch, swatch, swatches)
    {
      sample_marker (swatch, raster);
      sample_ink (swatch, raster, ML_PART_LIGHT_INK, 1);
      sample_ink (swatch, raster, ML_PART_DARK_INK, -1);
    }
  if (regions != NULL)
    sample_regions (swatches, raster, regions);
}
