/* Replays the fuzzer's seeds and findings, so that its harnesses work and its faults stay repaired.
 */

#include "config.h"

#include "base/ml-files.h"
#include "io/xml/ml-xml-writer.h"
#include "ml-fuzz.h"
#include "ml-test.h"

typedef struct
{
  const char *path; /* in tests/data */
  void (*run) (GBytes *input, GFile *folder);
} Sample;

/* With no @attribute, the element goes. With no @value, the attribute does. */
static void
run_changed (const Sample *sample,
             MlXmlDocument *document,
             guint number,
             const char *attribute,
             const char *value)
{
  g_autoptr (GFile) scratch = ml_test_get_scratch_file (".");
  g_autoptr (MlXmlWriter) xml = ml_xml_writer_new (document);
  MlXmlNode *node = ml_xml_writer_get_node (xml, number);
  g_autoptr (GBytes) input = NULL;

  if (attribute != NULL)
    ml_xml_node_set_attribute (node, attribute, value);
  else
    ml_xml_node_remove (node);
  input = ml_xml_writer_to_bytes (xml);
  g_test_message ("element %u, %s", number, attribute != NULL ? attribute : "whole");
  sample->run (input, scratch);
}

/* Random bytes seldom take out exactly one element or attribute. */
static void
test_each_omission (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GBytes) whole = ml_fuzz_load_data (sample->path);
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_bytes (whole, NULL, NULL);

  for (guint number = 2; number <= ml_xml_document_count_elements (document); number++)
    {
      const MlXmlElement *element = ml_xml_document_get_element (document, number);

      run_changed (sample, document, number, NULL, NULL);
      for (guint i = 0; i < element->n_attributes; i++)
        {
          run_changed (sample, document, number, element->attributes[i].name, NULL);
          run_changed (sample, document, number, element->attributes[i].name, "");
        }
    }
}

static void
test_inputs (gconstpointer data)
{
  const MlFuzzTarget *target = data;
  g_autoptr (GFile) scratch = ml_test_get_scratch_file (".");
  g_autoptr (GFile) inputs = g_file_new_build_filename (INPUTS_DIR, target->name, NULL);
  g_auto (GStrv) names = ml_file_list_names (inputs);

  g_assert_nonnull (names[0]);
  ml_fuzz_furnish (scratch);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (inputs, names[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, &error);

      g_assert_no_error (error);
      g_test_message ("%s", names[i]);
      target->run (input, scratch);
    }
}

int
main (int argc, char **argv)
{
  static const Sample samples[] = {
    { "cases/every-rule.xml", ml_fuzz_map },
    { "jdip/skerry/variants.xml", ml_fuzz_plugin_member },
    { "jdip/skerry/skerry_adjacency.xml", ml_fuzz_plugin_member },
    { "jdip/skerry/skerry.svg", ml_fuzz_plugin_member },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/omissions/", samples[i].path, NULL);

      g_test_add_data_func (path, &samples[i], test_each_omission);
    }
  for (const MlFuzzTarget *target = ml_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_inputs);
    }
  return g_test_run ();
}
