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
  gboolean is_guess;  /* and some were read as ML_GUESSED_ENCODING */
} MlXmlEncoding;

#define ML_XML_ENCODING_UTF8 ((MlXmlEncoding){ .name = "UTF-8", .has_declaration = TRUE })

/* The text as UTF-8, without its BOM and with its line ends as they are. @chosen, unless NULL,
 * overrules what the file says of itself. With an error there is still a text, to repair. */
GString *ml_xml_decode (GBytes *bytes, const char *chosen, MlXmlEncoding *encoding, GError **error);

/* The same for showing: always a valid string. */
char *ml_xml_decode_to_show (GBytes *bytes, const char *chosen, MlXmlEncoding *encoding);

/* Enough of the start to tell what kind of file it is, in whatever encoding. */
GString *ml_xml_decode_head (GBytes *bytes);

/* The encoding that UTF-8 @text declares. The BOM and byte order carry over from @previous. */
gboolean ml_xml_encoding_for_text (const char *text,
                                   const MlXmlEncoding *previous,
                                   MlXmlEncoding *encoding,
                                   GError **error);

/* Characters that the encoding lacks become numeric references. */
GBytes *ml_xml_encode (const char *text, gsize length, const MlXmlEncoding *encoding);

G_END_DECLS
