#pragma once

#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* The elements of one text, and the memory that they point into. */
typedef struct
{
  GPtrArray *elements;
  GPtrArray *blocks;
  GStringChunk *strings;
} MlXmlTree;

/* @first_line is the number of the line that @text starts on. */
MlXmlTree *ml_xml_parse (const char *text, gsize length, guint first_line, GError **error);
void ml_xml_tree_free (MlXmlTree *tree);

/* The name of the root element, even of broken XML, or "" if it has none; @line may be NULL. NULL
 * when this does not start like XML. */
char *ml_xml_sniff_root (GBytes *bytes, guint *line);

G_END_DECLS
