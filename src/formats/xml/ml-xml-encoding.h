#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How a file's text is to be written back. */
typedef struct
{
  char name[40];
  gboolean has_bom;
  gboolean has_declaration;
  gboolean was_wrong; /* the bytes were not in the declared encoding, which @name is */
} MlXmlEncoding;

#define ML_XML_ENCODING_UTF8 ((MlXmlEncoding){ .name = "UTF-8", .has_declaration = TRUE })

/* The text as UTF-8, without its BOM and with its line ends as they are. */
GString *ml_xml_decode (GBytes *bytes, MlXmlEncoding *encoding, GError **error);

/* For showing a file with a slip, which may be the name of its encoding. Always valid UTF-8. */
char *ml_xml_decode_leniently (GBytes *bytes, MlXmlEncoding *encoding);

/* The encoding that UTF-8 @text declares. The BOM and byte order carry over from @previous. */
gboolean ml_xml_encoding_for_text (const char *text,
                                   const MlXmlEncoding *previous,
                                   MlXmlEncoding *encoding,
                                   GError **error);

/* Characters that the encoding lacks become numeric references. */
GBytes *ml_xml_encode (const char *text, gsize length, const MlXmlEncoding *encoding);

/* The name of the root element, found without parsing. NULL when this does not start like XML. */
char *ml_xml_sniff_root (GBytes *bytes);

G_END_DECLS
