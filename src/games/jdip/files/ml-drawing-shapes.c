/* The two shapes of a province: "lon" in the MouseLayer, by which players click it, and "_lon",
 * which jDip gives the colour of its owner. A named coast has only the first. */

#include "config.h"

#include "games/jdip/files/ml-click-areas.h"
#include "games/jdip/files/ml-shape-elements.h"
#include "games/jdip/model/ml-province-names.h"

/* The picture shows through the colour. jDip sets a class, which overrules the fill attribute. */
#define OWNER_STYLE "fill-opacity:0.3;stroke:none"

/* The "_lon" elements by the ids of their provinces. A name means what it did when it was read. */
static GHashTable *
find_owner_shapes (MlMap *map, const MlPluginSheet *sheet, GHashTable *present_names)
{
  const MlBoardFile *board = ml_map_get (map, sheet->sheet.board);
  const MlXmlElement *root = ml_jdip_get_root (ml_map_get (map, sheet->drawing));
  GHashTable *found = g_hash_table_new (NULL, NULL);

  for (const MlXmlElement *element = root; element != NULL;
       element = ml_drawing_next_within (root, element))
    {
      const char *id = ml_jdip_get (element, "id");
      MlId then, now;

      if (id == NULL || *id != '_')
        continue;
      then = ml_province_index_resolve (board->provinces_as_read, map, id + 1).id;
      now = ml_province_index_resolve (present_names, map, id + 1).id;
      if (then != 0 || !g_hash_table_contains (found, GUINT_TO_POINTER (now)))
        g_hash_table_insert (found, GUINT_TO_POINTER (then != 0 ? then : now), (gpointer) element);
    }
  return found;
}

void
ml_drawing_read_shapes (MlJdipReader *reader, MlPluginSheet *sheet, const MlDrawing *drawing)
{
  GHashTable *names =
      ((const MlBoardFile *) ml_map_get (reader->map, sheet->sheet.board))->provinces_as_read;
  const MlXmlElement *layer = ml_drawing_find_id (drawing, "MouseLayer");
  g_autoptr (GHashTable) owner_shapes = find_owner_shapes (reader->map, sheet, names);

  for (const MlXmlElement *element = ml_drawing_next_within (layer, layer); element != NULL;
       element = ml_drawing_next_within (layer, element))
    if (ml_jdip_get (element, "id") != NULL)
      {
        MlRef place = ml_province_index_resolve (names, reader->map, ml_jdip_get (element, "id"));
        MlShape shape = {
          { place, ml_jdip_origin (drawing, element) },
          ml_shape_element_get_kind (element),
          place.id != 0 && g_hash_table_contains (owner_shapes, GUINT_TO_POINTER (place.id))
        };

        g_array_append_val (sheet->shapes, shape);
      }
}

typedef struct
{
  MlJdipWriter *writer;
  MlClickAreas areas;
  MlXmlNode *mouse_layer, *map_layer;
  GHashTable *owner_shapes;
  GHashTable *added;
  gboolean is_rearranged;
  GPtrArray *rendered; /* outlines by label, made when a rough coast first needs one */
} ShapeWriter;

/* Whether anything that rough shapes depend on is not as the file has it. */
static gboolean
is_rearranged (const ShapeWriter *self)
{
  const MlPluginSheet *sheet = self->areas.sheet;
  const MlXmlElement *layer = ml_xml_node_get_element (self->mouse_layer);
  guint n_written = 0;

  for (const MlXmlElement *element = ml_drawing_next_within (layer, layer); element != NULL;
       element = ml_drawing_next_within (layer, element))
    n_written += ml_jdip_get (element, "id") != NULL;

  ML_FOR_EACH (const MlShape, shape, sheet->shapes)
    {
      MlXmlNode *node = ml_xml_writer_get_node (self->writer->xml, shape->mention.origin.element);
      const MlPlace *place = ml_map_get_place (self->writer->map, shape->mention.ref.id);
      const MlMarker *unit =
          place != NULL ? ml_place_find_marker (place, sheet->sheet.item.id, ML_POINT_UNIT) : NULL;

      if (node == NULL
          || (shape->kind == ML_SHAPE_ROUGH
              && ml_shape_element_get_kind (ml_xml_node_get_element (node)) != ML_SHAPE_ROUGH)
          || (unit != NULL && ml_drawing_has_moved (self->writer, unit)))
        return TRUE;
    }
  return n_written != sheet->shapes->len || g_hash_table_size (sheet->outlines) > 0;
}

/* NULL when the file has the shape as it should be, or there is no unit to make one round. */
static GArray *
dup_outline (ShapeWriter *self, const MlShape *shape)
{
  MlId place = shape->mention.ref.id;
  GArray *outline = g_hash_table_lookup (self->areas.sheet->outlines, GUINT_TO_POINTER (place));

  if (outline != NULL)
    return g_array_ref (outline);
  if (place == 0 || shape->kind != ML_SHAPE_ROUGH || !self->is_rearranged)
    return NULL;
  if (ml_map_get_coast (self->writer->map, place) == NULL)
    return ml_click_areas_make_rough_outline (&self->areas, place);

  if (self->rendered == NULL)
    {
      g_autofree guint16 *labels = ml_click_areas_render (&self->areas, TRUE);

      self->rendered = ml_grid_trace_outlines (self->areas.grid, labels,
                                               ml_map_count (self->writer->map, ML_KIND_PLACE));
    }
  outline = self->rendered->pdata[ml_click_areas_get_label (&self->areas, place)];
  return outline->len > 0 ? g_array_ref (outline) : NULL;
}

static void
draw (const ShapeWriter *self, MlXmlNode *node, MlShapeKind kind, GArray *outline)
{
  cairo_matrix_t matrix = ml_shape_node_get_matrix (node);
  g_autofree char *data = NULL;

  cairo_matrix_multiply (&matrix, &self->areas.to_root, &matrix);
  data = ml_outline_to_smooth_path (outline, &matrix);
  ml_shape_node_stamp (node, kind, data);
  ml_shape_node_set_path (node, data);
}

static char *
spell_owner_id (const ShapeWriter *self, const char *written, const MlShape *shape)
{
  g_autofree char *name =
      ml_jdip_writer_spell (self->writer, self->areas.sheet->sheet.board,
                            written != NULL ? written + 1 : NULL, &shape->mention.ref);

  return g_strconcat ("_", name, NULL);
}

/* Without an @outline, it is a copy of the shape that the file has in @click_node. */
static void
add_owner_shape (ShapeWriter *self, const MlShape *shape, MlXmlNode *click_node, GArray *outline)
{
  const MlXmlElement *model = ml_xml_node_get_element (click_node);
  g_autofree char *id = spell_owner_id (self, NULL, shape);
  MlXmlNode *node;

  if (self->map_layer == NULL || !g_hash_table_add (self->added, g_strdup (id)))
    return;
  node = ml_xml_node_append (self->map_layer,
                             ml_drawing_qualify (self->map_layer, outline != NULL ? "path" : "g"));
  ml_xml_node_set_attribute (node, "id", id);
  ml_xml_node_set_attribute (node, "fill", "none");
  ml_xml_node_set_attribute (node, "style", OWNER_STYLE);
  if (outline != NULL)
    draw (self, node, shape->kind, outline);
  else
    {
      ml_shape_node_stamp (node, ML_SHAPE_TRACED, ml_shape_element_get_data (model));
      ml_shape_element_copy (model, node, ml_shape_node_get_matrix (node));
    }
}

/* One that an artist drew is part of the map's art, and never changes. */
static void
write_owner_shape (ShapeWriter *self, const MlShape *shape, MlXmlNode *click_node, GArray *outline)
{
  const MlXmlElement *element =
      g_hash_table_lookup (self->owner_shapes, GUINT_TO_POINTER (shape->mention.ref.id));

  if (element == NULL)
    add_owner_shape (self, shape, click_node, outline);
  else if (ml_shape_element_get_kind (element) != ML_SHAPE_DRAWN)
    {
      MlXmlNode *node = ml_jdip_writer_keep (
          self->writer, ml_jdip_origin (self->areas.drawing, element), NULL, NULL);
      g_autofree char *id = spell_owner_id (self, ml_jdip_get (element, "id"), shape);

      ml_xml_node_set_attribute (node, "id", id);
      if (outline != NULL)
        draw (self, node, shape->kind, outline);
    }
}

static void
write_shape (ShapeWriter *self, const MlShape *shape)
{
  const MlMention *mention = &shape->mention;
  g_autoptr (GArray) outline = dup_outline (self, shape);
  MlXmlNode *node;

  if (mention->origin.source == 0
      && (outline == NULL
          || !g_hash_table_add (self->added, ml_place_spell (self->writer->map, &mention->ref))))
    return;

  node = ml_jdip_writer_keep (self->writer, mention->origin, self->mouse_layer,
                              ml_drawing_qualify (self->mouse_layer, "path"));
  ml_drawing_set_place (self->writer, self->areas.sheet, node, "id", &mention->ref);
  if (outline != NULL)
    draw (self, node, shape->kind, outline);
  if (shape->shows_owner && mention->ref.id != 0)
    write_owner_shape (self, shape, node, outline);
}

static MlXmlNode *
find_layer (MlJdipWriter *writer, const char *id)
{
  return ml_jdip_writer_get_node (writer,
                                  ml_drawing_find_id ((const MlDrawing *) writer->file, id));
}

void
ml_drawing_write_shapes (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added)
{
  g_autoptr (GHashTable) owner_shapes =
      find_owner_shapes (writer->map, sheet, ml_jdip_writer_get_index (writer, sheet->sheet.board));
  ShapeWriter self = { .writer = writer,
                       .mouse_layer = find_layer (writer, "MouseLayer"),
                       .map_layer = find_layer (writer, "MapLayer"),
                       .owner_shapes = owner_shapes,
                       .added = added };

  if (self.mouse_layer == NULL
      || !ml_click_areas_init (&self.areas, writer->map, sheet->sheet.item.id))
    return;

  self.is_rearranged = is_rearranged (&self);
  ML_FOR_EACH (const MlShape, shape, sheet->shapes)
    write_shape (&self, shape);
  g_clear_pointer (&self.rendered, g_ptr_array_unref);
}

static void
sweep (MlJdipWriter *writer, const MlXmlElement *element)
{
  if (!g_hash_table_contains (writer->kept, ml_jdip_writer_get_node (writer, element)))
    ml_xml_node_remove (ml_jdip_writer_get_node (writer, element));
}

/* jDip refuses a shape that names no province. */
void
ml_drawing_sweep_shapes (MlJdipWriter *writer)
{
  const MlDrawing *drawing = (const MlDrawing *) writer->file;
  const MlXmlElement *layer = ml_drawing_find_id (drawing, "MouseLayer");

  for (const MlXmlElement *element = ml_drawing_next_within (layer, layer); element != NULL;
       element = ml_drawing_next_within (layer, element))
    if (ml_jdip_get (element, "id") != NULL
        && !g_hash_table_contains (writer->kept, ml_jdip_writer_get_node (writer, element)))
      {
        g_autofree char *id = g_strconcat ("_", ml_jdip_get (element, "id"), NULL);
        const MlXmlElement *owner_shape = ml_drawing_find_id (drawing, id);

        sweep (writer, element);
        if (owner_shape != NULL && ml_shape_element_get_kind (owner_shape) != ML_SHAPE_DRAWN)
          sweep (writer, owner_shape);
      }
}
