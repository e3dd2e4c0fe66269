/* Proposes where numbers go on a picture without circles. Edges that run far are outlines, and cut
 * the picture into regions; the others are letters and icons. The sea is what is far larger than a
 * region, and whatever has its colour. In each region that is left, the number takes the place
 * nearest to the middle that is clear of every edge. What counts as an edge depends on the
 * texture, so several thresholds are tried, and the one that gives the most land in regions stands.
 */

#include "config.h"

#include "imaging/circles/ml-number-spots.h"

#include "imaging/grid/ml-grid.h"
#include "imaging/ml-raster.h"

/* In pixels. A gap in an outline up to twice this wide counts as closed. */
#define SEAL 1.5
#define MAX_LABEL_WIDTH 130
#define MAX_LABEL_HEIGHT 32
#define NUMBER_RADIUS 11
#define MIN_CLEARANCE 5
/* As shares of the usual region's area. */
#define SMALLEST 0.12
#define PIECE 0.4
#define LARGEST 7.0
#define SEA_COLOUR_DISTANCE 16

/* In levels. */
static const int thresholds[] = { 9, 14, 21, 32 };

typedef struct
{
  int area, n_on_frame;
  double red, green, blue;
  float depth; /* from the outlines, at the middle */
  int middle;
  double rating; /* of the best spot so far */
  int spot;
} Region;

static guint16 *
find_edges (MlGrid grid, const MlGradient *gradients, int threshold)
{
  guint16 *edges = g_new0 (guint16, ml_grid_count (grid));

  for (int i = 0; i < ml_grid_count (grid); i++)
    edges[i] = ml_gradient_get_step (gradients[i]) >= threshold;
  return edges;
}

/* For each pixel, how far the nearest edge is; with @only_outlines, the nearest that runs far. */
static float *
measure_clearance (MlGrid grid, const guint16 *edges, gboolean only_outlines)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = ml_grid_find_pieces (grid, edges, sizes);
  g_autofree cairo_rectangle_int_t *boxes = g_new0 (cairo_rectangle_int_t, sizes->len + 1);
  g_autofree guint8 *mask = g_new0 (guint8, ml_grid_count (grid));

  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      cairo_rectangle_int_t *box = &boxes[pieces[i]];
      int x = i % grid.width, y = i / grid.width;

      if (box->width == 0)
        *box = (cairo_rectangle_int_t){ x, y, 1, 1 };
      box->width = MAX (box->x + box->width, x + 1) - MIN (box->x, x);
      box->x = MIN (box->x, x);
      box->height = y + 1 - box->y;
    }
  for (int i = 0; i < ml_grid_count (grid); i++)
    mask[i] = edges[i]
              && (!only_outlines || boxes[pieces[i]].width > MAX_LABEL_WIDTH
                  || boxes[pieces[i]].height > MAX_LABEL_HEIGHT);
  return ml_grid_measure_distances (grid, mask);
}

static double
measure_to_frame (MlGrid grid, int pixel)
{
  MlPoint at = ml_grid_get_centre (grid, pixel);

  return fmin (fmin (at.x, grid.width - at.x), fmin (at.y, grid.height - at.y));
}

/* A GArray of Region. The first stands for the outlines. */
static GArray *
list_regions (const MlRaster *raster, const float *depths, const float *clearances)
{
  MlGrid grid = { raster->width, raster->height };
  g_autofree guint16 *is_inside = g_new0 (guint16, ml_grid_count (grid));
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = NULL;
  GArray *regions = ml_array_new (Region);

  for (int i = 0; i < ml_grid_count (grid); i++)
    is_inside[i] = depths[i] > SEAL;
  pieces = ml_grid_find_pieces (grid, is_inside, sizes);
  g_array_set_size (regions, sizes->len + 1);

  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      Region *region = &g_array_index (regions, Region, pieces[i]);
      float depth = fmin (depths[i], measure_to_frame (grid, i));

      region->area++;
      region->n_on_frame += measure_to_frame (grid, i) < 1;
      region->red += (raster->pixels[i].r - region->red) / region->area;
      region->green += (raster->pixels[i].g - region->green) / region->area;
      region->blue += (raster->pixels[i].b - region->blue) / region->area;
      if (depth > region->depth)
        {
          region->depth = depth;
          region->middle = i;
        }
    }
  for (int i = 0; i < ml_grid_count (grid); i++)
    {
      Region *region = &g_array_index (regions, Region, pieces[i]);
      double room = fmin (fmin (clearances[i], measure_to_frame (grid, i)), NUMBER_RADIUS + 2);
      double away = ml_point_distance (ml_grid_get_centre (grid, i),
                                       ml_grid_get_centre (grid, region->middle));
      double rating = room + 1 / (1 + away / 30);

      if (pieces[i] != 0 && room >= MIN_CLEARANCE && rating > region->rating)
        {
          region->rating = rating;
          region->spot = i;
        }
    }
  return regions;
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return ((const Region *) b)->area - ((const Region *) a)->area;
}

static gboolean
is_open_sea (const Region *region, MlGrid grid, int usual_area)
{
  return region->area > LARGEST * usual_area || region->n_on_frame > (grid.width + grid.height) / 2;
}

/* @regions has the largest first. */
static gboolean
is_sea (GArray *regions, const Region *region, MlGrid grid, int usual_area)
{
  MlRgb colour = { region->red, region->green, region->blue };
  const Region *largest = &g_array_index (regions, Region, 0);

  return is_open_sea (region, grid, usual_area)
         || (is_open_sea (largest, grid, usual_area)
             && ml_rgb_distance (colour, (MlRgb){ largest->red, largest->green, largest->blue })
                    < SEA_COLOUR_DISTANCE);
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return ((const Region *) a)->spot - ((const Region *) b)->spot;
}

/* A label that reaches from side to side cuts a piece off its region. */
static gboolean
is_piece (GArray *larger, const Region *region, MlGrid grid, int usual_area)
{
  ML_FOR_EACH (const Region, other, larger)
    if (region->area < PIECE * usual_area
        && ml_point_distance (ml_grid_get_centre (grid, region->spot),
                              ml_grid_get_centre (grid, other->spot))
               < 0.75 * sqrt (usual_area))
      return TRUE;
  return region->area < SMALLEST * usual_area;
}

/* The regions that may be territories. */
static GArray *
list_land (const MlRaster *raster, const MlGradient *gradients, int threshold)
{
  MlGrid grid = { raster->width, raster->height };
  g_autofree guint16 *edges = find_edges (grid, gradients, threshold);
  g_autofree float *depths = measure_clearance (grid, edges, TRUE);
  g_autofree float *clearances = measure_clearance (grid, edges, FALSE);
  g_autoptr (GArray) regions = list_regions (raster, depths, clearances);
  g_autoptr (GArray) roomy = ml_array_new (Region);
  GArray *land = ml_array_new (Region);

  ML_FOR_EACH (const Region, region, regions)
    if (region->rating > 0)
      g_array_append_vals (roomy, region, 1);
  g_array_sort (roomy, compare_areas);

  ML_FOR_EACH (const Region, region, roomy)
    {
      int usual_area = g_array_index (roomy, Region, roomy->len / 3).area;

      if (!is_sea (roomy, region, grid, usual_area) && !is_piece (land, region, grid, usual_area))
        g_array_append_vals (land, region, 1);
    }
  return land;
}

/* Rises with the number of regions, but not when they crumble. */
static double
rate_land (GArray *land)
{
  double rating = 0;

  ML_FOR_EACH (const Region, region, land)
    rating += cbrt (region->area);
  return rating;
}

GArray *
ml_picture_propose_spots (MlPicture *picture, MlJob *job)
{
  const int n_thresholds = G_N_ELEMENTS (thresholds);
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  MlGrid grid = { raster->width, raster->height };
  g_autofree MlGradient *gradients = ml_raster_compute_gradients (raster);
  g_autoptr (GArray) land = ml_array_new (Region);
  GArray *spots;

  for (int i = 0; i < n_thresholds; i++)
    {
      g_autoptr (GArray) other = list_land (raster, gradients, thresholds[i]);

      if (!ml_job_advance (job, (i + 1.0) / n_thresholds))
        return NULL;
      if (rate_land (other) > rate_land (land))
        g_array_append_vals (g_array_set_size (land, 0), other->data, other->len);
    }
  g_array_sort (land, compare_spots);

  spots = ml_array_new (MlCircle);
  ML_FOR_EACH (const Region, region, land)
    {
      MlPoint at = ml_grid_get_centre (grid, region->spot);
      MlCircle spot = { { at.x * raster->reduction, at.y * raster->reduction }, NUMBER_RADIUS };

      g_array_append_val (spots, spot);
    }
  return spots;
}
