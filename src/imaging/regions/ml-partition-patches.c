/* In flat art, a territory is the patch of one colour around its marker. This flood fills each
 * patch, and keeps it if it is flat, of a likely size and holds no other marker. */

#include "config.h"

#include "imaging/regions/ml-partition.h"

#define TOLERANCE 20
/* A flat patch has most of its pixels this close to its colour. Texture has not. */
#define FLAT_TOLERANCE 4
#define MIN_FLAT_SHARE 0.6
#define MIN_AREA 10
/* How far from a marker that sits on a letter or an outline its territory is looked for. */
#define SEARCH_RADIUS 4
#define LETTER_RADIUS 8
#define MAX_DOT_RADIUS 8
/* Territories closer than this have no room for a name. */
#define MIN_LABELLED_SPACING 35
/* A patch of more square spacings than this is the sea. */
#define MAX_SPREAD 25
#define MAX_SPREAD_AROUND_LETTER 6

typedef struct
{
  MlPartition *partition;
  int *starts;     /* for each seed, the pixel to fill from */
  guint8 *visited; /* so that no patch is filled twice */
  GArray *patch;   /* int */
} Filling;

static int
count_alike (const MlRaster *raster, MlPoint centre, int radius, MlRgb colour)
{
  int count = 0;

  ML_FOR_EACH_PIXEL_NEAR (pixel, raster, centre, radius)
    count += ml_rgb_distance (raster->pixels[pixel], colour) <= FLAT_TOLERANCE;
  return count;
}

/* The pixel under the marker, unless a near one has a much commoner colour. */
static int
choose_start (const MlRaster *raster, MlPoint marker, int radius)
{
  int start = ml_raster_locate (raster, marker.x, marker.y);
  double best = 2 * count_alike (raster, marker, radius, raster->pixels[start]);

  ML_FOR_EACH_PIXEL_NEAR (pixel, raster, marker, radius)
    {
      double merit = count_alike (raster, marker, radius, raster->pixels[pixel])
                     - ml_point_distance (marker, ml_raster_get_centre (raster, pixel));

      if (merit > best)
        {
          best = merit;
          start = pixel;
        }
    }
  return start;
}

/* Returns the share of the patch that is flat. */
static double
flood (Filling *filling, int start, int tolerance)
{
  const MlRaster *raster = filling->partition->raster;
  MlRgb colour = raster->pixels[start];
  guint n_flat = 0;

  g_array_set_size (filling->patch, 0);
  g_array_append_val (filling->patch, start);
  filling->visited[start] = TRUE;
  for (guint i = 0; i < filling->patch->len; i++)
    {
      int pixel = g_array_index (filling->patch, int, i);
      int neighbours[4];
      int n = ml_raster_list_neighbours (raster, pixel, neighbours);

      n_flat += ml_rgb_distance (raster->pixels[pixel], colour) <= FLAT_TOLERANCE;
      while (n-- > 0)
        if (!filling->visited[neighbours[n]]
            && ml_rgb_distance (raster->pixels[neighbours[n]], colour) <= tolerance)
          {
            filling->visited[neighbours[n]] = TRUE;
            g_array_append_val (filling->patch, neighbours[n]);
          }
    }
  return (double) n_flat / filling->patch->len;
}

static guint
count_visited_starts (const Filling *filling)
{
  guint count = 0;

  for (guint i = 0; i < filling->partition->n_seeds; i++)
    count += filling->visited[filling->starts[i]];
  return count;
}

static void
forget_patch (Filling *filling)
{
  ML_FOR_EACH (const int, pixel, filling->patch)
    filling->visited[*pixel] = FALSE;
}

/* Whether the patch lies on all sides of @marker, as a territory does of its name. */
static gboolean
surrounds (const Filling *filling, MlPoint marker)
{
  guint quarters = 0;

  ML_FOR_EACH (const int, pixel, filling->patch)
    {
      MlPoint point = ml_raster_get_centre (filling->partition->raster, *pixel);
      double dx = point.x - marker.x, dy = point.y - marker.y;

      if (MIN (fabs (dx), fabs (dy)) > 2 && ml_point_distance (point, marker) < 2 * LETTER_RADIUS)
        quarters |= 1U << ((dx > 0) + 2 * (dy > 0));
    }
  return quarters == 0xF;
}

/* Gives the patch at @start to a seed, if it is flat, of a likely size and holds no other seed. */
static void
fill_patch (Filling *filling, guint index, int start)
{
  MlSeed *seed = &filling->partition->seeds[index];
  gboolean is_own = start == filling->starts[index];
  guint n_expected = count_visited_starts (filling) + is_own;
  double flatness = flood (filling, start, TOLERANCE);
  double min_area = MAX (
      MIN_AREA,
      seed->circle_radius > 0 ? 1.5 * G_PI * pow (seed->circle_radius + ML_CIRCLE_FRINGE, 2) : 0);
  double max_area =
      (is_own ? MAX_SPREAD : MAX_SPREAD_AROUND_LETTER) * seed->spacing * seed->spacing;

  if (flatness < MIN_FLAT_SHARE || filling->patch->len > max_area
      || (!is_own && !surrounds (filling, seed->point)))
    return;
  /* The faintest of lines may be all that parts two territories. */
  if (count_visited_starts (filling) > n_expected)
    {
      forget_patch (filling);
      flood (filling, start, 0);
    }
  if (count_visited_starts (filling) > n_expected || filling->patch->len < min_area)
    return;

  seed->is_enclosed = TRUE;
  ML_FOR_EACH (const int, pixel, filling->patch)
    filling->partition->owners[*pixel] = index + 1;
}

/* Territories share their colours, which tells land from a pocket of sea beside an islet. While
 * many seeds have no patch, any colour may be land. */
static gboolean
is_land_colour (const Filling *filling, MlRgb colour)
{
  const MlPartition *partition = filling->partition;
  guint n_enclosed = 0;

  for (guint i = 0; i < partition->n_seeds; i++)
    if (partition->seeds[i].is_enclosed)
      {
        if (ml_rgb_distance (partition->raster->pixels[filling->starts[i]], colour)
            <= FLAT_TOLERANCE)
          return TRUE;
        n_enclosed++;
      }
  return n_enclosed < 0.9 * partition->n_seeds;
}

/* A marker in the loop of a letter, or on its stroke, finds its territory just outside. */
static void
fill_around_letter (Filling *filling, guint index)
{
  const MlRaster *raster = filling->partition->raster;
  MlPoint marker = filling->partition->seeds[index].point;
  gboolean is_in_loop = filling->partition->seeds[index].is_enclosed;
  MlRgb colour = raster->pixels[is_in_loop ? filling->starts[index]
                                           : choose_start (raster, marker, LETTER_RADIUS)];

  if (!is_land_colour (filling, colour))
    return;
  ML_FOR_EACH_PIXEL_NEAR (pixel, raster, marker, LETTER_RADIUS)
    if (!filling->visited[pixel]
        && ml_rgb_distance (raster->pixels[pixel], colour) <= FLAT_TOLERANCE)
      fill_patch (filling, index, pixel);
}

static void
filling_init (Filling *filling, MlPartition *partition)
{
  *filling =
      (Filling){ partition, g_new0 (int, partition->n_seeds),
                 g_new0 (guint8, ml_raster_get_area (partition->raster)), ml_array_new (int) };
  for (guint i = 0; i < partition->n_seeds; i++)
    filling->starts[i] = choose_start (partition->raster, partition->seeds[i].point, SEARCH_RADIUS);
}

static void
filling_clear (Filling *filling)
{
  g_free (filling->starts);
  g_free (filling->visited);
  g_array_unref (filling->patch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Filling, filling_clear)

/* One speck under a marker is an islet. Specks under most of them are the dots of towns. */
void
ml_partition_find_dots (MlPartition *self)
{
  g_auto (Filling) filling = { 0 };
  g_autofree double *radii = g_new0 (double, self->n_seeds);
  guint n_dots = 0;

  filling_init (&filling, self);
  for (guint i = 0; i < self->n_seeds; i++)
    if (!filling.visited[filling.starts[i]]
        && flood (&filling, filling.starts[i], TOLERANCE) >= MIN_FLAT_SHARE
        && filling.patch->len >= MIN_AREA
        && filling.patch->len <= G_PI * pow (MIN (MAX_DOT_RADIUS, self->seeds[i].spacing / 6), 2))
      {
        radii[i] = sqrt (filling.patch->len / G_PI);
        n_dots++;
      }
  for (guint i = 0; i < self->n_seeds && n_dots > self->n_seeds / 2; i++)
    self->seeds[i].circle_radius = MAX (self->seeds[i].circle_radius, radii[i]);
}

void
ml_partition_fill_patches (MlPartition *self)
{
  g_auto (Filling) filling = { 0 };
  g_autoptr (GArray) cramped = ml_array_new (guint);

  filling_init (&filling, self);
  for (guint i = 0; i < self->n_seeds; i++)
    if (!filling.visited[filling.starts[i]])
      {
        fill_patch (&filling, i, filling.starts[i]);
        if (filling.patch->len < LETTER_RADIUS * LETTER_RADIUS
            && self->seeds[i].spacing >= MIN_LABELLED_SPACING)
          g_array_append_val (cramped, i);
      }
  ML_FOR_EACH (const guint, index, cramped)
    fill_around_letter (&filling, *index);
}
