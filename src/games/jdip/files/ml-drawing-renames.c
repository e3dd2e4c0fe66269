/* Where an SVG names provinces outside jDip's own data: ids, references to them, and labels. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <string.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

/* @text with the name that starts at @offset brought up to date, or NULL if it is so already. */
static char *
follow_rename (MlJdipWriter *writer, MlId board, const char *text, gsize offset)
{
  MlRef place = ml_jdip_writer_resolve_as_read (writer, board, text + offset);
  g_autofree char *name =
      place.id != 0 ? ml_jdip_writer_spell (writer, board, text + offset, &place) : NULL;

  return name != NULL && !g_str_equal (name, text + offset)
             ? g_strdup_printf ("%.*s%s", (int) offset, text, name)
             : NULL;
}

/* A click shape has its province's name, and "_lon" is the shape that jDip colours. Artists name
 * labels and the like "brf_lon". */
static char *
rename_id (MlJdipWriter *writer, MlId board, const MlXmlElement *element)
{
  const char *id = ml_jdip_get (element, "id");

  if (id == NULL)
    return NULL;
  if (g_hash_table_contains (writer->kept, ml_jdip_writer_get_node (writer, element)))
    return follow_rename (writer, board, id, 0);
  return strchr (id, '_') != NULL ? follow_rename (writer, board, id, strchr (id, '_') + 1 - id)
                                  : NULL;
}

static void
follow_in_id (MlJdipWriter *writer, MlId board, const MlXmlElement *element)
{
  g_autofree char *id = rename_id (writer, board, element);

  if (id != NULL)
    ml_xml_node_set_attribute (ml_jdip_writer_get_node (writer, element), "id", id);
}

static void
follow_in_reference (MlJdipWriter *writer, MlId board, const MlXmlElement *element)
{
  const char *attribute = ml_jdip_get (element, "href") != NULL ? "href" : "xlink:href";
  const char *target = ml_jdip_get (element, attribute);
  g_autofree char *id =
      target != NULL && *target == '#' ? rename_id (
          writer, board, ml_drawing_find_id ((const MlDrawing *) writer->file, target + 1))
                                       : NULL;
  g_autofree char *reference = id != NULL ? g_strconcat ("#", id, NULL) : NULL;

  if (reference != NULL)
    ml_xml_node_set_attribute (ml_jdip_writer_get_node (writer, element), attribute, reference);
}

static const MlXmlElement *
get_element_as_read (MlJdipWriter *writer, const MlProvince *province)
{
  const MlSource *board = ml_map_get (writer->map, province->place.board);

  return ml_xml_document_get_element (ML_XML_DOCUMENT (board->document),
                                      province->place.item.origin.element);
}

static void
follow_in_label (MlJdipWriter *writer, MlId board, const MlXmlElement *label, gboolean is_brief)
{
  const MlProvince *province = ml_map_get_province (
      writer->map, ml_jdip_writer_resolve_as_read (writer, board, label->text).id);
  g_autofree char *as_read = province != NULL ? ml_jdip_dup (get_element_as_read (writer, province),
                                                             is_brief ? "shortname" : "fullname")
                                              : NULL;
  g_autofree char *upper = ml_text_to_upper (label->text);
  g_autofree char *text = NULL;
  const char *name;

  if (as_read == NULL || label->first_child != NULL || !ml_jdip_names_match (as_read, label->text))
    return;

  name = is_brief ? province->short_name : province->place.item.name;
  text = g_str_equal (upper, label->text) && !g_str_equal (upper, as_read) ? ml_text_to_upper (name)
                                                                           : g_strdup (name);
  if (!g_str_equal (as_read, name))
    ml_jdip_writer_set_text (writer, ml_jdip_writer_get_node (writer, label), text);
}

static void
follow_in_labels (MlJdipWriter *writer, MlId board, gboolean is_brief)
{
  const MlXmlElement *layer = ml_drawing_find_id ((const MlDrawing *) writer->file,
                                                  is_brief ? "BriefLabelLayer" : "FullLabelLayer");

  for (const MlXmlElement *element = layer; element != NULL;
       element = ml_drawing_next_within (layer, element))
    if (*element->text != '\0')
      follow_in_label (writer, board, element, is_brief);
}

void
ml_drawing_follow_renames (MlJdipWriter *writer, MlId board)
{
  const MlXmlElement *root = ml_jdip_get_root (writer->file);

  for (const MlXmlElement *element = root; element != NULL;
       element = ml_drawing_next_within (root, element))
    {
      follow_in_id (writer, board, element);
      follow_in_reference (writer, board, element);
    }
  follow_in_labels (writer, board, TRUE);
  follow_in_labels (writer, board, FALSE);
}
