#pragma once

#include <glib-object.h>

#include "io/xml/ml-xml-encoding.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *value;
} MlXmlAttribute;

/* Names keep their prefixes. Offsets are into the document's UTF-8 text. */
typedef struct _MlXmlElement MlXmlElement;
struct _MlXmlElement
{
  const char *name;
  const char *text;                 /* its own character data, trimmed; never NULL */
  const MlXmlAttribute *attributes; /* with the defaults of an internal DTD */
  const MlXmlElement *parent;
  const MlXmlElement *first_child;
  const MlXmlElement *next;
  guint32 n_attributes;
  guint32 number; /* from 1, in document order */
  guint32 line;
  guint32 start, content_start, content_end, end;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_XML_FOR_EACH_CHILD(child, element)                                                      \
  for (const MlXmlElement *child = (element) != NULL ? (element)->first_child : NULL;              \
       child != NULL; child = child->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each returns NULL when there is none. */
const char *ml_xml_element_get_attribute (const MlXmlElement *element, const char *name);
const MlXmlElement *ml_xml_element_find_child (const MlXmlElement *element, const char *name);

static inline gboolean
ml_xml_element_is (const MlXmlElement *element, const char *name)
{
  return element->name[0] == name[0] && g_str_equal (element->name, name);
}

/* Well-formed XML: its exact text, and where each element stands in it. It never changes; see
 * ml-xml-writer.h for writing. Nothing outside the text is ever loaded. */
#define ML_TYPE_XML_DOCUMENT (ml_xml_document_get_type ())
G_DECLARE_FINAL_TYPE (MlXmlDocument, ml_xml_document, ML, XML_DOCUMENT, GObject)

/* A syntax error gives ML_ERROR_NOT_WELL_FORMED at the line where it was made. See
 * ml_xml_decode() for @chosen_encoding. */
MlXmlDocument *
ml_xml_document_new_from_bytes (GBytes *bytes, const char *chosen_encoding, GError **error);
/* From UTF-8 text that replaces @previous, which may be NULL. */
MlXmlDocument *
ml_xml_document_new_from_text (const char *text, MlXmlDocument *previous, GError **error);

const MlXmlElement *ml_xml_document_get_root (MlXmlDocument *self);
guint ml_xml_document_count_elements (MlXmlDocument *self);
const MlXmlElement *ml_xml_document_get_element (MlXmlDocument *self, guint number);

const char *ml_xml_document_get_text (MlXmlDocument *self, gsize *length);
const MlXmlEncoding *ml_xml_document_get_encoding (MlXmlDocument *self);

/* Space before the declaration is not well-formed. It is not in the text, but lines count it. */
gboolean ml_xml_document_has_late_declaration (MlXmlDocument *self);

G_END_DECLS
