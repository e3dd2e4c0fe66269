/* Finding and naming the elements of an SVG. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <string.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

const MlXmlElement *
ml_drawing_next_within (const MlXmlElement *ancestor, const MlXmlElement *element)
{
  if (element == NULL || element->first_child != NULL)
    return element != NULL ? element->first_child : NULL;

  while (element != ancestor && element->next == NULL)
    element = element->parent;
  return element != ancestor ? element->next : NULL;
}

const MlXmlElement *
ml_drawing_find_after (const MlDrawing *drawing, const MlXmlElement *element, const char *name)
{
  do
    element = ml_drawing_next_within (ml_jdip_get_root (drawing), element);
  while (element != NULL && !g_str_equal (ml_jdip_local_name (element->name), name));
  return element;
}

const MlXmlElement *
ml_drawing_find (const MlDrawing *drawing, const char *name)
{
  return ml_drawing_find_after (drawing, ml_jdip_get_root (drawing), name);
}

const MlXmlElement *
ml_drawing_find_id (const MlDrawing *drawing, const char *id)
{
  const MlXmlElement *element = ml_jdip_get_root (drawing);

  while (element != NULL && g_strcmp0 (ml_jdip_get (element, "id"), id) != 0)
    element = ml_drawing_next_within (ml_jdip_get_root (drawing), element);
  return element;
}

const char *
ml_drawing_qualify (MlXmlNode *parent, const char *name)
{
  const char *model = ml_xml_node_get_name (parent);
  g_autofree char *qualified =
      g_strdup_printf ("%.*s%s", (int) (ml_jdip_local_name (model) - model), model, name);

  return ml_text_intern (qualified);
}

void
ml_drawing_set_place (MlJdipWriter *writer,
                      const MlPluginSheet *sheet,
                      MlXmlNode *node,
                      const char *attribute,
                      const MlRef *place)
{
  g_autofree char *name =
      ml_jdip_writer_spell (writer, sheet->sheet.board, ml_jdip_node_get (node, attribute), place);

  if (place->id != 0)
    ml_xml_node_set_attribute (node, attribute, name);
}

gboolean
ml_drawing_has_moved (MlJdipWriter *writer, const MlMarker *unit)
{
  MlXmlNode *node = ml_xml_writer_get_node (writer->xml, unit->x.origin.element);

  return node == NULL || ml_number_parse (ml_jdip_node_get (node, "x"), TRUE).value != unit->x.value
         || ml_number_parse (ml_jdip_node_get (node, "y"), TRUE).value != unit->y.value;
}
