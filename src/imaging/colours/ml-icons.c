/* Finds the copies of an icon by masked template matching. The icon is what differs from the ground
 * round the click and hangs together. A copy has its colours at those pixels, and edges that run as
 * its edges do, whichever side is the lighter: that holds on any ground. */

#include "config.h"

#include "imaging/colours/ml-icons.h"

#include "imaging/colours/ml-shade.h"
#include "imaging/grid/ml-grid.h"
#include "model/ml-markers.h"

/* In the raster's pixels. */
#define REACH 24
#define SIDE (2 * REACH + 1)
#define AIM 4
#define MIN_AREA 12

/* In levels. An icon that runs into other artwork is cut out again at the next. */
static const int contrasts[] = { 30, 45, 65, 90 };
#define MAX_ERROR 42
/* As a share of the icon's contrast with its ground. */
#define MAX_RELATIVE_ERROR 0.55
#define MIN_EDGE_AGREEMENT 0.86
/* An edge with less than this share of its strength in the icon counts only in part. */
#define FAINT_EDGE 0.4
/* From an icon to its marker, as a share of the usual distance between markers. */
#define NEAR_MARKER 0.8

typedef struct
{
  int dx, dy;
  MlRgb colour;
  MlGradient edge;
} Dot;

typedef struct
{
  const MlRaster *raster;
  const MlGradient *gradients;
  GArray *dots;  /* Dot: those whose colour counts */
  GArray *edges; /* Dot */
  double radius;
  double max_error;
} Template;

static inline int
locate (const MlRaster *raster, int x, int y)
{
  return ml_grid_clamp ((MlGrid){ raster->width, raster->height }, x, y);
}

/* So that a copy half a pixel further on looks the same. */
static void
soften (MlRaster *raster)
{
  MlRgb *soft = g_new (MlRgb, ml_raster_get_area (raster));

  for (int y = 0; y < raster->height; y++)
    for (int x = 0; x < raster->width; x++)
      {
        int r = 0, g = 0, b = 0;

        for (int i = 0; i < 9; i++)
          {
            MlRgb colour = raster->pixels[locate (raster, x + i % 3 - 1, y + i / 3 - 1)];
            int weight = (1 + (i % 3 == 1)) * (1 + (i / 3 == 1));

            r += weight * colour.r;
            g += weight * colour.g;
            b += weight * colour.b;
          }
        soft[y * raster->width + x] = (MlRgb){ r / 16, g / 16, b / 16 };
      }
  g_free (raster->pixels);
  raster->pixels = soft;
}

/* The square round the click. */
typedef struct
{
  MlRgb colours[SIDE * SIDE];
  MlGradient edges[SIDE * SIDE];
  MlRgb ground;
  guint8 mask[SIDE * SIDE];
} Patch;

static const MlGrid patch_grid = { SIDE, SIDE };

static double
measure_from_click (int cell)
{
  return ml_point_distance (ml_grid_get_centre (patch_grid, cell),
                            (MlPoint){ REACH + 0.5, REACH + 0.5 });
}

static void
fill_patch (Patch *patch, const Template *template, int x, int y)
{
  g_autoptr (GArray) around = ml_array_new (MlRgb);

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      int pixel = locate (template->raster, x + i % SIDE - REACH, y + i / SIDE - REACH);

      patch->colours[i] = template->raster->pixels[pixel];
      patch->edges[i] = template->gradients[pixel];
      if (measure_from_click (i) > REACH / 3.0 && measure_from_click (i) < REACH * 0.8)
        g_array_append_val (around, patch->colours[i]);
    }
  patch->ground = ml_find_dominant_colour (around);
}

/* Masks the piece at the click. FALSE if there is none, or it does not end within the patch. */
static gboolean
cut_out (Patch *patch, int contrast)
{
  guint16 labels[SIDE * SIDE];
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = NULL;
  double least = AIM;
  int piece = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    labels[i] = ml_rgb_distance (patch->colours[i], patch->ground) > contrast;
  pieces = ml_grid_find_pieces (patch_grid, labels, sizes);
  for (int i = 0; i < SIDE * SIDE; i++)
    if (pieces[i] != 0 && g_array_index (sizes, int, pieces[i]) >= MIN_AREA
        && measure_from_click (i) <= least)
      {
        least = measure_from_click (i);
        piece = pieces[i];
      }

  for (int i = 0; i < SIDE * SIDE && piece != 0; i++)
    {
      patch->mask[i] = pieces[i] == piece;
      if (patch->mask[i] && measure_from_click (i) >= REACH - 1)
        return FALSE;
    }
  return piece != 0;
}

/* For an icon that touches a label or an outline: its middle stands for it. */
static gboolean
cut_out_middle (Patch *patch)
{
  int count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      patch->mask[i] = measure_from_click (i) <= 1.5 * AIM
                       && ml_rgb_distance (patch->colours[i], patch->ground) > contrasts[0];
      count += patch->mask[i];
    }
  return count >= 3 * MIN_AREA;
}

/* The outermost pixels are half ground, so they are left out unless the icon is all thin lines. */
static void
make_template (Template *template, const Patch *patch)
{
  guint8 outside[SIDE * SIDE];
  g_autofree float *depths = NULL;
  int area = 0, n_deep = 0, x = 0, y = 0;
  double contrast = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    outside[i] = !patch->mask[i];
  depths = ml_grid_measure_distances (patch_grid, outside);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      area += patch->mask[i];
      n_deep += depths[i] > 1.1;
      x += patch->mask[i] * (i % SIDE);
      y += patch->mask[i] * (i / SIDE);
    }
  x /= MAX (area, 1);
  y /= MAX (area, 1);

  for (int i = 0; i < SIDE * SIDE; i++)
    if (n_deep >= MIN_AREA ? depths[i] > 1.1 : patch->mask[i])
      {
        Dot dot = { i % SIDE - x, i / SIDE - y, patch->colours[i] };

        g_array_append_val (template->dots, dot);
        template->radius = fmax (template->radius, hypot (dot.dx, dot.dy) + 2);
        contrast += ml_rgb_distance (dot.colour, patch->ground);
      }
  template->max_error = fmin (MAX_ERROR, MAX_RELATIVE_ERROR * contrast / template->dots->len);

  for (int i = 0; i < SIDE * SIDE; i++)
    if (patch->mask[i] && ml_gradient_get_energy (patch->edges[i]) > 0)
      g_array_append_vals (template->edges,
                           &(Dot){ i % SIDE - x, i / SIDE - y, .edge = patch->edges[i] }, 1);
}

static gboolean
has_colours (const Template *template, int x, int y)
{
  double allowed = template->max_error * template->max_error * template->dots->len;

  ML_FOR_EACH (const Dot, dot, template->dots)
    {
      int error = ml_rgb_distance (
          template->raster->pixels[locate (template->raster, x + dot->dx, y + dot->dy)],
          dot->colour);

      allowed -= error * error;
      if (allowed < 0)
        return FALSE;
    }
  return TRUE;
}

/* From 0 to 1. The icon's strong edges count most. */
static double
compare_edges (const Template *template, int x, int y)
{
  double sum = 0, total = 0;

  ML_FOR_EACH (const Dot, dot, template->edges)
    {
      MlGradient found = template->gradients[locate (template->raster, x + dot->dx, y + dot->dy)];
      double wanted = sqrt (ml_gradient_get_energy (dot->edge));

      sum += abs (found.x * dot->edge.x + found.y * dot->edge.y)
             / fmax (sqrt (ml_gradient_get_energy (found)), FAINT_EDGE * wanted);
      total += wanted;
    }
  return total > 0 ? sum / total : 0;
}

static void
add_icon (GArray *icons, MlCircle icon)
{
  for (guint i = icons->len; i-- > 0;)
    {
      MlPoint other = g_array_index (icons, MlCircle, i).centre;

      if (ml_point_distance (other, icon.centre) < icon.radius)
        return;
      if (icon.centre.y - other.y > icon.radius)
        break;
    }
  g_array_append_val (icons, icon);
}

GArray *
ml_picture_find_icons (MlPicture *picture, MlPoint point, MlJob *job)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  g_autoptr (GArray) icons = ml_array_new (MlCircle);
  g_autoptr (GArray) dots = ml_array_new (Dot);
  g_autoptr (GArray) edges = ml_array_new (Dot);
  g_autofree MlGradient *gradients = NULL;
  g_autofree Patch *patch = g_new0 (Patch, 1);
  Template template = { raster, NULL, dots, edges };
  double scale = raster->reduction;
  gboolean is_cut = FALSE;

  soften (raster);
  gradients = ml_raster_compute_gradients (raster);
  template.gradients = gradients;
  fill_patch (patch, &template, point.x / scale, point.y / scale);
  for (gsize i = 0; i < G_N_ELEMENTS (contrasts) && !is_cut; i++)
    is_cut = cut_out (patch, contrasts[i]);
  if (!is_cut && !cut_out_middle (patch))
    return g_steal_pointer (&icons);
  make_template (&template, patch);

  for (int y = 0; y < raster->height; y++)
    {
      if (!ml_job_advance (job, (double) y / raster->height))
        return NULL;
      for (int x = 0; x < raster->width; x++)
        if (has_colours (&template, x, y) && compare_edges (&template, x, y) >= MIN_EDGE_AGREEMENT)
          add_icon (icons, (MlCircle){ { (x + 0.5) * scale, (y + 0.5) * scale },
                                       template.radius * scale });
    }
  return g_steal_pointer (&icons);
}

/* The place whose marker is nearest to @point, other than @skipped, and how far that is. */
static MlId
find_nearest_place (MlMap *map, MlId sheet, MlPoint point, MlId skipped, double *distance)
{
  MlId nearest = 0;
  MlPoint centre;

  *distance = G_MAXDOUBLE;
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (place->item.id != skipped && ml_map_get_centre (map, place, sheet, 0, &centre)
        && ml_point_distance (centre, point) < *distance)
      {
        *distance = ml_point_distance (centre, point);
        nearest = place->item.id;
      }
  return nearest;
}

static MlId
find_owner (MlMap *map, MlId sheet, MlPoint point, const MlRegions *regions)
{
  MlSize size = ml_map_get_sheet_size (map, sheet);
  MlId owner = regions != NULL
                   ? ml_regions_get_place (regions, point.x * regions->width / size.width,
                                           point.y * regions->height / size.height)
                   : 0;
  double distance, spacing;
  MlPoint centre;

  if (owner != 0)
    return owner;
  owner = find_nearest_place (map, sheet, point, 0, &distance);
  if (owner == 0 || !ml_map_get_centre (map, ml_map_get_place (map, owner), sheet, 0, &centre))
    return 0;
  find_nearest_place (map, sheet, centre, owner, &spacing);
  return distance <= NEAR_MARKER * spacing ? owner : 0;
}

GArray *
ml_map_list_icon_places (MlMap *map, MlId sheet, GArray *icons, const MlRegions *regions)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  GArray *places = ml_array_new (MlId);

  ML_FOR_EACH (const MlCircle, icon, icons)
    g_hash_table_add (owners, GUINT_TO_POINTER (find_owner (map, sheet, icon->centre, regions)));
  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    if (g_hash_table_contains (owners, GUINT_TO_POINTER (place->id)))
      g_array_append_vals (places, &place->id, 1);
  return places;
}
