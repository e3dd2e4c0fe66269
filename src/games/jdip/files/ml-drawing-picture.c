#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "games/jdip/files/ml-embedded-pictures.h"

#define FALLBACK_SIDE 1000

static double
get_length (const MlXmlElement *root, const char *name)
{
  static const struct
  {
    const char *unit;
    double pixels;
  } units[] = {
    { "in", 96 }, { "cm", 96 / 2.54 }, { "mm", 96 / 25.4 }, { "pt", 96.0 / 72 }, { "%", 0 }
  };
  const char *text = ml_jdip_get (root, name);
  double length = 0;

  ml_drawing_parse_numbers (text, &length, 1);
  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (units); i++)
    if (strstr (text, units[i].unit) != NULL)
      length *= units[i].pixels;
  return length > 0 ? length : FALLBACK_SIDE;
}

cairo_rectangle_t
ml_drawing_get_view (const MlDrawing *drawing)
{
  const MlXmlElement *root = ml_jdip_get_root (drawing);
  double box[4];

  if (ml_drawing_parse_numbers (ml_jdip_get (root, "viewBox"), box, 4) == 4 && box[2] > 0
      && box[3] > 0)
    return (cairo_rectangle_t){ box[0], box[1], box[2], box[3] };
  return (cairo_rectangle_t){ 0, 0, get_length (root, "width"), get_length (root, "height") };
}

/* The attribute by which @element shows another file, or NULL. */
static const MlXmlAttribute *
find_outward_reference (const MlXmlElement *element)
{
  const MlXmlAttribute *reference = ml_embedded_find_reference (element);

  return reference != NULL && !g_str_has_prefix (reference->value, "data:") ? reference : NULL;
}

static GBytes *
get_member (MlJdipReader *reader, const MlDrawing *drawing, const char *uri)
{
  g_autofree char *name = ml_package_resolve (reader->package, drawing->file.source.item.name, uri);

  return ml_package_get (reader->package, name);
}

static void
check_picture (MlJdipReader *reader, MlDrawing *drawing, const MlXmlElement *image, const char *uri)
{
  gboolean is_inline = g_str_has_prefix (uri, "data:");
  g_autofree char *message = NULL;
  g_autoptr (GError) cause = NULL;

  if (!is_inline && get_member (reader, drawing, uri) == NULL)
    {
      message = ml_jdip_describe_missing (reader->package, uri);
      ml_set_error (&cause, ML_ERROR_INVALID, 0, "%s", message);
      ml_jdip_reader_warn (reader, cause);
      ml_jdip_add_flaw (drawing, ML_FLAW_MISSING_MEMBER, image, 0, uri);
    }
  else if (ml_embedded_needs_converting (reader->package, drawing->file.source.item.name, uri))
    ml_jdip_add_flaw (drawing, ML_FLAW_PICTURE_FORMAT, image, 0, is_inline ? "data:…" : uri);
  else if (ml_jdip_is_file_uri (uri))
    ml_jdip_add_flaw (drawing, ML_FLAW_FILE_URI, image, 0, uri);
}

void
ml_drawing_check_pictures (MlJdipReader *reader, MlDrawing *drawing)
{
  const MlXmlElement *root = ml_jdip_get_root (drawing);

  for (const MlXmlElement *element = root; element != NULL;
       element = ml_drawing_next_within (root, element))
    if (ml_embedded_find_reference (element) != NULL)
      check_picture (reader, drawing, element, ml_embedded_find_reference (element)->value);
}

static char *
make_data_uri (const char *name, GBytes *content)
{
  g_autofree char *type = g_content_type_guess (name, g_bytes_get_data (content, NULL),
                                                g_bytes_get_size (content), NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);
  g_autofree char *data =
      g_base64_encode (g_bytes_get_data (content, NULL), g_bytes_get_size (content));

  /* Without a type, the renderer goes by the content. */
  return g_strconcat (
      "data:", mime_type != NULL && g_str_has_prefix (mime_type, "image/") ? mime_type : "",
      ";base64,", data, NULL);
}

static void
set_length (MlXmlNode *root, const char *name, double length)
{
  g_autofree char *text = ml_number_to_string (&ML_NUMBER (length));

  ml_xml_node_set_attribute (root, name, text);
}

GBytes *
ml_drawing_make_picture (MlJdipReader *reader, const MlDrawing *drawing)
{
  g_autoptr (MlXmlWriter) xml = ml_xml_writer_new (ML_XML_DOCUMENT (drawing->file.source.document));
  const MlXmlElement *root = ml_jdip_get_root (drawing);
  cairo_rectangle_t view = ml_drawing_get_view (drawing);
  gsize embedded = 0;

  set_length (ml_xml_writer_get_root (xml), "width", view.width);
  set_length (ml_xml_writer_get_root (xml), "height", view.height);

  for (const MlXmlElement *element = root; element != NULL;
       element = ml_drawing_next_within (root, element))
    {
      const MlXmlAttribute *reference = find_outward_reference (element);
      GBytes *content = reference != NULL ? get_member (reader, drawing, reference->value) : NULL;
      g_autofree char *uri = NULL;

      /* One picture shown many times must not multiply without bound. */
      embedded += content != NULL ? g_bytes_get_size (content) : 0;
      if (content != NULL && embedded <= ML_MAX_FILE_BYTES)
        uri = make_data_uri (reference->value, content);
      if (reference != NULL)
        ml_xml_node_set_attribute (ml_xml_writer_get_node (xml, element->number), reference->name,
                                   uri);
    }
  return ml_xml_writer_to_bytes (xml);
}
