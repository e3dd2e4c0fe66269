#include "config.h"

#include "generate/artwork/ml-landscape.h"

#include <math.h>

#include "generate/artwork/ml-brush.h"
#include "generate/artwork/ml-crossings.h"
#include "generate/artwork/ml-outlines.h"
#include "generate/artwork/ml-symbols.h"
#include "generate/artwork/ml-washes.h"

static const MlColour ground_colours[ML_N_GROUNDS] = {
  [ML_GROUND_LAND] = ML_COLOUR_RGB (0xCFC6AE),  [ML_GROUND_FOREST] = ML_COLOUR_RGB (0x476B42),
  [ML_GROUND_TRACK] = ML_COLOUR_RGB (0x476B42), [ML_GROUND_ROCK] = ML_COLOUR_RGB (0x8D8476),
  [ML_GROUND_BOG] = ML_COLOUR_RGB (0x6D8068),
};

/* A tree, a mountain or a tuft of reeds. */
typedef struct
{
  MlGround ground;
  MlPoint at;
  double variety; /* from 0 to 1 */
} Prop;

struct _MlLandscape
{
  const MlScene *scene;
  GPtrArray *areas; /* the territories, then the kinds of ground */
  GPtrArray *zones; /* the continents, then the territories outside them */
  GPtrArray *land;
  cairo_surface_t *water;
  cairo_surface_t *relief;
  GArray *props;
};

static void
trace_shapes (MlLandscape *self, guint16 *zones)
{
  const MlScene *scene = self->scene;
  guint n_continents = ml_map_count (scene->map, ML_KIND_GROUP);
  g_autofree guint16 *areas = g_new0 (guint16, ml_grid_count (scene->grid));
  g_autofree guint16 *land = g_new0 (guint16, ml_grid_count (scene->grid));
  g_autoptr (MlOutlines) outlines = NULL;

  for (int cell = 0; cell < ml_grid_count (scene->grid); cell++)
    {
      guint label = scene->territories[cell];

      land[cell] = ml_ground_is_dry (scene->ground[cell]);
      if (label != 0)
        zones[cell] = scene->continents[label] != 0 ? scene->continents[label] : n_continents + 1;
      if (land[cell])
        areas[cell] = label != 0
                          ? label
                          : scene->n_territories
                                + (scene->ground[cell] == ML_GROUND_TRACK ? ML_GROUND_FOREST
                                                                          : scene->ground[cell]);
    }
  outlines = ml_outlines_new (scene->grid, areas);
  self->areas = ml_outlines_trace (outlines, areas, scene->n_territories + ML_N_GROUNDS);
  self->zones = ml_outlines_trace (outlines, zones, n_continents + 2);
  self->land = ml_outlines_trace (outlines, land, 2);
}

static gboolean
is_under_caption (const MlScene *scene, MlPoint at)
{
  MlBox box = { at.x - 3 / scene->zoom, at.y - 4 / scene->zoom, 6 / scene->zoom, 8 / scene->zoom };

  for (guint label = 1; label <= scene->n_territories; label++)
    if (ml_boxes_overlap (box, scene->captions[label].name))
      return TRUE;
  return FALSE;
}

/* Scatters props in staggered rows over the cells of @ground. */
static void
plant (MlLandscape *self, MlGround ground, double spacing, const float *routes, MlRandom *random)
{
  const MlScene *scene = self->scene;
  MlGrid rows = { ML_SCENE_WIDTH / spacing, scene->legend_top / (0.8 * spacing) };

  for (int y = 0; y < rows.height; y++)
    for (int x = 0; x < rows.width; x++)
      {
        Prop prop = { .ground = ground, .variety = ml_random_unit (random) };
        int cell;

        prop.at.x = (x + 0.5 * (y % 2) + 0.5 * ml_random_unit (random)) * spacing;
        prop.at.y = (y + 0.5 * ml_random_unit (random)) * 0.8 * spacing;
        cell = ml_scene_get_cell (scene, (MlPoint){ prop.at.x, prop.at.y + spacing / 4 });
        if ((scene->ground[cell] == ML_GROUND_TRACK ? ML_GROUND_FOREST : scene->ground[cell])
                == ground
            && routes[cell] * scene->cell_size * scene->zoom > 5
            && !is_under_caption (scene, prop.at))
          g_array_append_val (self->props, prop);
      }
}

static void
raise_mountains (MlLandscape *self, GArray *barrier, MlRandom *random)
{
  guint first = self->props->len;

  /* Starting in the middle centres the only peak of a short barrier. */
  for (guint n = 0; n < barrier->len; n++)
    {
      MlPoint at = g_array_index (barrier, MlPoint, (n + barrier->len / 2) % barrier->len);
      gboolean has_room = TRUE;

      for (guint i = first; i < self->props->len && has_room; i++)
        {
          MlPoint other = g_array_index (self->props, Prop, i).at;

          has_room = hypot (other.x - at.x, other.y - at.y) * self->scene->zoom > 5.5;
        }
      at.x += (ml_random_unit (random) - 0.5) * 3 / self->scene->zoom;
      if (has_room)
        g_array_append_vals (self->props, &(Prop){ ML_GROUND_ROCK, at, ml_random_unit (random) },
                             1);
    }
}

static int
compare_props (gconstpointer a, gconstpointer b)
{
  double above = ((const Prop *) a)->at.y, below = ((const Prop *) b)->at.y;

  return (above > below) - (above < below);
}

static void
place_props (MlLandscape *self, MlRandom *random)
{
  const MlScene *scene = self->scene;
  g_autofree float *routes = ml_crossings_measure_routes (scene);

  self->props = ml_array_new (Prop);
  plant (self, ML_GROUND_FOREST, 6.2 / scene->zoom, routes, random);
  plant (self, ML_GROUND_ROCK, 12 / scene->zoom, routes, random);
  plant (self, ML_GROUND_BOG, 16 / scene->zoom, routes, random);
  for (guint i = 0; i < scene->barriers->len && scene->artwork->barrier == ML_BARRIER_MOUNTAINS;
       i++)
    raise_mountains (self, g_ptr_array_index (scene->barriers, i), random);
  g_array_sort (self->props, compare_props);
}

MlLandscape *
ml_landscape_new (const MlScene *scene)
{
  MlLandscape *self = g_new0 (MlLandscape, 1);
  MlRandom random = ml_random_seed (scene->artwork->seed, 0);
  g_autofree guint16 *zones = g_new0 (guint16, ml_grid_count (scene->grid));

  self->scene = scene;
  trace_shapes (self, zones);
  self->water = ml_wash_new_water (scene, &random);
  self->relief = ml_wash_new_relief (scene, zones, &random);
  place_props (self, &random);
  return self;
}

void
ml_landscape_free (MlLandscape *self)
{
  g_ptr_array_unref (self->areas);
  g_ptr_array_unref (self->zones);
  g_ptr_array_unref (self->land);
  cairo_surface_destroy (self->water);
  cairo_surface_destroy (self->relief);
  g_array_unref (self->props);
  g_free (self);
}

static MlColour
get_area_colour (const MlScene *scene, guint area)
{
  if (area > scene->n_territories)
    return ground_colours[area - scene->n_territories];
  if (scene->continents[area] == 0)
    return ground_colours[ML_GROUND_LAND];
  return ml_map_get_group_colour (
      scene->map, ml_map_nth (scene->map, ML_KIND_GROUP, scene->continents[area] - 1));
}

static void
stroke_shapes (const MlScene *scene,
               cairo_t *cr,
               GPtrArray *shapes,
               guint last,
               double width,
               double alpha)
{
  ml_brush_set (cr, ML_INK, alpha);
  cairo_set_line_width (cr, width / sqrt (scene->zoom));
  for (guint label = 1; label <= last; label++)
    {
      ml_outlines_add_shape (shapes, label, scene->cell_size, cr);
      cairo_stroke (cr);
    }
}

static void
paint_prop (const Prop *prop, cairo_t *cr, double zoom)
{
  if (prop->ground == ML_GROUND_FOREST)
    ml_symbol_tree (cr, prop->at, (8 + 2.5 * prop->variety) / zoom, prop->variety);
  else if (prop->ground == ML_GROUND_ROCK)
    ml_symbol_mountain (cr, prop->at, (10 + 4 * prop->variety) / zoom);
  else
    ml_symbol_reeds (cr, prop->at, (8 + 3 * prop->variety) / zoom);
}

void
ml_landscape_paint (MlLandscape *self, cairo_t *cr)
{
  const MlScene *scene = self->scene;

  cairo_rectangle (cr, -1, -1, ML_SCENE_WIDTH + 2, ML_SCENE_HEIGHT + 2);
  ml_wash_fill (scene, self->water, cr);

  for (guint area = 1; area < self->areas->len; area++)
    {
      ml_outlines_add_shape (self->areas, area, scene->cell_size, cr);
      ml_brush_set (cr, get_area_colour (scene, area), 1);
      cairo_fill (cr);
    }
  ml_outlines_add_shape (self->land, 1, scene->cell_size, cr);
  ml_wash_fill (scene, self->relief, cr);

  stroke_shapes (scene, cr, self->areas, scene->n_territories, 0.9, 0.5);
  stroke_shapes (scene, cr, self->zones, self->zones->len - 1, 1.4, 0.6);
  stroke_shapes (scene, cr, self->land, 1, 1.1, 0.7);

  ML_FOR_EACH (Prop, prop, self->props)
    paint_prop (prop, cr, scene->zoom);
}
