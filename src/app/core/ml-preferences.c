#include "config.h"

#include "app/core/ml-preferences.h"

#include "games/conquer/model/ml-conquer.h"

#define MAX_RECENT_MAPS 12

static void
apply_number_offset (GSettings *settings)
{
  ml_conquer_set_number_offset (g_settings_get_int (settings, "number-offset-x"),
                                g_settings_get_int (settings, "number-offset-y"));
}

GSettings *
ml_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      settings = g_settings_new (APPLICATION_ID);
      /* Connected first, so that views which redraw on a change see the new offset. */
      g_signal_connect (settings, "changed", G_CALLBACK (apply_number_offset), NULL);
      apply_number_offset (settings);
    }
  return settings;
}

void
ml_preferences_add_recent_map (GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (ml_preferences_get (), "recent-maps");
  g_autofree char *uri = g_file_get_uri (file);
  const char *recent[MAX_RECENT_MAPS + 1] = { uri };
  guint count = 1;

  for (guint i = 0; old[i] != NULL && count < MAX_RECENT_MAPS; i++)
    if (!g_str_equal (old[i], uri))
      recent[count++] = old[i];
  g_settings_set_strv (ml_preferences_get (), "recent-maps", recent);
}
