/* Turns an MlXmlWriter into text: unchanged spans are copied, and new elements take the indentation
 * of their siblings. Comments move with the element that they precede or whose line they end. */

#include "config.h"

#include "io/xml/ml-xml-writer-private.h"

#include <string.h>

typedef struct
{
  const char *text;
  GString *out;
  const char *line_end;
  MlXmlSpan indent_step; /* as the document has it */
  gboolean has_indent_step;
} Printer;

/* How the children of one node are laid out. */
typedef struct
{
  gboolean one_per_line;
  gboolean spaced; /* by blank lines */
  GString *indent;
} Layout;

static void print_node (Printer *printer, const MlXmlNode *node, gboolean on_own_line);

static void
print_span (Printer *printer, MlXmlSpan span)
{
  g_string_append_len (printer->out, printer->text + span.start, span.end - span.start);
}

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static gboolean
starts_line (Printer *printer, MlXmlSpan lead)
{
  return lead.start < lead.end && is_line_end (printer->text[lead.start]);
}

/* The blanks that the last line of @span starts with. */
static MlXmlSpan
get_indent (Printer *printer, MlXmlSpan span)
{
  guint32 start = span.end;

  while (start > span.start && !is_line_end (printer->text[start - 1]))
    start--;
  return (MlXmlSpan){ start, MIN (span.end, start + strspn (printer->text + start, " \t")) };
}

static MlXmlSpan
trim_end (Printer *printer, MlXmlSpan span)
{
  while (span.end > span.start && g_ascii_isspace (printer->text[span.end - 1]))
    span.end--;
  return span;
}

static gboolean
is_blank (Printer *printer, MlXmlSpan span)
{
  return trim_end (printer, span).end == span.start;
}

static GString *
copy_current_indent (Printer *printer)
{
  const char *start = printer->out->str + printer->out->len;

  while (start > printer->out->str && !is_line_end (start[-1]))
    start--;
  return g_string_new_len (start, (gssize) strspn (start, " \t"));
}

static void
start_line (Printer *printer, const GString *indent)
{
  g_string_append (printer->out, printer->line_end);
  g_string_append (printer->out, indent->str);
}

/* Prints the comments in @span and nothing else, on lines of their own when there is a @layout. */
static void
print_comments (Printer *printer, MlXmlSpan span, const Layout *layout)
{
  for (guint32 at = span.start; at < span.end;)
    {
      guint32 end = ml_xml_skip_markup (printer->text, at);

      if (end > at && printer->text[at + 2] != '[')
        {
          if (layout != NULL && layout->one_per_line)
            start_line (printer, layout->indent);
          print_span (printer, (MlXmlSpan){ at, end });
        }
      at = MAX (end, at + 1);
    }
}

static void
follow_layout_of (Printer *printer, const MlXmlNode *node, Layout *layout)
{
  MlXmlSpan indent = get_indent (printer, node->lead);
  guint n_line_ends = 0;

  if (!starts_line (printer, node->lead))
    return;

  for (const char *at = printer->text + node->lead.start; g_ascii_isspace (*at); at++)
    n_line_ends += *at == '\n';
  layout->one_per_line = TRUE;
  layout->spaced =
      n_line_ends > 1 && is_blank (printer, node->lead) && node->parent->parent == NULL;
  g_string_append_len (g_string_truncate (layout->indent, 0), printer->text + indent.start,
                       indent.end - indent.start);
}

static Layout
choose_layout (Printer *printer,
               const MlXmlNode *node,
               const GString *own_indent,
               gboolean on_own_line)
{
  Layout layout = { .indent = g_string_new (own_indent->str) };
  gboolean had_children = node->element != NULL && node->element->first_child != NULL;

  if (printer->has_indent_step)
    g_string_append_len (layout.indent, printer->text + printer->indent_step.start,
                         printer->indent_step.end - printer->indent_step.start);
  else
    g_string_append_c (layout.indent, '\t');

  for (const MlXmlNode *child = node->first_child; child != NULL && !layout.one_per_line;
       child = child->next)
    if (child->state != ML_XML_NODE_REMNANT)
      follow_layout_of (printer, child, &layout);

  layout.one_per_line = layout.one_per_line || (on_own_line && !had_children);
  return layout;
}

static void
print_remains (Printer *printer, const MlXmlNode *node, const Layout *layout)
{
  print_span (printer, trim_end (printer, node->lead));
  if (node->state == ML_XML_NODE_REMOVED && node->element != NULL)
    print_comments (
        printer, (MlXmlSpan){ node->element->content_start, node->element->content_end }, layout);
  print_comments (printer, node->trail, layout);
}

static void
print_children (Printer *printer, const MlXmlNode *node, Layout *layout)
{
  /* Set when the element that began a line has gone, and the next on that line must begin it. */
  gboolean owes_line = FALSE;

  for (const MlXmlNode *child = node->first_child; child != NULL; child = child->next)
    {
      gboolean has_line = starts_line (printer, child->lead);

      if (child->state != ML_XML_NODE_REMNANT)
        follow_layout_of (printer, child, layout);
      if (child->state != ML_XML_NODE_LIVE)
        {
          print_remains (printer, child, layout);
          owes_line = owes_line || has_line;
          continue;
        }

      if (!has_line && layout->one_per_line
          && (child->element == NULL || child->was_moved || owes_line))
        {
          if (layout->spaced && child->element == NULL)
            g_string_append (printer->out, printer->line_end);
          start_line (printer, layout->indent);
          has_line = TRUE;
        }
      print_span (printer, child->lead);
      print_node (printer, child, has_line);
      print_span (printer, child->trail);
      owes_line = FALSE;
    }
}

static void
print_new_text (Printer *printer, const MlXmlNode *node)
{
  ml_xml_append_escaped (printer->out, node->text, 0);

  print_comments (printer, node->head, NULL);
  for (const MlXmlNode *child = node->first_child; child != NULL; child = child->next)
    {
      print_comments (printer, child->lead, NULL);
      if (child->state == ML_XML_NODE_LIVE)
        print_node (printer, child, FALSE);
      print_comments (printer, child->trail, NULL);
    }
  print_comments (printer, node->tail, NULL);
}

static void
print_content (Printer *printer, const MlXmlNode *node, gboolean on_own_line)
{
  g_autoptr (GString) own_indent = copy_current_indent (printer);
  Layout layout = choose_layout (printer, node, own_indent, on_own_line);
  gboolean had_children = node->element != NULL && node->element->first_child != NULL;
  gboolean gains_lines =
      !had_children && (node->first_child != NULL || (node->is_list && node->element == NULL));

  print_span (printer, node->head);
  print_children (printer, node, &layout);
  if (gains_lines && layout.one_per_line && !starts_line (printer, node->tail))
    start_line (printer, own_indent);
  print_span (printer, node->tail);

  g_string_free (layout.indent, TRUE);
}

static void
print_node (Printer *printer, const MlXmlNode *node, gboolean on_own_line)
{
  const MlXmlElement *element = node->element;
  gboolean had_end_tag = element != NULL && element->content_start != element->end;

  if (element != NULL && !node->is_changed)
    {
      print_span (printer, (MlXmlSpan){ element->start, element->end });
      return;
    }

  g_string_append (g_string_append_c (printer->out, '<'), node->name);
  if (node->start_tag != NULL)
    g_string_append (printer->out, node->start_tag);
  else if (element != NULL)
    print_span (printer, ml_xml_get_attribute_span (printer->text, element));

  if (!had_end_tag && node->text == NULL && node->first_child == NULL
      && !(node->is_list && element == NULL))
    {
      g_string_append (printer->out, "/>");
      return;
    }

  g_string_append_c (printer->out, '>');
  if (node->text_is_markup)
    g_string_append (printer->out, node->text);
  else if (node->text != NULL)
    print_new_text (printer, node);
  else
    print_content (printer, node, on_own_line);

  if (had_end_tag && node->name == element->name)
    print_span (printer, (MlXmlSpan){ element->content_end, element->end });
  else
    g_string_append_printf (printer->out, "</%s>", node->name);
}

/* The first element that starts a line within another below the root shows the step. */
static void
find_indent_step (Printer *printer, MlXmlWriter *writer)
{
  for (guint i = 1; i < ml_xml_document_count_elements (writer->document); i++)
    {
      const MlXmlElement *element = writer->nodes[i].element;
      const MlXmlNode *parent = &writer->nodes[element->parent->number - 1];
      MlXmlSpan own = get_indent (printer, writer->nodes[i].lead);
      MlXmlSpan outer = get_indent (printer, parent->lead);

      if (!starts_line (printer, writer->nodes[i].lead)
          || own.end - own.start < outer.end - outer.start)
        continue;

      printer->has_indent_step = TRUE;
      printer->indent_step = (MlXmlSpan){ own.start + (outer.end - outer.start), own.end };
      if (element->parent->parent != NULL)
        return;
    }
}

static const char *
find_line_end_style (const char *text)
{
  const char *first = strpbrk (text, "\r\n");

  if (first == NULL || *first == '\n')
    return "\n";
  return first[1] == '\n' ? "\r\n" : "\r";
}

GString *
ml_xml_writer_print (MlXmlWriter *writer)
{
  const MlXmlElement *root = ml_xml_document_get_root (writer->document);
  const char *encoding = ml_xml_document_get_encoding (writer->document)->name;
  gsize length;
  const char *text = ml_xml_document_get_text (writer->document, &length);
  Printer printer = { .text = text,
                      .out = g_string_sized_new (length),
                      .line_end = find_line_end_style (text) };

  find_indent_step (&printer, writer);
  if (writer->adds_declaration)
    g_string_printf (printer.out, "<?xml version=\"1.0\" encoding=\"%s\"?>%s",
                     g_str_has_prefix (encoding, "UTF-16") ? "UTF-16" : encoding, printer.line_end);

  if (writer->prolog != NULL)
    g_string_append (printer.out, writer->prolog);
  else
    print_span (&printer, (MlXmlSpan){ 0, root->start });
  print_node (&printer, writer->nodes, TRUE);
  print_span (&printer, (MlXmlSpan){ root->end, length });
  return printer.out;
}

GBytes *
ml_xml_writer_to_bytes (MlXmlWriter *writer)
{
  g_autoptr (GString) text = ml_xml_writer_print (writer);

  return ml_xml_encode (text->str, text->len, ml_xml_document_get_encoding (writer->document));
}
