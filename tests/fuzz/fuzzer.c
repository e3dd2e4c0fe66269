/* The entry points for libFuzzer. build-aux/fuzz runs this in a scratch folder. */

#include "config.h"

#include <locale.h>
#include <stdint.h>

#include "ml-fuzz.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const MlFuzzTarget *target = ml_fuzz_targets;
static GFile *folder;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (g_strcmp0 (target->name, g_getenv ("MARCHLAND_FUZZ_TARGET")) != 0 && target->name != NULL)
    target++;
  if (target->name == NULL)
    g_error ("MARCHLAND_FUZZ_TARGET must name a folder in tests/fuzz/inputs");

  setlocale (LC_ALL, "");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  folder = g_file_new_for_path (".");
  ml_fuzz_furnish (folder);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input, folder);
  return 0;
}
