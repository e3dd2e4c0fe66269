#include "config.h"

#include "generate/ml-script.h"

#include <glib/gi18n.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "data/presets/ml-presets.h"

#define MAX_MEGABYTES 4

const MlPreset *
ml_preset_find (const MlPreset *presets, const char *id)
{
  for (; presets->id != NULL; presets++)
    if (g_str_equal (presets->id, id))
      return presets;
  return NULL;
}

char *
ml_preset_load (const MlPreset *preset)
{
  g_autofree char *path = g_strconcat ("/org/marchland/Marchland/presets/", preset->path, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (ml_presets_get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

char *
ml_script_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ml_file_load (file, MAX_MEGABYTES, error);
  char *text;

  if (bytes == NULL)
    return NULL;

  text = ml_decode_string (bytes);
  if (text == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, 1, _ ("This is not a text file."));
      ml_error_set_gfile (error, file);
    }
  return text;
}

guint64
ml_seed_new (void)
{
  return g_random_int_range (1, 1000000);
}
