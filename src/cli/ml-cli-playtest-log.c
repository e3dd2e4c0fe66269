/* A game depends only on its seed, so the log plays each once more, on one thread. Nothing then
 * waits in memory for an earlier game. */

#include "config.h"

#include <signal.h>

#include "cli/ml-cli-playtest.h"
#include "games/conquer/balance/ml-match-log.h"
#include "io/ml-originals.h"

static volatile sig_atomic_t caught_signal;

static void
catch_signal (int number)
{
  caught_signal = number;
}

static gboolean
write_games (GOutputStream *stream, gpointer data, GError **error)
{
  const MlLoggedGames *games = data;
  g_autoptr (MlMatch) match = ml_match_new (games->map, &games->lineup->settings);
  g_autoptr (MlBot) bot = ml_bot_new (match);
  g_autoptr (MlMatchLog) log = ml_match_log_new (match, stream);

  for (guint game = 0; game < games->n_games; game++)
    {
      MlBotMatch bot_match = ml_lineup_get_match (games->lineup, game);

      ml_bot_match_start (&bot_match, match, NULL);
      while (match->phase != ML_PHASE_OVER && caught_signal == 0)
        ml_bot_play_turn (bot, match, bot_match.styles[match->player]);
      if (!ml_match_log_flush (log, error))
        return FALSE;
      if (caught_signal != 0)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                               g_strsignal (caught_signal));
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
write_to_pipe (MlLoggedGames *games, GFile *file, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL && write_games (G_OUTPUT_STREAM (stream), games, error);
}

static gboolean
write_to_file (MlLoggedGames *games, GFile *file, MlDocument **documents, GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();

  ml_output_add_streamed (output, file, write_games, games);
  for (; *documents != NULL; documents++)
    if (!ml_originals_check (ml_document_get_provenance (*documents),
                             ml_document_get_map (*documents), output, NULL, NULL, error))
      return FALSE;
  return ml_output_commit (output, error);
}

/* Ctrl+C must wait until the unfinished file, which is large and hidden, is deleted. */
static gboolean
write_to_file_or_tidy (MlLoggedGames *games, GFile *file, MlDocument **documents, GError **error)
{
  void (*on_interrupt) (int) = signal (SIGINT, catch_signal);
  void (*on_terminate) (int) = signal (SIGTERM, catch_signal);
  gboolean is_written = write_to_file (games, file, documents, error);

  (void) signal (SIGINT, on_interrupt);
  (void) signal (SIGTERM, on_terminate);
  if (caught_signal != 0)
    (void) raise (caught_signal);
  return is_written;
}

gboolean
ml_cli_write_playtest_log (MlLoggedGames *games, const char *path, MlDocument **documents)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL
          ? write_to_pipe (games, file, &error)
          : write_to_file_or_tidy (games, file, documents, &error))
    return TRUE;

  ml_cli_fail (path, error);
  return FALSE;
}
