/* A tree of changes laid over a parsed document. A node that nothing has changed only points at
 * its span of the original text, which is how a save keeps every other byte. */

#include "config.h"

#include "io/xml/ml-xml-writer-private.h"

#include <string.h>

#define SPACE " \t\r\n"

guint32
ml_xml_skip_markup (const char *text, guint32 offset)
{
  static const char *const brackets[][2] = { { "<!--", "-->" },
                                             { "<?", "?>" },
                                             { "<![CDATA[", "]]>" } };

  for (gsize i = 0; text[offset] == '<' && i < G_N_ELEMENTS (brackets); i++)
    {
      gsize length = strlen (brackets[i][0]);

      if (strncmp (text + offset, brackets[i][0], length) == 0)
        return strstr (text + offset + length, brackets[i][1]) + strlen (brackets[i][1]) - text;
    }
  return offset;
}

MlXmlSpan
ml_xml_get_attribute_span (const char *text, const MlXmlElement *element)
{
  gboolean is_empty_tag = element->content_start == element->end;

  return (MlXmlSpan){ element->start + 1 + strcspn (text + element->start + 1, SPACE "/>"),
                      element->content_start - (is_empty_tag ? 2 : 1) };
}

void
ml_xml_append_escaped (GString *out, const char *text, char quote)
{
  for (const char *at = text; *at != '\0'; at++)
    if (*at == '&')
      g_string_append (out, "&amp;");
    else if (*at == '<')
      g_string_append (out, "&lt;");
    else if (*at == '>')
      g_string_append (out, "&gt;");
    else if (*at == quote)
      g_string_append (out, quote == '"' ? "&quot;" : "&apos;");
    else if (*at == '\r' || (quote != 0 && (*at == '\n' || *at == '\t')))
      g_string_append_printf (out, "&#%d;", *at);
    else if ((guchar) *at >= ' ' || *at == '\n' || *at == '\t')
      g_string_append_c (out, *at);
}

/* The first line end outside comments, or @fallback. */
static guint32
find_line_end (const char *text, guint32 start, guint32 end, guint32 fallback)
{
  for (guint32 at = start; at < end; at = MAX (at + 1, ml_xml_skip_markup (text, at)))
    if (text[at] == '\n' || text[at] == '\r')
      return at;
  return fallback;
}

static MlXmlNode *
get_node_of (MlXmlWriter *writer, const MlXmlElement *element)
{
  return element != NULL ? &writer->nodes[element->number - 1] : NULL;
}

static void
share_out_gaps (MlXmlWriter *writer, MlXmlNode *node)
{
  const MlXmlElement *element = node->element;
  MlXmlSpan *previous = &node->head;
  guint32 at = element->content_start;
  guint32 split;

  ML_XML_FOR_EACH_CHILD (child, element)
    {
      split = find_line_end (writer->text, at, child->start, at);
      node->last_child = get_node_of (writer, child);
      *previous = (MlXmlSpan){ at, split };
      node->last_child->lead = (MlXmlSpan){ split, child->start };
      previous = &node->last_child->trail;
      at = child->end;
    }

  split = find_line_end (writer->text, at, element->content_end, element->content_end);
  *previous = (MlXmlSpan){ at, split };
  node->tail = (MlXmlSpan){ split, element->content_end };
}

MlXmlWriter *
ml_xml_writer_new (MlXmlDocument *document)
{
  guint n_elements = ml_xml_document_count_elements (document);
  MlXmlWriter *writer = g_new0 (MlXmlWriter, 1);

  writer->document = g_object_ref (document);
  writer->text = ml_xml_document_get_text (document, NULL);
  writer->nodes = g_new0 (MlXmlNode, n_elements);
  writer->new_nodes = g_ptr_array_new_with_free_func (g_free);
  writer->strings = g_string_chunk_new (4096);

  for (guint i = 0; i < n_elements; i++)
    {
      const MlXmlElement *element = ml_xml_document_get_element (document, i + 1);
      MlXmlNode *node = &writer->nodes[i];

      node->writer = writer;
      node->element = element;
      node->name = element->name;
      node->parent = get_node_of (writer, element->parent);
      node->first_child = get_node_of (writer, element->first_child);
      node->next = get_node_of (writer, element->next);
      share_out_gaps (writer, node);
    }
  return writer;
}

void
ml_xml_writer_free (MlXmlWriter *writer)
{
  g_string_chunk_free (writer->strings);
  g_ptr_array_unref (writer->new_nodes);
  g_free (writer->nodes);
  g_object_unref (writer->document);
  g_free (writer);
}

MlXmlNode *
ml_xml_writer_get_root (MlXmlWriter *writer)
{
  return writer->nodes;
}

MlXmlNode *
ml_xml_writer_get_node (MlXmlWriter *writer, guint number)
{
  return get_node_of (writer, ml_xml_document_get_element (writer->document, number));
}

void
ml_xml_writer_add_declaration (MlXmlWriter *writer)
{
  writer->adds_declaration = !ml_xml_document_get_encoding (writer->document)->has_declaration;
}

void
ml_xml_writer_set_prolog (MlXmlWriter *writer, const char *markup)
{
  writer->prolog = g_string_chunk_insert (writer->strings, markup);
}

const MlXmlElement *
ml_xml_node_get_element (MlXmlNode *node)
{
  return node->element;
}

const char *
ml_xml_node_get_name (MlXmlNode *node)
{
  return node->name;
}

MlXmlNode *
ml_xml_node_get_parent (MlXmlNode *node)
{
  return node->parent;
}

gboolean
ml_xml_node_is_within (MlXmlNode *node, MlXmlNode *ancestor)
{
  while (node != NULL && node->state == ML_XML_NODE_LIVE && node->parent != ancestor)
    node = node->parent;
  return node != NULL && node->state == ML_XML_NODE_LIVE;
}

static MlXmlNode *
find_from (MlXmlNode *node, const char *name)
{
  while (node != NULL
         && (node->state != ML_XML_NODE_LIVE || (name != NULL && !g_str_equal (node->name, name))))
    node = node->next;
  return node;
}

MlXmlNode *
ml_xml_node_first_child (MlXmlNode *node, const char *name)
{
  return find_from (node->first_child, name);
}

MlXmlNode *
ml_xml_node_next_sibling (MlXmlNode *node, const char *name)
{
  return find_from (node->next, name);
}

static void
mark_changed (MlXmlNode *node)
{
  for (; node != NULL && !node->is_changed; node = node->parent)
    node->is_changed = TRUE;
}

/* A NULL @previous makes @node the first child. */
static void
attach (MlXmlNode *parent, MlXmlNode *previous, MlXmlNode *node)
{
  MlXmlNode **link = previous != NULL ? &previous->next : &parent->first_child;

  node->parent = parent;
  node->next = *link;
  *link = node;
  if (node->next == NULL)
    parent->last_child = node;
  mark_changed (parent);
}

static MlXmlNode *
create (MlXmlNode *parent, MlXmlNode *previous, const char *name)
{
  MlXmlNode *node = g_new (MlXmlNode, 1);

  *node = (MlXmlNode){ .writer = parent->writer, .name = name, .is_changed = TRUE };
  g_ptr_array_add (parent->writer->new_nodes, node);
  attach (parent, previous, node);
  return node;
}

MlXmlNode *
ml_xml_node_append (MlXmlNode *parent, const char *name)
{
  return create (parent, parent->last_child, name);
}

MlXmlNode *
ml_xml_node_prepend (MlXmlNode *parent, const char *name)
{
  return create (parent, NULL, name);
}

MlXmlNode *
ml_xml_node_insert_after (MlXmlNode *sibling, const char *name)
{
  return create (sibling->parent, sibling, name);
}

void
ml_xml_node_rename (MlXmlNode *node, const char *name)
{
  if (g_str_equal (node->name, name))
    return;

  node->name = name;
  mark_changed (node);
}

void
ml_xml_node_remove (MlXmlNode *node)
{
  node->state = ML_XML_NODE_REMOVED;
  mark_changed (node->parent);
}

void
ml_xml_node_unwrap (MlXmlNode *node)
{
  MlXmlNode *closing = ml_xml_node_insert_after (node, node->name);
  MlXmlNode *previous = node;

  while (node->first_child != NULL)
    {
      MlXmlNode *child = node->first_child;

      node->first_child = child->next;
      attach (node->parent, previous, child);
      child->was_moved = child->was_moved || previous == node;
      previous = child;
    }

  node->state = closing->state = ML_XML_NODE_REMNANT;
  closing->lead = node->tail;
  closing->trail = node->trail;
  node->trail = node->head;
}

void
ml_xml_node_mark_as_list (MlXmlNode *node)
{
  node->is_list = TRUE;
}

void
ml_xml_node_set_text (MlXmlNode *node, const char *text)
{
  if (node->text == NULL && node->element != NULL && g_str_equal (node->element->text, text))
    return;

  node->text = g_string_chunk_insert (node->writer->strings, text);
  mark_changed (node);
}

void
ml_xml_node_set_markup (MlXmlNode *node, const char *markup)
{
  node->text = g_string_chunk_insert (node->writer->strings, markup);
  node->text_is_markup = TRUE;
  mark_changed (node);
}

/* Finds an attribute in the inside of a start tag: all of it with the space before, and its value.
 */
static gboolean
find_attribute (const char *tag, const char *name, MlXmlSpan *whole, MlXmlSpan *value)
{
  for (guint32 at = 0; strchr (tag + at, '=') != NULL; at = whole->end)
    {
      guint32 name_start = at + strspn (tag + at, SPACE);
      gsize name_length = strcspn (tag + name_start, SPACE "=");

      value->start = name_start + strcspn (tag + name_start, "\"'") + 1;
      value->end = strchr (tag + value->start, tag[value->start - 1]) - tag;
      *whole = (MlXmlSpan){ at, value->end + 1 };
      if (name_length == strlen (name) && strncmp (tag + name_start, name, name_length) == 0)
        return TRUE;
    }
  return FALSE;
}

static GString *
copy_start_tag (MlXmlNode *node)
{
  MlXmlSpan span;

  if (node->start_tag != NULL || node->element == NULL)
    return g_string_new (node->start_tag);

  span = ml_xml_get_attribute_span (node->writer->text, node->element);
  return g_string_new_len (node->writer->text + span.start, span.end - span.start);
}

void
ml_xml_node_set_attribute (MlXmlNode *node, const char *name, const char *value)
{
  g_autoptr (GString) tag = NULL;
  g_autoptr (GString) escaped = NULL;
  MlXmlSpan whole = { 0 };
  MlXmlSpan quoted;

  if (g_strcmp0 (node->element != NULL ? ml_xml_element_get_attribute (node->element, name) : NULL,
                 value)
      == 0)
    return;

  tag = copy_start_tag (node);
  escaped = g_string_new (NULL);
  if (!find_attribute (tag->str, name, &whole, &quoted))
    {
      if (value == NULL)
        return;
      g_string_printf (escaped, " %s=\"", name);
      ml_xml_append_escaped (escaped, value, '"');
      g_string_insert (tag, whole.end, g_string_append_c (escaped, '"')->str);
    }
  else if (value == NULL)
    g_string_erase (tag, whole.start, whole.end - whole.start);
  else
    {
      ml_xml_append_escaped (escaped, value, tag->str[quoted.end]);
      g_string_insert (g_string_erase (tag, quoted.start, quoted.end - quoted.start), quoted.start,
                       escaped->str);
    }

  node->start_tag = g_string_chunk_insert (node->writer->strings, tag->str);
  mark_changed (node);
}

void
ml_xml_node_set_rank (MlXmlNode *node, guint64 rank)
{
  node->rank = rank;
  node->has_rank = TRUE;
}

gboolean
ml_xml_node_has_rank (MlXmlNode *node)
{
  return node->has_rank;
}

/* The comment above a wrapper belongs with what the wrapper held. */
static gboolean
opens_wrapper (const MlXmlNode *node)
{
  return node->state == ML_XML_NODE_REMNANT && node->element != NULL;
}

/* Gives the unranked children their neighbours' ranks. Returns whether all are then in order. */
static gboolean
spread_ranks (MlXmlNode *node)
{
  gboolean in_order = TRUE;
  guint64 rank = 0;

  for (MlXmlNode *child = node->first_child; child != NULL; child = child->next)
    {
      const MlXmlNode *leader = opens_wrapper (child) ? child->next : child;

      child->rank = leader->has_rank && leader->state == ML_XML_NODE_LIVE ? leader->rank : rank;
      in_order = in_order && child->rank >= rank;
      rank = child->rank;
    }
  return in_order;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const MlXmlNode *first = *(MlXmlNode *const *) a;
  const MlXmlNode *second = *(MlXmlNode *const *) b;

  return (first->rank > second->rank) - (first->rank < second->rank);
}

void
ml_xml_node_sort_children (MlXmlNode *node)
{
  g_autoptr (GPtrArray) children = NULL;
  const MlXmlElement *expected = node->element != NULL ? node->element->first_child : NULL;

  if (spread_ranks (node))
    return;

  children = g_ptr_array_new ();
  for (MlXmlNode *child = node->first_child; child != NULL; child = child->next)
    g_ptr_array_add (children, child);
  g_ptr_array_sort (children, compare_ranks);

  node->first_child = node->last_child = NULL;
  for (guint i = 0; i < children->len; i++)
    {
      MlXmlNode *child = g_ptr_array_index (children, i);

      attach (node, node->last_child, child);
      if (child->element == NULL)
        continue;
      child->was_moved = child->was_moved || child->element != expected;
      expected = child->element->next;
    }
}
