/* Replays the fuzzer's seeds and findings, so that its harnesses work and its faults stay mended.
 */

#include "config.h"

#include "base/ml-files.h"
#include "ml-fuzz.h"
#include "ml-test.h"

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
  g_test_init (&argc, &argv, NULL);
  for (const MlFuzzTarget *target = ml_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_inputs);
    }
  return g_test_run ();
}
