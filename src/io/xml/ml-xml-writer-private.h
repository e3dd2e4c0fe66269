#pragma once

#include "io/xml/ml-xml-writer.h"

G_BEGIN_DECLS

/* A stretch of the document's text. */
typedef struct
{
  guint32 start, end;
} MlXmlSpan;

typedef enum
{
  ML_XML_NODE_LIVE,
  ML_XML_NODE_REMOVED,
  ML_XML_NODE_REMNANT, /* what stood around one tag of an unwrapped node */
} MlXmlNodeState;

/* The text between two elements is split among them: up to its first line end it trails the one,
 * and the rest leads the other. */
struct _MlXmlNode
{
  MlXmlWriter *writer;
  const MlXmlElement *element;
  const char *name;
  MlXmlNodeState state;

  MlXmlNode *parent;
  MlXmlNode *first_child;
  MlXmlNode *last_child;
  MlXmlNode *next;

  MlXmlSpan lead, trail; /* outside its tags */
  MlXmlSpan head, tail;  /* inside them, before the first child and after the last */

  const char *text;      /* replaces the element's own */
  const char *start_tag; /* replaces the element's own from the end of the name to the bracket */
  guint64 rank;
  guint has_rank : 1;
  guint is_changed : 1; /* itself or anything within */
  guint is_list : 1;
  guint text_is_markup : 1;
  guint was_moved : 1; /* has another sibling before it than it had */
};

struct _MlXmlWriter
{
  MlXmlDocument *document;
  const char *text;
  MlXmlNode *nodes; /* by element number - 1 */
  GPtrArray *new_nodes;
  GStringChunk *strings;
  gboolean adds_declaration;
  const char *prolog; /* replaces what stands before the root */
};

/* The offset past the comment, instruction or CDATA section that starts at @offset, if one does. */
guint32 ml_xml_skip_markup (const char *text, guint32 offset);

/* What stands between an element's name and the end of its start tag. */
MlXmlSpan ml_xml_get_attribute_span (const char *text, const MlXmlElement *element);

/* @quote is that of an attribute value, or 0 for character data. */
void ml_xml_append_escaped (GString *out, const char *text, char quote);

G_END_DECLS
