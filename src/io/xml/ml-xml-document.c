#include "config.h"

#include "io/xml/ml-xml-document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"
#include "io/xml/ml-xml-parser.h"

struct _MlXmlDocument
{
  GObject parent_instance;

  GString *text;
  MlXmlEncoding encoding;
  gboolean has_late_declaration;
  MlXmlTree *tree;
};

G_DEFINE_FINAL_TYPE (MlXmlDocument, ml_xml_document, G_TYPE_OBJECT)

const char *
ml_xml_element_get_attribute (const MlXmlElement *element, const char *name)
{
  for (guint i = 0; i < element->n_attributes; i++)
    if (g_str_equal (element->attributes[i].name, name))
      return element->attributes[i].value;
  return NULL;
}

const MlXmlElement *
ml_xml_element_find_child (const MlXmlElement *element, const char *name)
{
  ML_XML_FOR_EACH_CHILD (child, element)
    if (ml_xml_element_is (child, name))
      return child;
  return NULL;
}

static void
ml_xml_document_finalize (GObject *object)
{
  MlXmlDocument *self = ML_XML_DOCUMENT (object);

  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->tree, ml_xml_tree_free);

  G_OBJECT_CLASS (ml_xml_document_parent_class)->finalize (object);
}

static void
ml_xml_document_class_init (MlXmlDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_xml_document_finalize;
}

static void
ml_xml_document_init (MlXmlDocument *self)
{
}

static MlXmlDocument *
parse (GString *text, const MlXmlEncoding *encoding, GError **error)
{
  g_autoptr (MlXmlDocument) self = g_object_new (ML_TYPE_XML_DOCUMENT, NULL);
  gsize leading_space = encoding->has_declaration ? strcspn (text->str, "<") : 0;
  guint first_line = 1 + ml_text_count_line_ends (text->str, text->str + leading_space);

  self->text = g_string_erase (text, 0, (gssize) leading_space);
  self->encoding = *encoding;
  self->has_late_declaration = leading_space > 0;
  self->tree = ml_xml_parse (text->str, text->len, first_line, error);
  return self->tree != NULL ? g_steal_pointer (&self) : NULL;
}

/* A character that the encoding lacks is saved as a reference, and no name may hold one. */
static MlXmlDocument *
parse_for_encoding (GString *text, const MlXmlEncoding *encoding, GError **error)
{
  g_autoptr (MlXmlDocument) self = parse (text, encoding, error);
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (MlXmlDocument) reopened = NULL;
  g_autoptr (GError) fault = NULL;
  MlXmlEncoding saved_encoding;
  GString *saved_text;

  if (self == NULL || g_str_has_prefix (encoding->name, "UTF-") || g_str_is_ascii (text->str))
    return g_steal_pointer (&self);

  saved = ml_xml_encode (text->str, text->len, encoding);
  saved_text = ml_xml_decode (saved, NULL, &saved_encoding, NULL);
  reopened = parse (saved_text, &saved_encoding, &fault);
  if (reopened != NULL)
    return g_steal_pointer (&self);

  ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, ml_error_get_line (fault),
                _ ("A name here has a letter that %s lacks. Write encoding=\"UTF-8\" instead."),
                encoding->name);
  return NULL;
}

MlXmlDocument *
ml_xml_document_new_from_bytes (GBytes *bytes, const char *chosen_encoding, GError **error)
{
  MlXmlEncoding encoding;
  GError *fault = NULL;
  g_autoptr (GString) text = ml_xml_decode (bytes, chosen_encoding, &encoding, &fault);

  if (fault != NULL)
    {
      g_propagate_error (error, fault);
      return NULL;
    }
  return encoding.was_wrong ? parse_for_encoding (g_steal_pointer (&text), &encoding, error)
                            : parse (g_steal_pointer (&text), &encoding, error);
}

MlXmlDocument *
ml_xml_document_new_from_text (const char *text, MlXmlDocument *previous, GError **error)
{
  MlXmlEncoding encoding = { 0 };

  if (!ml_xml_encoding_for_text (
          text, previous != NULL ? &previous->encoding : &ML_XML_ENCODING_UTF8, &encoding, error))
    return NULL;
  return parse_for_encoding (g_string_new (text), &encoding, error);
}

const MlXmlElement *
ml_xml_document_get_root (MlXmlDocument *self)
{
  return ml_xml_document_get_element (self, 1);
}

guint
ml_xml_document_count_elements (MlXmlDocument *self)
{
  return self->tree->elements->len;
}

const MlXmlElement *
ml_xml_document_get_element (MlXmlDocument *self, guint number)
{
  return number > 0 && number <= self->tree->elements->len
             ? g_ptr_array_index (self->tree->elements, number - 1)
             : NULL;
}

const char *
ml_xml_document_get_text (MlXmlDocument *self, gsize *length)
{
  if (length != NULL)
    *length = self->text->len;
  return self->text->str;
}

const MlXmlEncoding *
ml_xml_document_get_encoding (MlXmlDocument *self)
{
  return &self->encoding;
}

gboolean
ml_xml_document_has_late_declaration (MlXmlDocument *self)
{
  return self->has_late_declaration;
}
