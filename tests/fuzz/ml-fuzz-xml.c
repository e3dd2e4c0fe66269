#include "config.h"

#include "ml-fuzz.h"

#include "io/xml/ml-xml-parser.h"
#include "io/xml/ml-xml-writer.h"

static void
assert_offsets (MlXmlDocument *document)
{
  gsize length;
  const char *text = ml_xml_document_get_text (document, &length);

  for (guint number = 1; number <= ml_xml_document_count_elements (document); number++)
    {
      const MlXmlElement *element = ml_xml_document_get_element (document, number);

      g_assert_cmpuint (element->start, <, element->content_start);
      g_assert_cmpuint (element->content_start, <=, element->content_end);
      g_assert_cmpuint (element->content_end, <=, element->end);
      g_assert_cmpuint (element->end, <=, length);
      g_assert_true (text[element->start] == '<' && text[element->end - 1] == '>');
      ml_fuzz_assert_text (element->text);
    }
}

/* Each element gets one kind of change, which its place in the text chooses. */
static void
change (MlXmlNode *node)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);

  ml_xml_node_set_rank (node, element->end % 3);
  switch (element->start % 7)
    {
    case 0:
      ml_xml_node_set_attribute (node, "fuzz", "<\"Zoë’s\" & co>");
      break;
    case 1:
      ml_xml_node_set_text (ml_xml_node_append (node, "new"), "<Zoë’s & co>");
      break;
    case 2:
      if (element->n_attributes > 0)
        ml_xml_node_set_attribute (node, element->attributes[0].name, NULL);
      break;
    case 3:
      if (element->first_child == NULL)
        ml_xml_node_set_text (node, "]]>");
      break;
    case 4:
      if (element->parent != NULL)
        ml_xml_node_remove (node);
      break;
    case 5:
      if (element->parent != NULL)
        ml_xml_node_unwrap (node);
      break;
    default:
      ml_xml_node_sort_children (node);
    }
}

/* An untouched xml prints as it was read, and a changed one is still well-formed. */
void
ml_fuzz_xml (GBytes *input, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_bytes (input, NULL, &error);
  g_autoptr (MlXmlDocument) changed = NULL;
  g_autoptr (MlXmlWriter) xml = NULL;
  g_autoptr (GString) printed = NULL;
  g_autoptr (GBytes) saved = NULL;

  g_free (ml_xml_sniff_root (input, NULL));
  ml_fuzz_assert_outcome (document, NULL, error);
  if (document == NULL)
    return;

  assert_offsets (document);
  xml = ml_xml_writer_new (document);
  printed = ml_xml_writer_print (xml);
  g_assert_cmpstr (printed->str, ==, ml_xml_document_get_text (document, NULL));

  for (guint number = ml_xml_document_count_elements (document); number > 0; number--)
    change (ml_xml_writer_get_node (xml, number));
  saved = ml_xml_writer_to_bytes (xml);
  changed = ml_xml_document_new_from_bytes (saved, NULL, &error);
  g_assert_no_error (error);
  assert_offsets (changed);
}
