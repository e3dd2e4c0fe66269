#include "config.h"

#include "games/jdip/files/ml-embedded-pictures.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "games/jdip/files/ml-jdip-reader.h"
#include "games/jdip/model/ml-plugin.h"
#include "imaging/ml-decoding.h"
#include "imaging/ml-picture.h"
#include "io/xml/ml-xml-writer.h"

#define BASE64 ";base64,"
#define PNG_DEPTH_OFFSET 24
/* Of Base64: enough to tell a picture's kind. */
#define HEADER_LENGTH 256

const MlXmlAttribute *
ml_embedded_find_reference (const MlXmlElement *element)
{
  for (guint i = 0;
       g_str_equal (ml_jdip_local_name (element->name), "image") && i < element->n_attributes; i++)
    if (g_str_equal (ml_jdip_local_name (element->attributes[i].name), "href"))
      return &element->attributes[i];
  return NULL;
}

gboolean
ml_embedded_suits (GBytes *picture)
{
  return g_strcmp0 (ml_decoding_identify (picture), "PNG") == 0
         && g_bytes_get_size (picture) > PNG_DEPTH_OFFSET
         && ((const guint8 *) g_bytes_get_data (picture, NULL))[PNG_DEPTH_OFFSET] <= 8;
}

static gboolean
is_unsuitable (GBytes *picture)
{
  return picture != NULL && ml_decoding_identify (picture) != NULL && !ml_embedded_suits (picture);
}

/* The content of a "data:" URI, from at most @limit characters. NULL for any other. */
static GBytes *
decode_data (const char *uri, gsize limit)
{
  const char *start = g_str_has_prefix (uri, "data:") ? strstr (uri, BASE64) : NULL;
  g_autofree char *text = NULL;
  guchar *data;
  gsize size;

  if (start == NULL)
    return NULL;
  start += strlen (BASE64);
  text = g_strndup (start, MIN (strlen (start), limit));
  data = g_base64_decode (text, &size);
  return g_bytes_new_take (data, size);
}

/* NULL unless the member is an SVG that may show pictures. */
static MlXmlDocument *
open_svg (MlPackage *package, const char *name)
{
  GBytes *content = ml_package_get (package, name);

  if (content == NULL || !g_str_equal (ml_picture_guess_extension (content), "svg")
      || !g_strstr_len (g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content),
                        "image"))
    return NULL;
  return ml_xml_document_new_from_bytes (content, NULL, NULL);
}

static const MlXmlAttribute *
get_reference (MlXmlDocument *document, guint number)
{
  return ml_embedded_find_reference (ml_xml_document_get_element (document, number));
}

static gboolean
shows_unsuitable (MlPackage *package, const char *svg, const char *uri)
{
  g_autoptr (GBytes) header = decode_data (uri, HEADER_LENGTH);
  g_autofree char *name = header == NULL ? ml_package_resolve (package, svg, uri) : NULL;

  return is_unsuitable (header != NULL ? header : ml_package_get (package, name));
}

gboolean
ml_embedded_needs_converting (MlPackage *package, const char *svg, const char *uri)
{
  g_autofree char *name = ml_package_resolve (package, svg, uri);
  g_autoptr (MlXmlDocument) inner = open_svg (package, name);

  for (guint i = 1; inner != NULL && i <= ml_xml_document_count_elements (inner); i++)
    if (get_reference (inner, i) != NULL
        && shows_unsuitable (package, name, get_reference (inner, i)->value))
      return TRUE;
  return shows_unsuitable (package, svg, uri);
}

typedef struct
{
  MlPackage *package;
  GHashTable *replacements; /* from the name of each member met so far to the one to show */
  GError *error;            /* of the first picture that could not be read */
} Conversion;

/* NULL if @picture needs no converting, or cannot be read. */
static GBytes *
make_png (Conversion *self, GBytes *picture)
{
  GError **error = self->error == NULL ? &self->error : NULL;
  g_autoptr (MlPicture) decoded =
      is_unsuitable (picture) ? ml_picture_new_from_bytes (picture, error) : NULL;

  return decoded != NULL ? ml_picture_encode_png (decoded) : NULL;
}

static char *
convert_data (Conversion *self, const char *uri)
{
  g_autoptr (GBytes) picture = decode_data (uri, G_MAXSIZE);
  g_autoptr (GBytes) png = make_png (self, picture);
  g_autofree char *text =
      png != NULL ? g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png)) : NULL;

  return text != NULL ? g_strconcat ("data:image/png" BASE64, text, NULL) : NULL;
}

static const char *
replace_member (Conversion *self, const char *name)
{
  g_autoptr (GBytes) png = NULL;

  if (!g_hash_table_contains (self->replacements, name))
    {
      png = make_png (self, ml_package_get (self->package, name));
      g_hash_table_insert (self->replacements, g_strdup (name),
                           png != NULL ? ml_package_add_png (self->package, name, png)
                                       : g_strdup (name));
    }
  return g_hash_table_lookup (self->replacements, name);
}

/* What should stand for @uri in the member @svg, or NULL if it can stay. */
static char *
convert_uri (Conversion *self, const char *svg, const char *uri)
{
  g_autofree char *name = ml_package_resolve (self->package, svg, uri);

  if (ml_package_get (self->package, name) == NULL)
    return convert_data (self, uri);
  if (g_str_equal (replace_member (self, name), name) && !ml_jdip_is_file_uri (uri))
    return NULL;
  return ml_package_make_uri (svg, replace_member (self, name));
}

static void
convert_svg (Conversion *self, const char *svg, gboolean is_outermost)
{
  g_autoptr (MlXmlDocument) document = open_svg (self->package, svg);
  g_autoptr (MlXmlWriter) xml = document != NULL ? ml_xml_writer_new (document) : NULL;
  g_autoptr (GBytes) converted = NULL;
  gboolean is_changed = FALSE;

  for (guint i = 1; document != NULL && i <= ml_xml_document_count_elements (document); i++)
    {
      const MlXmlAttribute *reference = get_reference (document, i);
      g_autofree char *inner =
          reference != NULL ? ml_package_resolve (self->package, svg, reference->value) : NULL;
      g_autofree char *uri = NULL;

      if (is_outermost && inner != NULL && !g_hash_table_contains (self->replacements, inner))
        convert_svg (self, inner, FALSE);
      uri = reference != NULL ? convert_uri (self, svg, reference->value) : NULL;
      if (uri != NULL)
        ml_xml_node_set_attribute (ml_xml_writer_get_node (xml, i), reference->name, uri);
      is_changed |= uri != NULL;
    }
  if (!is_changed)
    return;

  converted = ml_xml_writer_to_bytes (xml);
  ml_package_put (self->package, svg, converted);
}

gboolean
ml_embedded_convert (MlPackage *package, const char *svg, GError **error)
{
  g_autoptr (GHashTable) replacements =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Conversion conversion = { package, replacements };

  convert_svg (&conversion, svg, TRUE);
  if (conversion.error == NULL)
    return TRUE;

  /* Translators: a file's name, and a sentence that gives the cause. */
  ml_set_error (error, ML_ERROR_INVALID, 0, _ ("A picture in “%s” cannot be converted. %s"), svg,
                conversion.error->message);
  g_error_free (conversion.error);
  return FALSE;
}
