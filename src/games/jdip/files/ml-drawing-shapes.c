/* The shapes in the MouseLayer, by which players click a province. One that is made here is the
 * Voronoi cell of its unit, found by Sutherland–Hodgman clipping at each bisector. Among an
 * artist's own outlines it is limited to a disc. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <math.h>

#include "games/jdip/model/ml-province-names.h"

/* Marks a shape that was made here, and so follows the units. */
#define OWN_CLASS "unitdisc"
#define DISC_CORNERS 12

typedef struct
{
  MlJdipWriter *writer;
  const MlDrawing *drawing;
  const MlXmlElement *layer;
  GArray *units; /* MlPoint: the centres */
  gboolean has_artwork;
  gboolean is_rearranged;
} ShapeWriter;

static MlPoint
get_centre (const MlMarker *unit)
{
  return (MlPoint){ unit->x.value, unit->y.value };
}

static gboolean
is_own (const MlXmlElement *shape)
{
  return g_strcmp0 (ml_jdip_get (shape, "class"), OWN_CLASS) == 0;
}

static void
scan_layer (ShapeWriter *self, const MlPluginSheet *sheet)
{
  guint n_shapes = 0;

  for (const MlXmlElement *element = ml_drawing_next_within (self->layer, self->layer);
       element != NULL; element = ml_drawing_next_within (self->layer, element))
    if (ml_jdip_get (element, "id") != NULL)
      {
        self->has_artwork |= !is_own (element);
        n_shapes++;
      }
  self->is_rearranged = n_shapes != sheet->shapes->len;

  ML_FOR_EACH_PROVINCE (province, self->writer->map, sheet->sheet.board)
    {
      const MlMarker *unit =
          ml_place_find_marker (&province->place, sheet->sheet.item.id, ML_POINT_UNIT);

      if (unit == NULL)
        continue;
      g_array_append_vals (self->units, (MlPoint[]){ get_centre (unit) }, 1);
      self->is_rearranged |= ml_drawing_has_moved (self->writer, unit);
    }
}

static GArray *
make_bounds (const ShapeWriter *self, MlPoint centre)
{
  MlSize size = self->drawing->symbols[ML_POINT_UNIT];
  cairo_rectangle_t view = ml_drawing_get_view (self->drawing);
  double left = MIN (view.x, centre.x - 1), right = MAX (view.x + view.width, centre.x + 1);
  double top = MIN (view.y, centre.y - 1), bottom = MAX (view.y + view.height, centre.y + 1);
  const MlPoint whole[] = { { left, top }, { right, top }, { right, bottom }, { left, bottom } };
  GArray *corners = ml_array_new (MlPoint);

  if (!self->has_artwork)
    return g_array_append_vals (corners, whole, G_N_ELEMENTS (whole));

  for (int i = 0; i < DISC_CORNERS; i++)
    {
      double angle = 2 * G_PI * i / DISC_CORNERS;
      MlPoint corner = { centre.x + size.width * cos (angle),
                         centre.y + size.height * sin (angle) };

      g_array_append_val (corners, corner);
    }
  return corners;
}

/* Above 0 where @point is nearer to @other than to @centre. */
static double
get_side (MlPoint point, MlPoint centre, MlPoint other)
{
  return (point.x - (centre.x + other.x) / 2) * (other.x - centre.x)
         + (point.y - (centre.y + other.y) / 2) * (other.y - centre.y);
}

static GArray *
clip_at_bisector (GArray *corners, MlPoint centre, MlPoint other)
{
  GArray *kept = ml_array_new (MlPoint);

  for (guint i = 0; i < corners->len; i++)
    {
      MlPoint from = g_array_index (corners, MlPoint, i);
      MlPoint to = g_array_index (corners, MlPoint, (i + 1) % corners->len);
      double from_side = get_side (from, centre, other);
      double to_side = get_side (to, centre, other);

      if (from_side <= 0)
        g_array_append_val (kept, from);
      if (from_side * to_side < 0)
        {
          double share = from_side / (from_side - to_side);
          MlPoint crossing = { from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };

          g_array_append_val (kept, crossing);
        }
    }
  return kept;
}

static void
append_point (GString *path, const cairo_matrix_t *matrix, MlPoint point)
{
  char text[2][G_ASCII_DTOSTR_BUF_SIZE];

  cairo_matrix_transform_point (matrix, &point.x, &point.y);
  g_string_append_printf (path, "%c%s,%s ", path->len == 0 ? 'M' : 'L',
                          g_ascii_formatd (text[0], sizeof text[0], "%.1f", point.x),
                          g_ascii_formatd (text[1], sizeof text[1], "%.1f", point.y));
}

static void
draw_shape (const ShapeWriter *self, MlXmlNode *node, MlPoint centre)
{
  cairo_matrix_t matrix = ml_drawing_get_transform (self->layer);
  g_autoptr (GArray) corners = make_bounds (self, centre);
  g_autoptr (GString) path = g_string_new (NULL);

  ML_FOR_EACH (const MlPoint, other, self->units)
    {
      g_autoptr (GArray) uncut = corners;

      corners = clip_at_bisector (uncut, centre, *other);
    }

  cairo_matrix_invert (&matrix);
  ML_FOR_EACH (const MlPoint, corner, corners)
    append_point (path, &matrix, *corner);
  ml_xml_node_set_attribute (node, "class", OWN_CLASS);
  ml_xml_node_set_attribute (node, "d", g_string_append_c (path, 'z')->str);
}

void
ml_drawing_write_shapes (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added)
{
  const MlDrawing *drawing = (const MlDrawing *) writer->file;
  g_autoptr (GArray) units = ml_array_new (MlPoint);
  ShapeWriter self = { writer, drawing, ml_drawing_find_id (drawing, "MouseLayer"), units };
  MlXmlNode *layer = ml_jdip_writer_get_node (writer, self.layer);

  if (layer == NULL)
    return;

  scan_layer (&self, sheet);
  ML_FOR_EACH (const MlMention, shape, sheet->shapes)
    {
      const MlPlace *place = ml_map_get_place (writer->map, shape->ref.id);
      const MlMarker *unit =
          place != NULL ? ml_place_find_marker (place, sheet->sheet.item.id, ML_POINT_UNIT) : NULL;
      gboolean is_new = shape->origin.source == 0;
      MlXmlNode *node;

      if (is_new
          && (unit == NULL || !g_hash_table_add (added, ml_place_spell (writer->map, &shape->ref))))
        continue;
      node = ml_jdip_writer_keep (writer, shape->origin, layer, ml_drawing_qualify (layer, "path"));
      ml_drawing_set_place (writer, sheet, node, "id", &shape->ref);
      if (is_new || (unit != NULL && self.is_rearranged && is_own (ml_xml_node_get_element (node))))
        draw_shape (&self, node, get_centre (unit));
    }
}

/* jDip refuses a shape that names no province. */
void
ml_drawing_sweep_shapes (MlJdipWriter *writer)
{
  const MlXmlElement *layer = ml_drawing_find_id ((const MlDrawing *) writer->file, "MouseLayer");

  for (const MlXmlElement *element = ml_drawing_next_within (layer, layer); element != NULL;
       element = ml_drawing_next_within (layer, element))
    if (ml_jdip_get (element, "id") != NULL
        && !g_hash_table_contains (writer->kept, ml_jdip_writer_get_node (writer, element)))
      ml_xml_node_remove (ml_jdip_writer_get_node (writer, element));
}
