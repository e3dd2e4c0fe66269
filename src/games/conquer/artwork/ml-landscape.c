#include "config.h"

#include "games/conquer/artwork/ml-landscape.h"

#include <math.h>

#include "games/conquer/artwork/ml-brush.h"
#include "games/conquer/artwork/ml-crossings.h"
#include "games/conquer/artwork/ml-outlines.h"
#include "games/conquer/artwork/ml-symbols.h"
#include "games/conquer/artwork/ml-textures.h"

#define ROAD ML_COLOUR_RGB (0xA98B5C)
#define COMPASS_ROOM 40

static const MlColour ground_colours[ML_N_GROUNDS] = {
  [ML_GROUND_LAND] = ML_BARE_LAND,
  [ML_GROUND_FOREST] = ML_COLOUR_RGB (0x476B42),
  [ML_GROUND_TRACK] = ML_COLOUR_RGB (0x476B42),
  [ML_GROUND_ROCK] = ML_COLOUR_RGB (0x8D8476),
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
  const MlTableau *tableau;
  GPtrArray *areas; /* the territories, then the kinds of ground */
  GPtrArray *zones; /* the continents, then the territories outside them */
  GPtrArray *land;
  cairo_surface_t *water;
  cairo_surface_t *relief;
  GArray *props;
  MlPoint compass; /* at 0, 0 when the sea has no room for one */
};

static void
trace_shapes (MlLandscape *self, guint16 *zones)
{
  const MlTableau *tableau = self->tableau;
  guint n_continents = ml_map_count (tableau->map, ML_KIND_GROUP);
  g_autofree guint16 *areas = g_new0 (guint16, ml_grid_count (tableau->grid));
  g_autofree guint16 *land = g_new0 (guint16, ml_grid_count (tableau->grid));
  g_autoptr (MlOutlines) outlines = NULL;

  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    {
      guint label = tableau->territories[cell];

      land[cell] = ml_ground_is_dry (tableau->ground[cell]);
      if (label != 0)
        zones[cell] =
            tableau->continents[label] != 0 ? tableau->continents[label] : n_continents + 1;
      if (land[cell])
        areas[cell] =
            label != 0 ? label
                       : tableau->n_territories
                             + (tableau->ground[cell] == ML_GROUND_TRACK ? ML_GROUND_FOREST
                                                                         : tableau->ground[cell]);
    }
  outlines = ml_outlines_new (tableau->grid, areas);
  self->areas = ml_outlines_trace (outlines, areas, tableau->n_territories + ML_N_GROUNDS);
  self->zones = ml_outlines_trace (outlines, zones, n_continents + 2);
  self->land = ml_outlines_trace (outlines, land, 2);
}

static gboolean
is_under_caption (const MlTableau *tableau, MlPoint at)
{
  MlFootprint box = { at.x - 3 / tableau->zoom, at.y - 4 / tableau->zoom, 6 / tableau->zoom,
                      8 / tableau->zoom };

  for (guint label = 1; label <= tableau->n_territories; label++)
    if (ml_footprints_overlap (box, tableau->captions[label].name))
      return TRUE;
  return FALSE;
}

/* Scatters props in staggered rows over the cells of @ground. */
static void
plant (MlLandscape *self, MlGround ground, double spacing, const float *routes, MlRandom *random)
{
  const MlTableau *tableau = self->tableau;
  MlGrid rows = { ML_TABLEAU_WIDTH / spacing, tableau->legend_top / (0.8 * spacing) };

  for (int y = 0; y < rows.height; y++)
    for (int x = 0; x < rows.width; x++)
      {
        Prop prop = { .ground = ground, .variety = ml_random_unit (random) };
        int cell;

        prop.at.x = (x + 0.5 * (y % 2) + 0.5 * ml_random_unit (random)) * spacing;
        prop.at.y = (y + 0.5 * ml_random_unit (random)) * 0.8 * spacing;
        cell = ml_tableau_get_cell (tableau, (MlPoint){ prop.at.x, prop.at.y + spacing / 4 });
        if ((tableau->ground[cell] == ML_GROUND_TRACK ? ML_GROUND_FOREST : tableau->ground[cell])
                == ground
            && routes[cell] * tableau->cell_size * tableau->zoom > 6.5
            && !is_under_caption (tableau, prop.at))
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

          has_room = hypot (other.x - at.x, other.y - at.y) * self->tableau->zoom > 5.5;
        }
      at.x += (ml_random_unit (random) - 0.5) * 3 / self->tableau->zoom;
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
  const MlTableau *tableau = self->tableau;
  g_autofree float *routes = ml_crossings_measure_routes (tableau);

  self->props = ml_array_new (Prop);
  plant (self, ML_GROUND_FOREST, 6.2 / tableau->zoom, routes, random);
  plant (self, ML_GROUND_ROCK, 12 / tableau->zoom, routes, random);
  plant (self, ML_GROUND_BOG, 16 / tableau->zoom, routes, random);
  for (guint i = 0; i < tableau->barriers->len && tableau->artwork->barrier == ML_BARRIER_MOUNTAINS;
       i++)
    raise_mountains (self, g_ptr_array_index (tableau->barriers, i), random);
  g_array_sort (self->props, compare_props);
}

/* Where the sea is widest. */
static void
place_compass (MlLandscape *self)
{
  const MlTableau *tableau = self->tableau;
  g_autofree guint8 *taken = g_new0 (guint8, ml_grid_count (tableau->grid));
  g_autofree float *routes = ml_crossings_measure_routes (tableau);
  g_autofree float *room = NULL;
  double best = COMPASS_ROOM;

  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    taken[cell] = tableau->ground[cell] != ML_GROUND_SEA || routes[cell] == 0;
  for (guint label = 1; label <= tableau->n_territories; label++)
    {
      MlFootprint name = tableau->captions[label].name;

      taken[ml_tableau_get_cell (tableau, (MlPoint){ name.x, name.y })] = TRUE;
      taken[ml_tableau_get_cell (tableau, (MlPoint){ name.x + name.width, name.y })] = TRUE;
    }
  room = ml_grid_measure_distances (tableau->grid, taken);

  for (int cell = 0; cell < ml_grid_count (tableau->grid); cell++)
    {
      MlPoint at = ml_tableau_get_point (tableau, cell);
      double inset =
          MIN (MIN (at.x, ML_TABLEAU_WIDTH - at.x), MIN (at.y, tableau->legend_top - at.y));

      if (inset > COMPASS_ROOM + 4 && room[cell] * tableau->cell_size > best)
        {
          best = room[cell] * tableau->cell_size;
          self->compass = at;
        }
    }
}

MlLandscape *
ml_landscape_new (const MlTableau *tableau)
{
  MlLandscape *self = g_new0 (MlLandscape, 1);
  MlRandom random = ml_random_seed (tableau->artwork->seed, 0);
  g_autofree guint16 *zones = g_new0 (guint16, ml_grid_count (tableau->grid));

  self->tableau = tableau;
  trace_shapes (self, zones);
  self->water = ml_wash_new_water (tableau, &random);
  self->relief = ml_wash_new_relief (tableau, zones, &random);
  place_props (self, &random);
  if (tableau->artwork->surround == ML_GROUND_SEA)
    place_compass (self);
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
get_area_colour (const MlTableau *tableau, guint area)
{
  if (area > tableau->n_territories)
    return ground_colours[area - tableau->n_territories];
  if (tableau->continents[area] == 0)
    return ground_colours[ML_GROUND_LAND];
  return ml_map_get_group_colour (
      tableau->map, ml_map_nth (tableau->map, ML_KIND_GROUP, tableau->continents[area] - 1));
}

static void
stroke_shapes (const MlTableau *tableau,
               cairo_t *cr,
               GPtrArray *shapes,
               guint last,
               double width,
               double alpha)
{
  ml_brush_set (cr, ML_INK, alpha);
  cairo_set_line_width (cr, width / sqrt (tableau->zoom));
  for (guint label = 1; label <= last; label++)
    {
      ml_outlines_add_shape (shapes, label, tableau->cell_size, cr);
      cairo_stroke (cr);
    }
}

/* Where a route runs through forest it is a road. */
static void
paint_roads (MlLandscape *self, cairo_t *cr)
{
  const MlTableau *tableau = self->tableau;

  cairo_save (cr);
  ml_outlines_add_shape (self->areas, tableau->n_territories + ML_GROUND_FOREST, tableau->cell_size,
                         cr);
  cairo_clip (cr);
  for (guint i = 0; i < tableau->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (tableau->routes, i);

      cairo_new_sub_path (cr);
      ML_FOR_EACH (MlPoint, point, points)
        cairo_line_to (cr, point->x, point->y);
    }
  ml_brush_set (cr, ROAD, 1);
  cairo_set_line_width (cr, 8 / tableau->zoom);
  cairo_stroke (cr);
  cairo_restore (cr);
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
  const MlTableau *tableau = self->tableau;

  cairo_rectangle (cr, -1, -1, ML_TABLEAU_WIDTH + 2, ML_TABLEAU_HEIGHT + 2);
  ml_wash_fill (tableau, self->water, cr);

  for (guint area = 1; area < self->areas->len; area++)
    {
      ml_outlines_add_shape (self->areas, area, tableau->cell_size, cr);
      ml_brush_set (cr, get_area_colour (tableau, area), 1);
      cairo_fill (cr);
    }
  paint_roads (self, cr);
  ml_outlines_add_shape (self->land, 1, tableau->cell_size, cr);
  ml_wash_fill (tableau, self->relief, cr);

  stroke_shapes (tableau, cr, self->areas, tableau->n_territories, 0.9, 0.5);
  stroke_shapes (tableau, cr, self->zones, self->zones->len - 1, 1.4, 0.6);
  stroke_shapes (tableau, cr, self->land, 1, 1.1, 0.7);

  ML_FOR_EACH (Prop, prop, self->props)
    paint_prop (prop, cr, tableau->zoom);
  if (self->compass.x > 0)
    ml_symbol_compass (cr, self->compass, 0.72 * COMPASS_ROOM);
}
