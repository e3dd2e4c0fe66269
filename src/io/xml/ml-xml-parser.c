/* Builds MlXmlElements from libxml2's SAX events, with the byte offsets and line of each, and
 * enforces the limits on nesting, size and entities as it goes. */

#include "config.h"

#include "io/xml/ml-xml-parser.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "io/xml/ml-xml-errors.h"

/* Entities may abbreviate, but not multiply: these bound what a file can expand to. */
#define MAX_ENTITY_BYTES 256
#define MAX_EXPANDED_BYTES ((gsize) 1024 * 1024)

#define SPACE " \t\r\n"
#define BLOCK_BYTES ((gsize) 64 * 1024)
#define N_RECENT_NAMES 61

typedef struct
{
  MlXmlElement *element;
  MlXmlElement *last_child;
  gsize characters_start;
} OpenElement;

typedef struct
{
  const xmlChar *parsed;
  const char *stored;
} RecentName;

typedef struct
{
  xmlParserCtxt *context;
  const char *text;
  gsize length;
  MlXmlTree *tree;
  GError *error;

  OpenElement open[ML_MAX_NESTING];
  guint depth;
  GString *characters; /* of all open elements, the innermost last */
  gsize expanded_bytes;
  gsize default_bytes; /* of the values that a DTD has added */
  guint n_entries;

  gsize counted_offset;
  guint counted_line;
  gboolean has_returns;

  char *room; /* what is left of the newest block */
  gsize room_size;
  RecentName recent_names[N_RECENT_NAMES];
} Parser;

static Parser *
get_parser (void *context)
{
  return ((xmlParserCtxt *) context)->_private;
}

/* An entity's content is parsed through the same callbacks, from an input of its own. */
static gboolean
is_in_entity (Parser *parser, void *context)
{
  return context != parser->context || parser->context->inputNr != 1;
}

static gsize
get_offset (Parser *parser)
{
  const xmlParserInput *input = parser->context->inputTab[0];

  return MIN (parser->length, input->consumed + (input->cur - input->base));
}

/* Offsets only grow, so each line end is counted once. */
static guint
get_line (Parser *parser, gsize offset)
{
  const char *at = parser->text + parser->counted_offset;
  const char *end = parser->text + offset;

  if (parser->has_returns)
    parser->counted_line += ml_text_count_line_ends (at, end);
  else
    for (; at < end && (at = memchr (at, '\n', end - at)) != NULL; at++)
      parser->counted_line++;
  parser->counted_offset = MAX (offset, parser->counted_offset);
  return parser->counted_line;
}

static gsize
find_tag_start (Parser *parser, gsize offset)
{
  while (offset > 0 && parser->text[offset] != '<')
    offset--;
  return offset;
}

static void
refuse (Parser *parser, MlErrorCode code, const char *message)
{
  if (parser->error == NULL)
    ml_set_error (&parser->error, code, get_line (parser, get_offset (parser)), "%s", message);
  xmlStopParser (parser->context);
}

static const char *
store_name (Parser *parser, const xmlChar *prefix, const xmlChar *name)
{
  g_autofree char *qualified =
      prefix != NULL ? g_strconcat ((const char *) prefix, ":", name, NULL) : NULL;

  return g_string_chunk_insert_const (parser->tree->strings,
                                      qualified != NULL ? qualified : (const char *) name);
}

/* libxml2 keeps one copy of each name, so its address tells a tag that was seen before. */
static const char *
store_tag (Parser *parser, const xmlChar *prefix, const xmlChar *name)
{
  RecentName *recent = &parser->recent_names[(guintptr) name % N_RECENT_NAMES];

  if (prefix != NULL)
    return store_name (parser, prefix, name);
  if (recent->parsed != name)
    *recent = (RecentName){ name, store_name (parser, NULL, name) };
  return recent->stored;
}

/* Zeroed memory that is freed with the tree. */
static gpointer
allocate (Parser *parser, gsize size)
{
  if (size > parser->room_size)
    {
      parser->room_size = MAX (size, BLOCK_BYTES);
      parser->room = g_malloc0 (parser->room_size);
      g_ptr_array_add (parser->tree->blocks, parser->room);
    }
  parser->room += size;
  parser->room_size -= size;
  return parser->room - size;
}

/* libxml2 leaves entities, and with them "&amp;", for the receiver of an attribute to expand. */
static const char *
store_value (Parser *parser, const xmlChar *start, const xmlChar *end)
{
  g_autoptr (GString) value = g_string_new (NULL);

  for (const char *at = (const char *) start; at < (const char *) end; at++)
    {
      const char *semicolon = *at == '&' ? memchr (at, ';', (const char *) end - at) : NULL;

      if (semicolon != NULL)
        {
          g_autofree char *name = g_strndup (at + 1, semicolon - at - 1);
          const xmlEntity *entity = xmlGetDocEntity (parser->context->myDoc, BAD_CAST name);

          g_string_append (value, entity != NULL && entity->content != NULL
                                      ? (const char *) entity->content
                                      : "&");
          at = semicolon;
        }
      else
        g_string_append_c (value, *at);
    }
  return g_string_chunk_insert (parser->tree->strings, value->str);
}

static void
refuse_expansion (Parser *parser)
{
  refuse (parser, ML_ERROR_TOO_LARGE, _ ("The file’s entities expand to too much text."));
}

/* Stops the parser unless one more element is within the limits. Defaulted attributes come last. */
static gboolean
admit_element (Parser *parser, int n_attributes, int n_defaulted, const xmlChar **fields)
{
  parser->n_entries += 1 + n_attributes;
  for (gssize i = n_attributes - n_defaulted; i < n_attributes; i++)
    parser->default_bytes += fields[5 * i + 4] - fields[5 * i + 3];

  if (parser->error == NULL)
    {
      if (parser->depth == ML_MAX_NESTING)
        ml_refuse_nesting (&parser->error, get_line (parser, get_offset (parser)));
      else if (parser->n_entries > ML_MAX_ENTRIES)
        ml_refuse_entries (&parser->error, get_line (parser, get_offset (parser)));
      else if (parser->default_bytes > ML_MAX_FILE_BYTES)
        refuse_expansion (parser);
      else
        return TRUE;
    }
  xmlStopParser (parser->context);
  return FALSE;
}

static void
on_start (void *context,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **fields)
{
  Parser *parser = get_parser (context);
  gsize offset = get_offset (parser);
  MlXmlElement *element;
  MlXmlAttribute *attributes;

  if (is_in_entity (parser, context) || !admit_element (parser, n_attributes, n_defaulted, fields))
    return;

  element = allocate (parser, sizeof *element + n_attributes * sizeof *attributes);
  attributes = (MlXmlAttribute *) (element + 1);
  for (int i = 0; i < n_attributes; i++, fields += 5)
    attributes[i] = (MlXmlAttribute){ store_name (parser, fields[1], fields[0]),
                                      store_value (parser, fields[3], fields[4]) };

  g_ptr_array_add (parser->tree->elements, element);
  element->name = store_tag (parser, prefix, name);
  element->text = "";
  element->attributes = attributes;
  element->n_attributes = n_attributes;
  element->number = parser->tree->elements->len;
  element->start = find_tag_start (parser, offset - 1);
  element->content_start = offset + (parser->text[offset] == '/' ? 2 : 1);
  element->line = get_line (parser, element->start);

  if (parser->depth > 0)
    {
      OpenElement *parent = &parser->open[parser->depth - 1];

      element->parent = parent->element;
      if (parent->last_child != NULL)
        parent->last_child->next = element;
      else
        parent->element->first_child = element;
      parent->last_child = element;
    }
  parser->open[parser->depth++] = (OpenElement){ element, NULL, parser->characters->len };
}

static void
on_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = get_parser (context);
  OpenElement *open;
  MlXmlElement *element;
  const char *text;

  if (is_in_entity (parser, context) || parser->error != NULL)
    return;

  open = &parser->open[--parser->depth];
  element = open->element;
  element->end = get_offset (parser);
  element->content_end = element->end == element->content_start
                             ? element->end
                             : find_tag_start (parser, element->end - 1);

  if (parser->characters->len == open->characters_start)
    return;

  text = g_strchomp (parser->characters->str + open->characters_start);
  if (*text != '\0')
    element->text = g_string_chunk_insert (parser->tree->strings, text + strspn (text, SPACE));
  g_string_truncate (parser->characters, open->characters_start);
}

static void
on_characters (void *context, const xmlChar *characters, int length)
{
  Parser *parser = get_parser (context);

  if (is_in_entity (parser, context) || parser->depth == 0)
    return;

  /* Leading space would be trimmed anyway, and most elements hold nothing else. */
  if (parser->characters->len == parser->open[parser->depth - 1].characters_start)
    for (; length > 0 && IS_BLANK_CH (*characters); length--)
      characters++;
  if (length > 0)
    g_string_append_len (parser->characters, (const char *) characters, length);
}

static void
on_reference (void *context, const xmlChar *name)
{
  Parser *parser = get_parser (context);
  const xmlEntity *entity = xmlGetDocEntity (parser->context->myDoc, name);

  if (entity != NULL && entity->content != NULL)
    g_string_append (parser->characters, (const char *) entity->content);
}

static void
on_entity_declaration (void *context,
                       const xmlChar *name,
                       int type,
                       const xmlChar *public_id,
                       const xmlChar *system_id,
                       xmlChar *content)
{
  gboolean is_short_text = type == XML_INTERNAL_GENERAL_ENTITY && content != NULL
                           && xmlStrlen (content) <= MAX_ENTITY_BYTES
                           && strpbrk ((const char *) content, "&<") == NULL;

  if (is_short_text || type == XML_INTERNAL_PARAMETER_ENTITY)
    xmlSAX2EntityDecl (context, name, type, public_id, system_id, content);
  else
    refuse (get_parser (context), ML_ERROR_INVALID,
            _ ("An entity may only stand for a short piece of plain text."));
}

static xmlEntity *
charge_for (void *context, xmlEntity *entity)
{
  Parser *parser = get_parser (context);

  parser->expanded_bytes += entity != NULL ? entity->length + 1 : 0;
  if (parser->expanded_bytes <= MAX_EXPANDED_BYTES)
    return entity;

  refuse_expansion (parser);
  return NULL;
}

static xmlEntity *
on_get_entity (void *context, const xmlChar *name)
{
  return charge_for (context, xmlGetDocEntity (get_parser (context)->context->myDoc, name));
}

static xmlEntity *
on_get_parameter_entity (void *context, const xmlChar *name)
{
  return charge_for (context, xmlSAX2GetParameterEntity (context, name));
}

static void
on_error (void *context, const xmlError *cause)
{
  Parser *parser = get_parser (context);
  MlXmlStop stop = { parser->text, parser->length };

  if (cause->level != XML_ERR_FATAL || parser->error != NULL)
    return;

  stop.offset = get_offset (parser);
  stop.line = get_line (parser, stop.offset);
  stop.open = parser->depth > 0 ? parser->open[parser->depth - 1].element : NULL;
  /* Later versions have a limit of their own, under a code that varies. */
  if (cause->message != NULL && strstr (cause->message, "amplification") != NULL)
    refuse_expansion (parser);
  else
    ml_xml_explain (&stop, cause, &parser->error);
}

/* With no handler for an external subset, and external entities refused as they are declared, the
 * parser has nothing to load. */
static void
set_handlers (xmlSAXHandler *sax)
{
  sax->startElementNs = on_start;
  sax->endElementNs = on_end;
  sax->characters = sax->ignorableWhitespace = sax->cdataBlock = on_characters;
  sax->reference = on_reference;
  sax->entityDecl = on_entity_declaration;
  sax->getEntity = on_get_entity;
  sax->getParameterEntity = on_get_parameter_entity;
  /* The argument became const in libxml2 2.12. */
  sax->serror = (xmlStructuredErrorFunc) on_error;
  sax->comment = NULL;
  sax->processingInstruction = NULL;
  sax->externalSubset = NULL;
}

static void
run (Parser *parser)
{
  xmlInitParser ();
  parser->context = xmlCreateMemoryParserCtxt (parser->text, (int) parser->length);
  parser->context->_private = parser;
  /* The text is UTF-8 by now, whatever it declares. An embedded picture can pass libxml2's limit
   * for a value, and ours bound the rest. */
  xmlCtxtUseOptions (parser->context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
  set_handlers (parser->context->sax);
  xmlParseDocument (parser->context);

  if (parser->error == NULL
      && (!parser->context->wellFormed || parser->depth > 0 || parser->tree->elements->len == 0))
    refuse (parser, ML_ERROR_NOT_WELL_FORMED, _ ("The XML is not well-formed."));

  xmlFreeDoc (parser->context->myDoc);
  xmlFreeParserCtxt (parser->context);
}

MlXmlTree *
ml_xml_parse (const char *text, gsize length, guint first_line, GError **error)
{
  g_autoptr (GString) characters = g_string_new (NULL);
  const char *zero = memchr (text, '\0', length);
  Parser parser = { .text = text,
                    .length = length,
                    .characters = characters,
                    .counted_line = first_line,
                    .has_returns = memchr (text, '\r', length) != NULL };

  if (length == 0)
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, 1, _ ("The file is empty."));
      return NULL;
    }
  /* libxml2 would take it for the end of the file, or for a sign of another encoding. */
  if (zero != NULL)
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, get_line (&parser, zero - text),
                    _ ("The file is damaged: there is a zero byte in its text."));
      return NULL;
    }

  parser.tree = g_new (MlXmlTree, 1);
  *parser.tree = (MlXmlTree){ g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free),
                              g_string_chunk_new (16384) };
  run (&parser);

  if (parser.error == NULL)
    return parser.tree;

  g_propagate_error (error, parser.error);
  ml_xml_tree_free (parser.tree);
  return NULL;
}

void
ml_xml_tree_free (MlXmlTree *tree)
{
  g_ptr_array_unref (tree->elements);
  g_ptr_array_unref (tree->blocks);
  g_string_chunk_free (tree->strings);
  g_free (tree);
}

typedef struct
{
  xmlParserCtxt *context;
  char *name;
  guint line;
} Root;

static void
on_root (void *user_data, const xmlChar *name, const xmlChar **attributes)
{
  Root *root = user_data;

  root->name = g_strdup ((const char *) name);
  root->line = xmlSAX2GetLineNumber (root->context);
  xmlStopParser (root->context);
}

char *
ml_xml_sniff_root (GBytes *bytes, guint *line)
{
  g_autoptr (GString) head = ml_xml_decode_head (bytes);
  gsize n_spaces = strspn (head->str, SPACE);
  Root root = { 0 };

  if (head->str[n_spaces] != '<')
    return NULL;

  root.context = xmlCreateMemoryParserCtxt (head->str + n_spaces, (int) (head->len - n_spaces));
  xmlCtxtUseOptions (root.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_RECOVER
                                       | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  *root.context->sax = (xmlSAXHandler){ .startElement = on_root };
  root.context->userData = &root;
  xmlParseDocument (root.context);
  xmlFreeDoc (root.context->myDoc);
  xmlFreeParserCtxt (root.context);

  if (line != NULL)
    *line = root.line + ml_text_count_line_ends (head->str, head->str + n_spaces);
  return root.name != NULL ? root.name : g_strdup ("");
}
