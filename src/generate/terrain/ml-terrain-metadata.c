#include "config.h"

#include "generate/terrain/ml-terrain-metadata.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *label;
} keys[ML_N_METADATA] = {
  [ML_METADATA_NAME] = { "name", N_ ("Script") },
  [ML_METADATA_AUTHOR] = { "author", N_ ("Author") },
  [ML_METADATA_VERSION] = { "version", N_ ("Version") },
  [ML_METADATA_PLAYERS] = { "players", N_ ("Players") },
  [ML_METADATA_TEAMS] = { "teams", N_ ("Teams") },
  [ML_METADATA_GAME_TYPES] = { "gametypes", N_ ("Game types in openage") },
};

const char *
ml_metadata_key_to_string (MlMetadataKey key)
{
  return keys[key].name;
}

void
ml_terrain_metadata_clear (MlTerrainMetadata *self)
{
  for (MlMetadataKey key = 0; key < ML_N_METADATA; key++)
    g_clear_pointer (&self->values[key].text, g_free);
}

char *
ml_terrain_metadata_describe (const MlTerrainMetadata *self)
{
  GString *text = g_string_new (NULL);

  for (MlMetadataKey key = 0; key < ML_N_METADATA; key++)
    if (self->values[key].text != NULL)
      g_string_append_printf (text, "%s: %s\n", _ (keys[key].label), self->values[key].text);
  return g_string_free (text, FALSE);
}

/* @text is free, but tends to be like "4", "2-8", "2 to 8", "3+" or "2, 4, 6". One without a
 * number, such as "any", allows all. */
static gboolean
allows (const char *text, guint count)
{
  g_autoptr (GRegex) range =
      g_regex_new ("([0-9]+) *(?:(\\+|or more)|(?:-|–|\\.\\.|to) *([0-9]+))?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL || !g_regex_match (range, text, 0, &match))
    return TRUE;

  do
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      guint last = g_strv_length (parts) - 1;

      if (count >= g_ascii_strtoull (parts[1], NULL, 10)
          && (last == 2 || count <= g_ascii_strtoull (parts[last], NULL, 10)))
        return TRUE;
    }
  while (g_match_info_next (match, NULL));
  return FALSE;
}

void
ml_terrain_metadata_compare (const MlTerrainMetadata *self,
                             const MlTerrainSettings *settings,
                             MlNotices *notices)
{
  const MlScriptText *players = &self->values[ML_METADATA_PLAYERS];
  const MlScriptText *teams = &self->values[ML_METADATA_TEAMS];

  if (!allows (players->text, settings->players))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, players->line,
                    _ ("The script is meant for %s players, not %d."), players->text,
                    settings->players);
  if (!allows (teams->text, settings->teams))
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, teams->line,
                    _ ("The script is meant for %s teams, not %d."), teams->text, settings->teams);
}
