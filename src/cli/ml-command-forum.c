#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-files.h"
#include "cli/ml-cli-drop.h"
#include "cli/ml-cli-review.h"
#include "games/conquer/balance/ml-playtest.h"
#include "games/conquer/review/ml-forum.h"
#include "io/ml-originals.h"

static char *output_path, *older_path;
static guint64 n_games;

static gboolean
parse_games (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, ML_MAX_GAMES, &n_games, error);
}

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_ ("The folder to write"), "FOLDER" },
  { "since", 0, 0, G_OPTION_ARG_FILENAME, &older_path,
    N_ ("List the changes since this version of the map"), "OLD" },
  { "playtest", 0, 0, G_OPTION_ARG_CALLBACK, parse_games,
    N_ ("Add a playtest, with so many games for each number of players"), "K" },
  G_OPTION_ENTRY_NULL,
};

static void
print_result (MlOutput *output, const MlNotices *unready)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *files = json_array_new (), *messages = json_array_new ();

  json_object_set_array_member (object, "files", files);
  json_object_set_array_member (object, "not_ready", messages);
  for (guint i = 0; i < unready->len; i++)
    json_array_add_string_element (messages, ((const MlNotice *) unready->pdata[i])->message);
  for (guint i = 0; i < ml_output_count (output); i++)
    {
      g_autofree char *name = ml_file_dup_display_name (ml_output_get_file (output, i));

      json_array_add_string_element (files, name);
      if (!ml_cli_wants_json ())
        g_print ("%s\n", name);
    }

  if (ml_cli_wants_json ())
    ml_cli_print_json (object);
}

static MlBalanceReport *
play (MlMap *map, const MlComparison *changes)
{
  MlPlayerRange range = ml_map_get_player_range (map);
  g_autoptr (MlPlayMap) newer = ml_cli_compile_for_play (map);
  g_autoptr (MlPlayMap) older = changes != NULL ? ml_cli_compile_for_play (changes->older) : NULL;
  MlBalanceReport *report = ml_balance_report_new ();

  for (guint n_players = range.fewest; n_players <= range.most; n_players++)
    {
      MlLineup lineup = { .settings.n_players = n_players };
      g_autoptr (MlBalance) after = ml_playtest_run (newer, &lineup, n_games, 0, NULL);
      g_autoptr (MlBalance) before =
          older != NULL ? ml_playtest_run (older, &lineup, n_games, 0, NULL) : NULL;

      ml_balance_report_add (report, after, before);
    }
  return report;
}

static int
prepare (MlDocument *document, const char *path, const MlComparison *changes)
{
  MlMap *map = ml_document_get_map (document);
  const char *title = ml_document_get_title (document);
  g_autoptr (GFile) folder = g_file_new_for_path (output_path);
  g_autoptr (MlNotices) unready = ml_forum_list_unready (map, NULL);
  g_autoptr (MlBalanceReport) playtest = n_games > 0 ? play (map, changes) : NULL;
  g_autofree char *post = ml_forum_write_post (map, title, changes, playtest, NULL);
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (GError) error = NULL;

  ml_cli_report_notices (path, unready);
  if (!ml_forum_add_files (output, map, title, post, folder, &error)
      || !ml_originals_check (ml_document_get_provenance (document), map, output, NULL, NULL,
                              &error)
      || !ml_output_commit (output, &error))
    return ml_cli_fail (output_path, error);

  print_result (output, unready);
  return ML_EXIT_FINE;
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (GFile) older = older_path != NULL ? g_file_new_for_path (older_path) : NULL;
  g_autoptr (MlComparison) changes = NULL;
  g_autoptr (GError) error = NULL;

  if (output_path == NULL)
    return ml_cli_fail_usage ("%s", _ ("Say where to write with -o"));

  document = ml_cli_load_for_review (arguments[0]);
  if (document == NULL)
    return ML_EXIT_FAILURE;

  if (older != NULL)
    changes = ml_forum_compare (older, ml_document_get_map (document), &error);
  return error != NULL ? ml_cli_fail (older_path, error)
                       : prepare (document, arguments[0], changes);
}

const MlCommand ml_command_forum = {
  .name = "forum",
  .arguments = "MAP -o FOLDER",
  .n_arguments = 1,
  .summary = N_ ("Prepare the files and the post for the site’s forum"),
  .options = options,
  .run = run,
};
