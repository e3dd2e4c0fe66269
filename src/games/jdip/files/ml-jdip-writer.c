#include "config.h"

#include "games/jdip/files/ml-jdip-writer.h"

#include <string.h>

#include "games/jdip/model/ml-province-names.h"

#define SPACE " \t\r\n"
#define CDATA_START "<![CDATA["
#define CDATA_END "]]>"

MlJdipWriter *
ml_jdip_writer_new (MlMap *map, const MlPluginFile *file)
{
  MlJdipWriter *writer = g_new (MlJdipWriter, 1);
  MlXmlWriter *xml = ml_xml_writer_new (ML_XML_DOCUMENT (file->source.document));

  *writer = (MlJdipWriter){ map,
                            file,
                            xml,
                            ml_xml_writer_get_root (xml),
                            g_hash_table_new (NULL, NULL),
                            g_hash_table_new_full (NULL, NULL, NULL,
                                                   (GDestroyNotify) g_hash_table_unref) };
  return writer;
}

void
ml_jdip_writer_free (MlJdipWriter *writer)
{
  ml_xml_writer_free (writer->xml);
  g_hash_table_unref (writer->kept);
  g_hash_table_unref (writer->indexes);
  g_free (writer);
}

GHashTable *
ml_jdip_writer_get_index (MlJdipWriter *writer, MlId board)
{
  if (!g_hash_table_contains (writer->indexes, GUINT_TO_POINTER (board)))
    g_hash_table_insert (writer->indexes, GUINT_TO_POINTER (board),
                         ml_province_index_new (writer->map, board));
  return g_hash_table_lookup (writer->indexes, GUINT_TO_POINTER (board));
}

static gboolean
is_called (MlXmlNode *node, const char *name)
{
  return g_str_equal (ml_jdip_local_name (ml_xml_node_get_name (node)), ml_jdip_local_name (name));
}

/* One list serves for all three files, since their elements are never siblings of each other. */
static guint
get_rank (const char *name)
{
  static const char *const order[] = {
    "DESCRIPTION",
    "MAP_DEFINITION",
    "VARIANT",
    "MAP",
    "RULEOPTIONS",
    "POWER",
    "STARTINGTIME",
    "VICTORYCONDITIONS",
    "SUPPLYCENTER",
    "INITIALSTATE",
    "WINNING_SUPPLY_CENTERS",
    "YEARS_WITHOUT_SC_CAPTURE",
    "GAME_LENGTH",
    "BORDER_DEFINITIONS",
    "PROVINCE",
    "UNIQUENAME",
    "ADJACENCY",
    "UNIT",
    "DISLODGED_UNIT",
    "SUPPLY_CENTER",
  };
  guint rank = 0;

  while (rank < G_N_ELEMENTS (order) && !g_str_equal (order[rank], ml_jdip_local_name (name)))
    rank++;
  return rank;
}

MlXmlNode *
ml_jdip_node_add (MlXmlNode *parent, const char *name)
{
  guint rank = get_rank (name);
  MlXmlNode *previous = NULL;

  for (MlXmlNode *child = ml_xml_node_first_child (parent, NULL); child != NULL;
       child = ml_xml_node_next_sibling (child, NULL))
    if (get_rank (ml_xml_node_get_name (child)) <= rank)
      previous = child;
  return previous != NULL ? ml_xml_node_insert_after (previous, name)
                          : ml_xml_node_prepend (parent, name);
}

MlXmlNode *
ml_jdip_node_find (MlXmlNode *parent, const char *name)
{
  MlXmlNode *child = parent != NULL ? ml_xml_node_first_child (parent, NULL) : NULL;

  while (child != NULL && !is_called (child, name))
    child = ml_xml_node_next_sibling (child, NULL);
  return child;
}

MlXmlNode *
ml_jdip_node_ensure (MlXmlNode *parent, const char *name)
{
  MlXmlNode *child = ml_jdip_node_find (parent, name);

  return child != NULL ? child : ml_jdip_node_add (parent, name);
}

MlXmlNode *
ml_jdip_writer_get_node (MlJdipWriter *writer, const MlXmlElement *element)
{
  return element != NULL ? ml_xml_writer_get_node (writer->xml, element->number) : NULL;
}

MlXmlNode *
ml_jdip_writer_keep (MlJdipWriter *writer, MlOrigin origin, MlXmlNode *parent, const char *name)
{
  MlXmlNode *node = ml_xml_writer_get_node (writer->xml, origin.element);

  if (node == NULL)
    node = ml_jdip_node_add (parent, name);
  g_hash_table_add (writer->kept, node);
  return node;
}

guint
ml_jdip_writer_sweep (MlJdipWriter *writer, MlXmlNode *parent, const char *name)
{
  guint n_left = 0;

  for (MlXmlNode *child = ml_jdip_node_find (parent, name); child != NULL;
       child = ml_xml_node_next_sibling (child, NULL))
    if (is_called (child, name) && !g_hash_table_contains (writer->kept, child))
      ml_xml_node_remove (child);
    else
      n_left++;
  return n_left;
}

const char *
ml_jdip_node_get (MlXmlNode *node, const char *name)
{
  return ml_jdip_get (ml_xml_node_get_element (node), name);
}

void
ml_jdip_node_set (MlXmlNode *node, const char *name, const char *value)
{
  g_autofree char *written = ml_jdip_dup (ml_xml_node_get_element (node), name);
  gboolean stays_absent =
      written == NULL && ml_xml_node_get_element (node) != NULL && g_strcmp0 (value, "") == 0;

  if (g_strcmp0 (written, value) != 0 && !stays_absent)
    ml_xml_node_set_attribute (node, name, value);
}

void
ml_jdip_node_set_flag (MlXmlNode *node, const char *name, gboolean value, gboolean fallback)
{
  if (ml_jdip_get_flag (ml_xml_node_get_element (node), name, fallback) != value)
    ml_xml_node_set_attribute (node, name, value ? "true" : "false");
}

void
ml_jdip_node_set_number (MlXmlNode *node,
                         const char *name,
                         const MlNumber *number,
                         gboolean decimal)
{
  MlNumber written = ml_number_parse (ml_jdip_node_get (node, name), decimal);
  g_autofree char *text = ml_number_to_string (number);

  if (!ml_number_equal (&written, number))
    ml_xml_node_set_attribute (node, name, text);
}

static const char *
get_text (MlJdipWriter *writer)
{
  return ml_xml_document_get_text (ML_XML_DOCUMENT (writer->file->source.document), NULL);
}

char *
ml_jdip_writer_dup_markup (MlJdipWriter *writer, MlXmlNode *node)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);

  return element != NULL ? g_strndup (get_text (writer) + element->content_start,
                                      element->content_end - element->content_start)
                         : g_strdup ("");
}

const char *
ml_jdip_writer_get_line_end (MlJdipWriter *writer)
{
  return get_text (writer)[strcspn (get_text (writer), "\r\n")] == '\r' ? "\r\n" : "\n";
}

static void
append_text (GString *out, const char *text, gboolean in_cdata, const char *line_end)
{
  for (const char *at = text; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (out, line_end);
    else if (*at == '>' && g_str_has_suffix (out->str + MAX (out->len, 2) - 2, "]]"))
      g_string_append (out, in_cdata ? CDATA_END CDATA_START ">" : "&gt;");
    else if (!in_cdata && (*at == '<' || *at == '&'))
      g_string_append (out, *at == '<' ? "&lt;" : "&amp;");
    else if ((guchar) *at >= ' ' || *at == '\t')
      g_string_append_c (out, *at);
}

static const char *
skip_space_back (const char *start, const char *end)
{
  while (end > start && strchr (SPACE, end[-1]) != NULL)
    end--;
  return end;
}

void
ml_jdip_writer_set_text (MlJdipWriter *writer, MlXmlNode *node, const char *text)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);
  g_autofree char *markup = ml_jdip_writer_dup_markup (writer, node);
  const char *start = markup + strspn (markup, SPACE);
  const char *end = skip_space_back (start, markup + strlen (markup));
  gboolean was_cdata = g_str_has_prefix (start, CDATA_START)
                       && g_str_has_prefix (end - strlen (CDATA_END), CDATA_END);
  gboolean becomes_cdata = start == end && strchr (text, '<') != NULL;
  g_autoptr (GString) out = NULL;

  if (element != NULL && g_str_equal (element->text, text))
    return;

  if (was_cdata)
    {
      start += strlen (CDATA_START) + strspn (start + strlen (CDATA_START), SPACE);
      end = skip_space_back (start, end - strlen (CDATA_END));
    }
  out =
      g_string_append (g_string_new_len (markup, start - markup), becomes_cdata ? CDATA_START : "");
  append_text (out, text, was_cdata || becomes_cdata, ml_jdip_writer_get_line_end (writer));
  g_string_append (out, becomes_cdata ? CDATA_END : "");
  g_string_append (out, end);
  ml_xml_node_set_markup (node, out->str);
}

char *
ml_jdip_writer_spell (MlJdipWriter *writer, MlId board, const char *written, const MlRef *place)
{
  char *name;

  if (written != NULL && place->id != 0
      && ml_province_index_resolve (ml_jdip_writer_get_index (writer, board), writer->map, written)
                 .id
             == place->id)
    return g_strdup (written);

  /* Keep the separator that the file uses, as in "stp/sc". */
  name = ml_place_spell (writer->map, place);
  if (ml_map_get_coast (writer->map, place->id) != NULL && written != NULL
      && strchr (written, '/') != NULL)
    *strrchr (name, '-') = '/';
  return name;
}

MlRef
ml_jdip_writer_resolve_as_read (MlJdipWriter *writer, MlId board, const char *written)
{
  const MlBoardFile *file = ml_map_get (writer->map, board);
  MlRef then = ml_province_index_resolve (file->provinces_as_read, writer->map, written);

  return then.id != 0 ? then
                      : ml_province_index_resolve (ml_jdip_writer_get_index (writer, board),
                                                   writer->map, written);
}
