#include "config.h"

#include "cli/ml-cli-generate.h"

#include <glib/gi18n.h>

static void
suggest_presets (const char *path, const MlPreset *presets)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *message = NULL;

  for (; presets->id != NULL; presets++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", presets->id);
  message = g_strdup_printf (_ ("The presets are %s."), ids->str);
  ml_cli_report (path, 0, ML_LEVEL_NOTE, message);
}

char *
ml_cli_load_script (const char *path, const MlPreset *presets)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const MlPreset *preset = ml_preset_find (presets, path);
  g_autoptr (GError) error = NULL;
  char *text = ml_script_load (file, &error);

  if (text != NULL)
    return text;
  if (preset != NULL)
    return ml_preset_load (preset);

  ml_cli_fail (path, error);
  if (!g_file_query_exists (file, NULL))
    suggest_presets (path, presets);
  return NULL;
}

guint64
ml_cli_choose_seed (void)
{
  return ml_cli_deal_options.has_seed ? ml_cli_deal_options.seed : ml_seed_new ();
}
