#include "config.h"

#include "games/conquer/compare/ml-kept-transforms.h"

#include "games/conquer/files/ml-conquer-xml.h"
#include "model/ml-source.h"

typedef struct
{
  MlPairs *pairs;
  MlVersion version;
  const MlSource *source;
  GHashTable *names; /* from a text as the file has it to its territory's newest name */
} Reader;

static void
clear_reader (Reader *reader)
{
  g_hash_table_unref (reader->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static const MlXmlElement *
get_element (const MlSource *source, MlOrigin origin)
{
  return ml_xml_document_get_element (ML_XML_DOCUMENT (source->document), origin.element);
}

static Reader
make_reader (MlPairs *pairs, MlVersion version)
{
  MlMap *map = pairs->maps[version];
  Reader reader = { pairs, version, ml_map_nth (map, ML_KIND_SOURCE, 0),
                    g_hash_table_new (NULL, NULL) };

  if (reader.source != NULL)
    ML_FOR_EACH (const MlKeptName, kept, reader.source->kept_names)
      {
        const MlXmlElement *element = get_element (reader.source, kept->origin);
        const char *text = kept->attribute != NULL
                               ? ml_xml_element_get_attribute (element, kept->attribute)
                               : element->text;
        const MlItem *newest =
            ml_pairs_get_item (pairs, ML_NEWER, ml_pairs_get_key (pairs, version, kept->ref.id));

        g_hash_table_insert (
            reader.names, (gpointer) text,
            (gpointer) (newest != NULL ? newest->name : ml_map_get_ref_name (map, &kept->ref)));
      }
  return reader;
}

static const char *
read_text (Reader *reader, const char *text)
{
  const char *name = g_hash_table_lookup (reader->names, text);

  return name != NULL ? name : text;
}

static gboolean
is_transforms (MlMap *map, const MlOddity *oddity)
{
  return (oddity->kind == ML_ODDITY_TRANSFORMS || oddity->kind == ML_ODDITY_NESTED_TRANSFORMS)
         && (oddity->item == 0 || ml_map_get (map, oddity->item) != NULL);
}

/* The key of the item that nested transforms stand in, or 0. */
static MlKey
get_holder (Reader *reader, const MlOddity *oddity)
{
  return oddity->kind == ML_ODDITY_NESTED_TRANSFORMS
             ? ml_pairs_get_key (reader->pairs, reader->version, oddity->item)
             : 0;
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

/* Takes @texts. */
static void
append_sorted (GString *text, GPtrArray *texts)
{
  g_ptr_array_sort (texts, compare_texts);
  for (guint i = 0; i < texts->len; i++)
    g_string_append (text, texts->pdata[i]);
  g_ptr_array_unref (texts);
}

/* Control characters part the pieces, since XML can hold none. */
static void
spell_out (Reader *reader, const MlXmlElement *element, GString *text)
{
  GPtrArray *attributes = g_ptr_array_new_with_free_func (g_free);

  g_string_append_printf (text, "\1%s\2%s", element->name, read_text (reader, element->text));
  for (guint i = 0; i < element->n_attributes; i++)
    g_ptr_array_add (attributes,
                     g_strdup_printf ("\2%s=%s", element->attributes[i].name,
                                      read_text (reader, element->attributes[i].value)));
  append_sorted (text, attributes);
  ML_XML_FOR_EACH_CHILD (child, element)
    spell_out (reader, child, text);
  g_string_append_c (text, '\3');
}

static char *
spell_out_all (MlPairs *pairs, MlVersion version)
{
  g_auto (Reader) reader = make_reader (pairs, version);
  GPtrArray *blocks = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  if (reader.source != NULL)
    ML_FOR_EACH (const MlOddity, oddity, reader.source->oddities)
      if (is_transforms (pairs->maps[version], oddity))
        {
          GString *block = g_string_new (NULL);

          g_string_printf (block, "%u", get_holder (&reader, oddity));
          spell_out (&reader, get_element (reader.source, oddity->origin), block);
          g_ptr_array_add (blocks, g_string_free (block, FALSE));
        }
  append_sorted (text, blocks);
  return g_string_free (text, FALSE);
}

gboolean
ml_have_same_transforms (MlPairs *pairs)
{
  g_autofree char *older = spell_out_all (pairs, ML_OLDER);
  g_autofree char *newer = spell_out_all (pairs, ML_NEWER);

  return g_str_equal (older, newer);
}

static void
copy_element (Reader *reader, const MlXmlElement *element, MlXmlNode *node)
{
  if (*element->text != '\0')
    ml_xml_node_set_text (node, read_text (reader, element->text));
  for (guint i = 0; i < element->n_attributes; i++)
    ml_xml_node_set_attribute (node, element->attributes[i].name,
                               read_text (reader, element->attributes[i].value));
  ML_XML_FOR_EACH_CHILD (child, element)
    copy_element (reader, child, ml_xml_node_append (node, child->name));
}

/* Takes @xml. If the text exceeds a limit, the map stays as it is. */
static gboolean
read_back (MlEdit *edit, MlXmlWriter *xml)
{
  const MlSource *source = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SOURCE, 0);
  g_autoptr (GString) text = ml_xml_writer_print (xml);
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_text (
      text->str, source != NULL ? ML_XML_DOCUMENT (source->document) : NULL, NULL);

  ml_xml_writer_free (xml);
  return document != NULL && ml_conquer_read (edit, document, NULL);
}

/* NULL if the item that they stood in is gone. */
static MlXmlNode *
make_room (MlMap *map, MlXmlWriter *xml, MlKey holder)
{
  MlXmlNode *root = ml_xml_writer_get_root (xml);
  MlXmlNode *minimum = ml_xml_node_first_child (root, "minreinforcement");
  const MlItem *item = ml_map_get (map, holder);

  if (holder != 0)
    return item != NULL ? ml_xml_node_append (ml_xml_writer_get_node (xml, item->origin.element),
                                              "transforms")
                        : NULL;
  return minimum != NULL ? ml_xml_node_insert_after (minimum, "transforms")
                         : ml_xml_node_prepend (root, "transforms");
}

void
ml_edit_restore_transforms (MlEdit *edit, MlPairs *pairs)
{
  MlMap *map = ml_edit_get_map (edit);
  g_auto (Reader) older = make_reader (pairs, ML_OLDER);
  const MlSource *source;
  MlXmlWriter *xml;

  /* After this, every item has an element. */
  if (!read_back (edit, ml_conquer_write (map, NULL)))
    return;

  source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  xml = ml_xml_writer_new (ML_XML_DOCUMENT (source->document));
  ML_FOR_EACH (const MlOddity, oddity, source->oddities)
    if (is_transforms (map, oddity))
      ml_xml_node_remove (ml_xml_writer_get_node (xml, oddity->origin.element));

  if (older.source != NULL)
    ML_FOR_EACH (const MlOddity, oddity, older.source->oddities)
      {
        MlKey holder = get_holder (&older, oddity);
        MlXmlNode *node =
            is_transforms (pairs->maps[ML_OLDER], oddity) && holder < pairs->first_older_key
                ? make_room (map, xml, holder)
                : NULL;

        if (node != NULL)
          copy_element (&older, get_element (older.source, oddity->origin), node);
      }
  read_back (edit, xml);
}
