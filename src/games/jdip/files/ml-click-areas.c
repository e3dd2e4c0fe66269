/* The MouseLayer is rendered with a colour for each place, which is read back as its label.
 *
 * A rough province is the Voronoi cell of its unit, found by Sutherland–Hodgman clipping at each
 * bisector. Among true outlines it is limited to a disc. A rough coast is the part of its province
 * that is nearest to its own unit. */

#include "config.h"

#include "games/jdip/files/ml-click-areas.h"

#include "games/jdip/files/ml-shape-elements.h"
#include "imaging/ml-raster.h"
#include "imaging/ml-svg.h"
#include "model/ml-markers.h"

#define MAX_CELLS 3e6
#define MAX_SIDE 8192
#define DISC_CORNERS 12

gboolean
ml_click_areas_init (MlClickAreas *self, MlMap *map, MlId sheet)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, sheet);
  cairo_rectangle_t view;
  double cell;

  if (drawing == NULL)
    return FALSE;
  view = ml_drawing_get_view (drawing);
  cell = ceil (
      MAX (sqrt (view.width * view.height / MAX_CELLS), MAX (view.width, view.height) / MAX_SIDE));
  *self = (MlClickAreas){ map,     ml_map_get (map, sheet),
                          drawing, { ceil (view.width / cell), ceil (view.height / cell) },
                          cell,    { .xx = cell, .yy = cell, .x0 = view.x, .y0 = view.y } };
  return TRUE;
}

static gboolean
get_unit (const MlClickAreas *self, MlId place, MlPoint *at)
{
  if (!ml_map_get_centre (self->map, ml_map_get_place (self->map, place),
                          self->sheet->sheet.item.id, ML_POINT_UNIT, at))
    return FALSE;
  *at = (MlPoint){ at->x / self->cell_size, at->y / self->cell_size };
  return TRUE;
}

static double
get_unit_size (const MlClickAreas *self)
{
  return MAX (self->drawing->symbols[ML_POINT_UNIT].width / self->cell_size, 2);
}

static gboolean
has_true_outlines (const MlClickAreas *self)
{
  ML_FOR_EACH (const MlShape, shape, self->sheet->shapes)
    if (shape->kind != ML_SHAPE_ROUGH)
      return TRUE;
  return FALSE;
}

static void
add_corner (GArray *outline, double x, double y)
{
  g_array_append_vals (outline, &(MlOutlineNode){ { x, y }, TRUE, outline->len == 0 }, 1);
}

static GArray *
make_bounds (const MlClickAreas *self, MlPoint centre)
{
  double left = MIN (0, centre.x - 1), right = MAX (self->grid.width, centre.x + 1);
  double top = MIN (0, centre.y - 1), bottom = MAX (self->grid.height, centre.y + 1);
  GArray *outline = ml_array_new (MlOutlineNode);

  if (has_true_outlines (self))
    for (int i = 0; i < DISC_CORNERS; i++)
      add_corner (outline, centre.x + get_unit_size (self) * cos (2 * G_PI * i / DISC_CORNERS),
                  centre.y + get_unit_size (self) * sin (2 * G_PI * i / DISC_CORNERS));
  else
    for (int i = 0; i < 4; i++)
      add_corner (outline, i == 0 || i == 3 ? left : right, i < 2 ? top : bottom);
  return outline;
}

/* Above 0 where @point is nearer to @other than to @centre. */
static double
get_side (MlPoint point, MlPoint centre, MlPoint other)
{
  return (point.x - (centre.x + other.x) / 2) * (other.x - centre.x)
         + (point.y - (centre.y + other.y) / 2) * (other.y - centre.y);
}

static GArray *
clip_at_bisector (GArray *outline, MlPoint centre, MlPoint other)
{
  GArray *kept = ml_array_new (MlOutlineNode);

  for (guint i = 0; i < outline->len; i++)
    {
      MlPoint from = g_array_index (outline, MlOutlineNode, i).point;
      MlPoint to = g_array_index (outline, MlOutlineNode, (i + 1) % outline->len).point;
      double from_side = get_side (from, centre, other);
      double to_side = get_side (to, centre, other);

      if (from_side <= 0)
        add_corner (kept, from.x, from.y);
      if (from_side * to_side < 0)
        {
          double share = from_side / (from_side - to_side);

          add_corner (kept, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        }
    }
  return kept;
}

GArray *
ml_click_areas_make_rough_outline (const MlClickAreas *self, MlId province)
{
  MlPoint centre, unit;
  GArray *outline;

  if (!get_unit (self, province, &centre))
    return NULL;
  outline = make_bounds (self, centre);
  ML_FOR_EACH_PROVINCE (other, self->map, self->sheet->sheet.board)
    if (get_unit (self, other->place.item.id, &unit))
      {
        g_autoptr (GArray) uncut = outline;

        outline = clip_at_bisector (uncut, centre, unit);
      }
  return outline;
}

static void
add_shape (const MlClickAreas *self, const MlShape *shape, MlXmlNode *root)
{
  MlId place = shape->mention.ref.id;
  GArray *traced = g_hash_table_lookup (self->sheet->outlines, GUINT_TO_POINTER (place));
  g_autoptr (GArray) rough =
      shape->kind == ML_SHAPE_ROUGH ? ml_click_areas_make_rough_outline (self, place) : NULL;
  g_autofree char *colour = g_strdup_printf ("#%06x", ml_click_areas_get_label (self, place));
  MlXmlNode *group = ml_xml_node_append (root, "g");
  cairo_matrix_t to_grid = self->to_root;

  ml_xml_node_set_attribute (group, "fill", colour);
  cairo_matrix_invert (&to_grid);
  if (traced != NULL || rough != NULL)
    {
      g_autofree char *data = ml_outline_to_exact_path (traced != NULL ? traced : rough,
                                                        &(cairo_matrix_t){ .xx = 1, .yy = 1 });

      ml_shape_node_set_path (group, data);
    }
  else if (shape->mention.origin.source != 0)
    ml_shape_element_copy (
        ml_xml_document_get_element (ML_XML_DOCUMENT (self->drawing->file.source.document),
                                     shape->mention.origin.element),
        group, to_grid);
}

static gboolean
is_rough_coast (const MlClickAreas *self, const MlShape *shape)
{
  return shape != NULL && shape->kind == ML_SHAPE_ROUGH
         && ml_map_get_coast (self->map, shape->mention.ref.id) != NULL;
}

static GBytes *
make_svg (const MlClickAreas *self, gboolean with_rough)
{
  g_autofree char *text = g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='%d' "
                                           "height='%d' shape-rendering='crispEdges'/>",
                                           self->grid.width, self->grid.height);
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_text (text, NULL, NULL);
  g_autoptr (MlXmlWriter) xml = ml_xml_writer_new (document);

  ML_FOR_EACH (const MlShape, shape, self->sheet->shapes)
    if (shape->mention.ref.id != 0 && !is_rough_coast (self, shape)
        && (with_rough || shape->kind != ML_SHAPE_ROUGH))
      add_shape (self, shape, ml_xml_writer_get_root (xml));
  return ml_xml_writer_to_bytes (xml);
}

/* The units that share out a province. Its own comes first. */
typedef struct
{
  guint count;
  MlPoint units[ML_N_COASTS + 1];
  guint16 labels[ML_N_COASTS + 1];
  gboolean has_cells[ML_N_COASTS + 1];
} Shares;

/* A coast that lies where its province does is taken to lie to its side of it. */
static void
add_share (const MlClickAreas *self, Shares *shares, const MlCoast *coast)
{
  static const MlPoint steps[ML_N_COASTS] = { { 0, -1 }, { 0, 1 }, { 1, 0 }, { -1, 0 } };
  MlPoint *unit = &shares->units[MAX (shares->count, 1)];

  if (!get_unit (self, coast->province.id, &shares->units[0])
      || !get_unit (self, coast->place.item.id, unit))
    return;
  if (ml_point_distance (*unit, shares->units[0]) < 1)
    *unit = (MlPoint){ unit->x + steps[coast->side].x * get_unit_size (self),
                       unit->y + steps[coast->side].y * get_unit_size (self) };
  shares->labels[0] = ml_click_areas_get_label (self, coast->province.id);
  shares->count = MAX (shares->count, 1) + 1;
  shares->labels[shares->count - 1] = ml_click_areas_get_label (self, coast->place.item.id);
}

static guint16
share_out (Shares *shares, MlPoint point)
{
  guint nearest = 0;

  for (guint i = 1; i < shares->count; i++)
    if (get_side (point, shares->units[nearest], shares->units[i]) > 0)
      nearest = i;
  shares->has_cells[nearest] = TRUE;
  return shares->labels[nearest];
}

static void
add_rough_coasts (const MlClickAreas *self, guint16 *labels)
{
  guint n_labels = ml_map_count (self->map, ML_KIND_PLACE) + 1;
  g_autofree Shares *all = g_new0 (Shares, n_labels);
  const MlRaster raster = { self->grid.width, self->grid.height };

  ML_FOR_EACH_ITEM (MlItem, place, self->map, ML_KIND_PLACE)
    {
      const MlCoast *coast = ml_map_get_coast (self->map, place->id);

      if (coast != NULL && is_rough_coast (self, ml_mentions_find (self->sheet->shapes, place->id)))
        add_share (self, &all[ml_click_areas_get_label (self, coast->province.id)], coast);
    }
  for (int i = 0; i < ml_grid_count (self->grid); i++)
    if (all[labels[i]].count > 0)
      labels[i] = share_out (&all[labels[i]], ml_grid_get_centre (self->grid, i));

  /* A coast whose unit stands far off the province must still be clickable. */
  for (const Shares *shares = all; shares < all + n_labels; shares++)
    for (guint i = 1; i < shares->count; i++)
      if (!shares->has_cells[i])
        ML_FOR_EACH_PIXEL_NEAR (cell, &raster, shares->units[i], get_unit_size (self) / 2)
          labels[cell] = shares->labels[i];
}

guint16 *
ml_click_areas_render (const MlClickAreas *self, gboolean with_rough)
{
  g_autoptr (GBytes) text = make_svg (self, with_rough);
  g_autoptr (MlSvg) svg = ml_svg_new (text, NULL);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->grid.width, self->grid.height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  guint16 *labels = g_new0 (guint16, ml_grid_count (self->grid));
  guint max_label = ml_map_count (self->map, ML_KIND_PLACE);

  if (svg == NULL)
    return labels;
  ml_svg_draw (svg, cr);
  cairo_surface_flush (image);
  for (gssize y = 0; y < self->grid.height; y++)
    {
      const guint32 *row = ml_image_get_row (image, y);

      for (int x = 0; x < self->grid.width; x++)
        labels[y * self->grid.width + x] = (row[x] & 0xFFFFFF) <= max_label ? row[x] : 0;
    }
  if (with_rough)
    add_rough_coasts (self, labels);
  return labels;
}
