#pragma once

#include <libxml/xmlerror.h>

#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* Where the parser stood when libxml2 gave up. */
typedef struct
{
  const char *text;
  gsize length;
  gsize offset;
  guint line;
  const MlXmlElement *open; /* the innermost; may be NULL */
} MlXmlStop;

/* Sets ML_ERROR_NOT_WELL_FORMED with the line where the mistake was made, its cause in a mapmaker's
 * words, and a repair where only one makes sense. */
void ml_xml_explain (const MlXmlStop *stop, const xmlError *cause, GError **error);

/* For repairs: has @append replace each match of @pattern, on bytes, outside comments and CDATA. */
char *ml_xml_substitute_with (const char *text, const char *pattern, GRegexEvalCallback append);

G_END_DECLS
