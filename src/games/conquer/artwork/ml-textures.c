/* Water is shaded by its distance from land. Relief is hill shading of Perlin noise. */

#include "config.h"

#include "games/conquer/artwork/ml-artwork-parts.h"

#include <math.h>

#include "games/conquer/artwork/ml-brush.h"

#define DEEP ML_COLOUR_RGB (0x2F5D7C)
#define SHORE ML_COLOUR_RGB (0x9CCBCB)
#define TABLE ML_COLOUR_RGB (0x4A4239)

/* A 32-bit image has no padding, so its pixels are indexed like the cells. */
static guint32 *
begin_image (const MlLayout *layout, cairo_surface_t **image)
{
  *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layout->grid.width, layout->grid.height);
  return (guint32 *) (gpointer) cairo_image_surface_get_data (*image);
}

static MlColour
choose_water_colour (double offshore, double shallows, double swell)
{
  MlColour colour = ml_brush_mix (ML_OPEN_WATER, DEEP, offshore / 60 + 0.2 * swell);
  double ripple = pow (0.5 + 0.5 * cos (offshore * 1.05), 2) * exp (-offshore / 11);

  return ml_brush_mix (colour, SHORE,
                       0.8 * exp (-offshore / (7 + 2.5 * swell)) + 0.22 * ripple + 0.3 * shallows);
}

cairo_surface_t *
ml_texture_new_water (const MlLayout *layout, MlRandom *random)
{
  int n_cells = ml_grid_count (layout->grid);
  g_autofree float *swell =
      ml_grid_make_noise (layout->grid, random, 90 / layout->cell_size, 4, 0.6);
  g_autofree float *shallows = g_new0 (float, n_cells);
  g_autofree guint8 *dry = g_new0 (guint8, n_cells);
  g_autofree float *offshore = NULL;
  cairo_surface_t *image;
  guint32 *pixels = begin_image (layout, &image);

  for (int cell = 0; cell < n_cells; cell++)
    {
      dry[cell] = ml_ground_is_dry (layout->ground[cell]);
      shallows[cell] = layout->ground[cell] == ML_GROUND_SHALLOWS;
    }
  offshore = ml_grid_measure_distances (layout->grid, dry);
  ml_grid_blur (layout->grid, offshore, 1);
  ml_grid_blur (layout->grid, shallows, 3);

  for (int cell = 0; cell < n_cells; cell++)
    {
      double distance = offshore[cell] * layout->cell_size;

      if (layout->ground[cell] == ML_GROUND_BLANK
          || (dry[cell] && layout->artwork->surround == ML_GROUND_BLANK))
        pixels[cell] =
            ml_brush_mix (TABLE, ML_INK, 0.2 + 0.12 * swell[cell] + 0.8 * exp (-distance / 7));
      else
        pixels[cell] =
            choose_water_colour (distance, shallows[cell], CLAMP (swell[cell], -1.5, 1.5));
    }
  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
ml_texture_new_relief (const MlLayout *layout, const guint16 *continents, MlRandom *random)
{
  MlGrid grid = layout->grid;
  g_autofree float *heights = ml_grid_make_noise (grid, random, 44 / layout->cell_size, 4, 0.55);
  g_autofree guint8 *edges = ml_grid_find_edges (grid, continents);
  g_autofree float *inland = ml_grid_measure_distances (grid, edges);
  cairo_surface_t *image;
  guint32 *pixels = begin_image (layout, &image);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      int lit = ml_grid_clamp (grid, cell % grid.width - 1, cell / grid.width - 1);
      double slope = (heights[cell] - heights[lit]) / layout->cell_size;
      double light =
          0.5 * slope + 0.1 - 0.34 * exp (-inland[cell] * layout->cell_size * layout->zoom / 4.5);

      /* Mixing with nothing gives cairo's premultiplied alpha. */
      pixels[cell] =
          ml_brush_mix (0, light > 0 ? ML_COLOUR_RGB (0xFFFBEA) : ML_COLOUR_RGB (0x3A2410),
                        fabs (light) * (light > 0 ? 1.5 : 1));
    }
  cairo_surface_mark_dirty (image);
  return image;
}

void
ml_texture_fill (const MlLayout *layout, cairo_surface_t *texture, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, layout->cell_size, layout->cell_size);
  cairo_set_source_surface (cr, texture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}
