#include "config.h"

#include "cli/ml-cli-drop.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-preview.h"
#include "generate/ml-script.h"

#define MAX_THREADS 1024

MlDealOptions ml_cli_deal_options;

gboolean
ml_cli_parse_number (const char *option,
                     const char *value,
                     guint64 min,
                     guint64 max,
                     guint64 *number,
                     GError **error)
{
  g_autofree char *range = g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, min, max);

  if (g_ascii_string_to_unsigned (value, 10, min, max, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a whole number in the range %s, not “%s”"), option, range, value);
  return FALSE;
}

gboolean
ml_cli_parse_players (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 number = 0;
  gboolean is_valid =
      ml_cli_parse_number (option, value, ML_MIN_PLAYERS, ML_MAX_PLAYERS, &number, error);

  ml_cli_deal_options.n_players = number;
  return is_valid;
}

gboolean
ml_cli_parse_seed (const char *option, const char *value, gpointer data, GError **error)
{
  ml_cli_deal_options.has_seed = TRUE;
  return ml_cli_parse_number (option, value, 0, G_MAXUINT64, &ml_cli_deal_options.seed, error);
}

gboolean
ml_cli_parse_threads (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, MAX_THREADS, &ml_cli_deal_options.n_threads, error);
}

MlRulebook *
ml_cli_read_rules (MlMap *map, const char *path)
{
  MlRulebook *rules;

  if (ml_map_get_game (map) != &ml_conquer_game)
    {
      ml_cli_report (
          path, 0, ML_LEVEL_ERROR,
          _ ("This map’s game has no drops or income. Convert it to a Conquer Club map first."));
      return NULL;
    }

  rules = ml_rulebook_new (map);
  ml_cli_report_notices (path, rules->left_out);
  if (ml_conquer_find_transforms (map) != NULL)
    ml_cli_report (path, ml_conquer_find_transforms (map)->line, ML_LEVEL_NOTE,
                   ml_describe_transforms_left_out (map));
  return rules;
}

void
ml_cli_note_transforms (const MlRulebook *rules, JsonObject *object)
{
  json_object_set_boolean_member (object, "transforms_left_out",
                                  ml_conquer_find_transforms (rules->map) != NULL);
}

void
ml_cli_print_drop_footnote (const MlRulebook *rules)
{
  const char *footnote = ml_describe_transforms_left_out (rules->map);

  if (footnote != NULL)
    g_print ("\n%s\n", footnote);
}

MlRulebook *
ml_cli_load_rules (const char *path)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);

  return document != NULL ? ml_cli_read_rules (ml_document_get_map (document), path) : NULL;
}

MlDrop *
ml_cli_deal (const MlRulebook *rules, const char *path)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  MlDrop *drop = ml_drop_new (rules, ml_cli_deal_options.n_players);

  if (!ml_cli_deal_options.has_seed)
    ml_cli_deal_options.seed = ml_seed_new ();

  ml_preview_deal (drop, ml_cli_deal_options.seed, notices);
  ml_cli_report_notices (path, notices);
  return drop;
}

MlPlayMap *
ml_cli_compile_for_play (MlMap *map)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  return ml_play_map_new (rules);
}
