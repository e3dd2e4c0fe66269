/* Paints water, land and outlines, and scatters trees, mountains and reeds on a jittered grid. They
 * are drawn from the top down, so that nearer ones overlap those behind. */

#include "config.h"

#include <math.h>

#include "games/conquer/artwork/ml-artwork-parts.h"
#include "games/conquer/artwork/ml-brush.h"
#include "games/conquer/artwork/ml-outlines.h"

#define ROAD ML_COLOUR_RGB (0xA98B5C)
#define COMPASS_ROOM 40

static const MlColour ground_colours[ML_N_GROUNDS] = {
  [ML_GROUND_LAND] = ML_BARE_LAND,
  [ML_GROUND_FOREST] = ML_COLOUR_RGB (0x476B42),
  [ML_GROUND_ROCK] = ML_COLOUR_RGB (0x8D8476),
  [ML_GROUND_BOG] = ML_COLOUR_RGB (0x6D8068),
};

/* A tree, a mountain or a tuft of reeds. */
typedef struct
{
  MlGround ground;
  MlPoint at;
  double variety; /* from 0 to 1 */
} Scenery;

struct _MlLandscape
{
  const MlLayout *layout;
  GPtrArray *areas;      /* the territories, then the kinds of ground */
  GPtrArray *continents; /* the continents, then the territories outside them */
  GPtrArray *land;
  cairo_surface_t *water;
  cairo_surface_t *relief;
  GArray *scenery;
  MlPoint compass; /* at 0, 0 when the sea has no room for one */
};

/* A track is forest until a road is painted over it. */
static MlGround
get_ground (const MlLayout *layout, int cell)
{
  return layout->ground[cell] == ML_GROUND_TRACK ? ML_GROUND_FOREST : layout->ground[cell];
}

static void
trace_shapes (MlLandscape *self, guint16 *continents)
{
  const MlLayout *layout = self->layout;
  guint n_continents = ml_map_count (layout->map, ML_KIND_GROUP);
  g_autofree guint16 *areas = g_new0 (guint16, ml_grid_count (layout->grid));
  g_autofree guint16 *land = g_new0 (guint16, ml_grid_count (layout->grid));
  g_autoptr (MlOutlines) outlines = NULL;

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    {
      guint label = layout->territories[cell];

      land[cell] = ml_ground_is_dry (layout->ground[cell]);
      if (label != 0)
        continents[cell] =
            layout->continents[label] != 0 ? layout->continents[label] : n_continents + 1;
      if (land[cell])
        areas[cell] = label != 0 ? label : layout->n_territories + get_ground (layout, cell);
    }
  outlines = ml_outlines_new (layout->grid, areas);
  self->areas = ml_outlines_trace (outlines, areas, layout->n_territories + ML_N_GROUNDS);
  self->continents = ml_outlines_trace (outlines, continents, n_continents + 2);
  self->land = ml_outlines_trace (outlines, land, 2);
}

static gboolean
is_under_caption (const MlLayout *layout, MlPoint at)
{
  MlRect box = { at.x - 3 / layout->zoom, at.y - 4 / layout->zoom, 6 / layout->zoom,
                 8 / layout->zoom };

  for (guint label = 1; label <= layout->n_territories; label++)
    if (ml_rects_overlap (box, layout->captions[label].name))
      return TRUE;
  return FALSE;
}

/* Scatters scenery in staggered rows over the cells of @ground. */
static void
plant (MlLandscape *self, MlGround ground, double spacing, MlRandom *random)
{
  const MlLayout *layout = self->layout;
  MlGrid rows = { ML_LAYOUT_WIDTH / spacing, layout->legend_top / (0.8 * spacing) };

  for (int y = 0; y < rows.height; y++)
    for (int x = 0; x < rows.width; x++)
      {
        Scenery item = { .ground = ground, .variety = ml_random_unit (random) };
        int cell;

        item.at.x = (x + 0.5 * (y % 2) + 0.5 * ml_random_unit (random)) * spacing;
        item.at.y = (y + 0.5 * ml_random_unit (random)) * 0.8 * spacing;
        cell = ml_layout_get_cell (layout, (MlPoint){ item.at.x, item.at.y + spacing / 4 });
        if (get_ground (layout, cell) == ground
            && layout->route_distances[cell] * layout->cell_size * layout->zoom > 6.5
            && !is_under_caption (layout, item.at))
          g_array_append_val (self->scenery, item);
      }
}

static void
add_mountains (MlLandscape *self, GArray *barrier, MlRandom *random)
{
  guint first = self->scenery->len;

  /* Starting in the middle centres the only peak of a short barrier. */
  for (guint n = 0; n < barrier->len; n++)
    {
      MlPoint at = g_array_index (barrier, MlPoint, (n + barrier->len / 2) % barrier->len);
      gboolean has_room = TRUE;

      for (guint i = first; i < self->scenery->len && has_room; i++)
        {
          MlPoint other = g_array_index (self->scenery, Scenery, i).at;

          has_room = hypot (other.x - at.x, other.y - at.y) * self->layout->zoom > 5.5;
        }
      at.x += (ml_random_unit (random) - 0.5) * 3 / self->layout->zoom;
      if (has_room)
        g_array_append_vals (self->scenery,
                             &(Scenery){ ML_GROUND_ROCK, at, ml_random_unit (random) }, 1);
    }
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  double above = ((const Scenery *) a)->at.y, below = ((const Scenery *) b)->at.y;

  return (above > below) - (above < below);
}

static void
place_scenery (MlLandscape *self, MlRandom *random)
{
  const MlLayout *layout = self->layout;

  self->scenery = ml_array_new (Scenery);
  plant (self, ML_GROUND_FOREST, 6.2 / layout->zoom, random);
  plant (self, ML_GROUND_ROCK, 12 / layout->zoom, random);
  plant (self, ML_GROUND_BOG, 16 / layout->zoom, random);
  for (guint i = 0; i < layout->barriers->len && layout->artwork->barrier == ML_BARRIER_MOUNTAINS;
       i++)
    add_mountains (self, g_ptr_array_index (layout->barriers, i), random);
  g_array_sort (self->scenery, compare_heights);
}

/* Where the sea is widest. */
static void
place_compass (MlLandscape *self)
{
  const MlLayout *layout = self->layout;
  g_autofree guint8 *taken = g_new0 (guint8, ml_grid_count (layout->grid));
  g_autofree float *room = NULL;
  double best = COMPASS_ROOM;

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    taken[cell] = layout->ground[cell] != ML_GROUND_SEA || layout->route_distances[cell] == 0;
  for (guint label = 1; label <= layout->n_territories; label++)
    {
      MlRect name = layout->captions[label].name;

      taken[ml_layout_get_cell (layout, (MlPoint){ name.x, name.y })] = TRUE;
      taken[ml_layout_get_cell (layout, (MlPoint){ name.x + name.width, name.y })] = TRUE;
    }
  room = ml_grid_measure_distances (layout->grid, taken);

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    {
      MlPoint at = ml_layout_get_point (layout, cell);
      double inset =
          MIN (MIN (at.x, ML_LAYOUT_WIDTH - at.x), MIN (at.y, layout->legend_top - at.y));

      if (inset > COMPASS_ROOM + 4 && room[cell] * layout->cell_size > best)
        {
          best = room[cell] * layout->cell_size;
          self->compass = at;
        }
    }
}

MlLandscape *
ml_landscape_new (const MlLayout *layout)
{
  MlLandscape *self = g_new0 (MlLandscape, 1);
  MlRandom random = ml_random_seed (layout->artwork->seed, 0);
  g_autofree guint16 *continents = g_new0 (guint16, ml_grid_count (layout->grid));

  self->layout = layout;
  trace_shapes (self, continents);
  self->water = ml_texture_new_water (layout, &random);
  self->relief = ml_texture_new_relief (layout, continents, &random);
  place_scenery (self, &random);
  if (layout->artwork->surround == ML_GROUND_SEA)
    place_compass (self);
  return self;
}

void
ml_landscape_free (MlLandscape *self)
{
  g_ptr_array_unref (self->areas);
  g_ptr_array_unref (self->continents);
  g_ptr_array_unref (self->land);
  cairo_surface_destroy (self->water);
  cairo_surface_destroy (self->relief);
  g_array_unref (self->scenery);
  g_free (self);
}

static MlColour
get_area_colour (const MlLayout *layout, guint area)
{
  if (area > layout->n_territories)
    return ground_colours[area - layout->n_territories];
  if (layout->continents[area] == 0)
    return ground_colours[ML_GROUND_LAND];
  return ml_map_get_group_colour (
      layout->map, ml_map_nth (layout->map, ML_KIND_GROUP, layout->continents[area] - 1));
}

static void
stroke_shapes (const MlLayout *layout,
               cairo_t *cr,
               GPtrArray *shapes,
               guint last,
               double width,
               double alpha)
{
  ml_brush_set (cr, ML_INK, alpha);
  cairo_set_line_width (cr, width / sqrt (layout->zoom));
  for (guint label = 1; label <= last; label++)
    {
      ml_outlines_add_shape (shapes, label, layout->cell_size, cr);
      cairo_stroke (cr);
    }
}

/* Where a route runs through forest it is a road. */
static void
paint_roads (MlLandscape *self, cairo_t *cr)
{
  const MlLayout *layout = self->layout;

  cairo_save (cr);
  ml_outlines_add_shape (self->areas, layout->n_territories + ML_GROUND_FOREST, layout->cell_size,
                         cr);
  cairo_clip (cr);
  for (guint i = 0; i < layout->routes->len; i++)
    {
      GArray *points = g_ptr_array_index (layout->routes, i);

      cairo_new_sub_path (cr);
      ML_FOR_EACH (MlPoint, point, points)
        cairo_line_to (cr, point->x, point->y);
    }
  ml_brush_set (cr, ROAD, 1);
  cairo_set_line_width (cr, 8 / layout->zoom);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_scenery (const Scenery *item, cairo_t *cr, double zoom)
{
  if (item->ground == ML_GROUND_FOREST)
    ml_symbol_tree (cr, item->at, (8 + 2.5 * item->variety) / zoom, item->variety);
  else if (item->ground == ML_GROUND_ROCK)
    ml_symbol_mountain (cr, item->at, (10 + 4 * item->variety) / zoom);
  else
    ml_symbol_reeds (cr, item->at, (8 + 3 * item->variety) / zoom);
}

void
ml_landscape_paint (MlLandscape *self, cairo_t *cr)
{
  const MlLayout *layout = self->layout;

  cairo_rectangle (cr, -1, -1, ML_LAYOUT_WIDTH + 2, ML_LAYOUT_HEIGHT + 2);
  ml_texture_fill (layout, self->water, cr);

  for (guint area = 1; area < self->areas->len; area++)
    {
      ml_outlines_add_shape (self->areas, area, layout->cell_size, cr);
      ml_brush_set (cr, get_area_colour (layout, area), 1);
      cairo_fill (cr);
    }
  paint_roads (self, cr);
  ml_outlines_add_shape (self->land, 1, layout->cell_size, cr);
  ml_texture_fill (layout, self->relief, cr);

  stroke_shapes (layout, cr, self->areas, layout->n_territories, 0.9, 0.5);
  stroke_shapes (layout, cr, self->continents, self->continents->len - 1, 1.4, 0.6);
  stroke_shapes (layout, cr, self->land, 1, 1.1, 0.7);

  ML_FOR_EACH (Scenery, item, self->scenery)
    paint_scenery (item, cr, layout->zoom);
  if (self->compass.x > 0)
    ml_symbol_compass (cr, self->compass, 0.72 * COMPASS_ROOM);
}
