/* The short and full names that jDip can show, for provinces that are new to an SVG. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <math.h>
#include <string.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

/* Marks a label that was made here, and so follows its unit. */
#define OWN_CLASS "unitlabel"

/* In heights of a unit. */
#define FONT_SIZE 0.55
#define BASELINE 1.05

typedef struct
{
  MlJdipWriter *writer;
  const MlPluginSheet *sheet;
  MlSize unit_size;
  const MlXmlElement *root;
  gboolean is_brief;
  const MlXmlElement *model; /* a label whose style new ones copy, or NULL */
  GHashTable *labelled;      /* the ids of provinces */
} Layer;

static gboolean
is_own (const MlXmlElement *label)
{
  return ml_jdip_get (label, "class") != NULL
         && strstr (ml_jdip_get (label, "class"), OWN_CLASS) != NULL;
}

static void
set_length (MlXmlNode *node, const char *name, double length)
{
  ml_jdip_node_set_number (node, name, &ML_NUMBER (round (length * 10) / 10), TRUE);
}

static void
put_under_unit (const Layer *layer, MlXmlNode *node, const MlMarker *unit)
{
  cairo_matrix_t matrix =
      ml_drawing_get_transform (ml_xml_node_get_element (ml_xml_node_get_parent (node)));
  MlPoint at = { unit->x.value, unit->y.value + layer->unit_size.height * BASELINE };

  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &at.x, &at.y);
  set_length (node, "x", at.x);
  set_length (node, "y", at.y);
}

static const MlMarker *
find_unit (const Layer *layer, MlId province)
{
  const MlPlace *place = ml_map_get_place (layer->writer->map, province);

  return place != NULL ? ml_place_find_marker (place, layer->sheet->sheet.item.id, ML_POINT_UNIT)
                       : NULL;
}

static void
update_label (Layer *layer, const MlXmlElement *label)
{
  MlJdipWriter *writer = layer->writer;
  const MlBoardFile *board = ml_map_get (writer->map, layer->sheet->sheet.board);
  MlId province =
      ml_jdip_writer_resolve_as_read (writer, layer->sheet->sheet.board, label->text).id;
  const MlMarker *unit = find_unit (layer, province);

  g_hash_table_add (layer->labelled, GUINT_TO_POINTER (province));
  if (*label->text != '\0' && ml_jdip_get (label, "transform") == NULL)
    layer->model = label;
  if (!is_own (label))
    return;

  if (unit != NULL && ml_drawing_has_moved (writer, unit))
    put_under_unit (layer, ml_jdip_writer_get_node (writer, label), unit);
  else if (province == 0 && ml_province_index_find (board->provinces_as_read, label->text) != 0)
    ml_xml_node_remove (ml_jdip_writer_get_node (writer, label));
}

static void
copy_style (const Layer *layer, MlXmlNode *node)
{
  static const char *const shared[] = { "style", "font-family", "font-size" };
  const char *model_class = ml_jdip_get (layer->model, "class");
  g_autofree char *classes = model_class != NULL && is_own (layer->model)
                                 ? g_strdup (model_class)
                                 : g_strjoin (" ", OWN_CLASS, model_class, NULL);

  ml_xml_node_set_attribute (node, "class", classes);
  ml_xml_node_set_attribute (node, "text-anchor", "middle");
  if (layer->model == NULL)
    set_length (node, "font-size", layer->unit_size.height * FONT_SIZE);
  for (gsize i = 0; layer->model != NULL && i < G_N_ELEMENTS (shared); i++)
    ml_xml_node_set_attribute (node, shared[i], ml_jdip_get (layer->model, shared[i]));
}

static gboolean
is_in_capitals (const char *text)
{
  g_autofree char *upper = ml_text_to_upper (text);

  return g_str_equal (upper, text);
}

static void
add_label (const Layer *layer, const MlProvince *province)
{
  MlXmlNode *parent = ml_jdip_writer_get_node (
      layer->writer, layer->model != NULL ? layer->model->parent : layer->root);
  MlXmlNode *node = ml_xml_node_append (parent, ml_drawing_qualify (parent, "text"));
  const char *name = layer->is_brief ? province->short_name : province->place.item.name;
  g_autofree char *text =
      (layer->model != NULL ? is_in_capitals (layer->model->text) : layer->is_brief)
          ? ml_text_to_upper (name)
          : g_strdup (name);

  put_under_unit (layer, node, find_unit (layer, province->place.item.id));
  copy_style (layer, node);
  ml_xml_node_set_text (node, text);
}

static void
write_layer (MlJdipWriter *writer,
             const MlPluginSheet *sheet,
             gboolean is_brief,
             GPtrArray *new_provinces)
{
  const MlDrawing *drawing = (const MlDrawing *) writer->file;
  g_autoptr (GHashTable) labelled = g_hash_table_new (NULL, NULL);
  Layer layer = { writer,
                  sheet,
                  drawing->symbols[ML_POINT_UNIT],
                  ml_drawing_find_id (drawing, is_brief ? "BriefLabelLayer" : "FullLabelLayer"),
                  is_brief,
                  .labelled = labelled };

  for (const MlXmlElement *element = ml_drawing_next_within (layer.root, layer.root);
       element != NULL; element = ml_drawing_next_within (layer.root, element))
    if (g_str_equal (ml_jdip_local_name (element->name), "text"))
      update_label (&layer, element);

  for (guint i = 0; layer.root != NULL && i < new_provinces->len; i++)
    {
      const MlProvince *province = g_ptr_array_index (new_provinces, i);

      if (!g_hash_table_contains (labelled, GUINT_TO_POINTER (province->place.item.id)))
        add_label (&layer, province);
    }
}

void
ml_drawing_write_labels (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added)
{
  g_autoptr (GPtrArray) new_provinces = g_ptr_array_new ();

  ML_FOR_EACH_PROVINCE (province, writer->map, sheet->sheet.board)
    if (ml_mentions_find (sheet->placements, province->place.item.id) == NULL
        && ml_place_find_marker (&province->place, sheet->sheet.item.id, ML_POINT_UNIT) != NULL
        && g_hash_table_add (added, g_strdup (province->short_name)))
      g_ptr_array_add (new_provinces, (gpointer) province);

  write_layer (writer, sheet, TRUE, new_provinces);
  write_layer (writer, sheet, FALSE, new_provinces);
}
