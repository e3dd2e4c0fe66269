#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-drop.h"
#include "cli/ml-cli-playtest.h"
#include "cli/ml-cli-review.h"
#include "games/conquer/balance/ml-playtest.h"
#include "games/conquer/compare/ml-comparison.h"

static MlLineup lineup;
static guint64 n_games = 1000, team_size, round_limit;
static guint n_bots;
static char *older_path, *log_path;
static gboolean wants_csv, wants_bbcode, wants_advice;

static gboolean
parse_games (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, ML_MAX_GAMES, &n_games, error);
}

static gboolean
parse_teams (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, ML_MAX_TEAM_SIZE, &team_size, error);
}

static gboolean
parse_rounds (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, ML_MAX_ROUNDS, &round_limit, error);
}

/* Finds @value in @names, which end with NULL. */
static gboolean
parse_choice (const char *option,
              const char *value,
              const char **names,
              guint *choice,
              GError **error)
{
  g_autofree char *list = g_strjoinv (", ", (char **) names);

  for (*choice = 0; names[*choice] != NULL; ++*choice)
    if (g_str_equal (names[*choice], value))
      return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s has no “%s”. Choose from: %s"), option, value, list);
  return FALSE;
}

static gboolean
parse_spoils (const char *option, const char *value, gpointer data, GError **error)
{
  const char *names[ML_N_SPOILS + 1] = { NULL };
  guint choice;

  for (MlSpoils spoils = 0; spoils < ML_N_SPOILS; spoils++)
    names[spoils] = ml_spoils_get_name (spoils);
  if (!parse_choice (option, value, names, &choice, error))
    return FALSE;
  lineup.settings.spoils = choice;
  return TRUE;
}

static gboolean
parse_reinforce (const char *option, const char *value, gpointer data, GError **error)
{
  const char *names[ML_N_REINFORCE_RULES + 1] = { NULL };
  guint choice;

  for (MlReinforceRule rule = 0; rule < ML_N_REINFORCE_RULES; rule++)
    names[rule] = ml_reinforce_rule_get_name (rule);
  if (!parse_choice (option, value, names, &choice, error))
    return FALSE;
  lineup.settings.reinforce = choice;
  return TRUE;
}

static gboolean
parse_bots (const char *option, const char *value, gpointer data, GError **error)
{
  const char *names[ML_N_BOT_STYLES + 1] = { NULL };
  g_auto (GStrv) words = g_strsplit (value, ",", -1);
  guint choice;

  for (MlBotStyle style = 0; style < ML_N_BOT_STYLES; style++)
    names[style] = ml_bot_style_get_name (style);

  lineup.has_chosen_bots = TRUE;
  for (n_bots = 0; words[n_bots] != NULL; n_bots++)
    {
      if (!parse_choice (option, g_strstrip (words[n_bots]), names, &choice, error))
        return FALSE;
      if (n_bots < ML_MAX_PLAYERS)
        lineup.bots[n_bots] = choice;
    }
  return TRUE;
}

static const GOptionEntry options[] = {
  ML_OPTION_PLAYERS,
  { "games", 0, 0, G_OPTION_ARG_CALLBACK, parse_games,
    N_ ("How many games to play, rather than 1000"), "K" },
  ML_OPTION_SEED,
  ML_OPTION_THREADS,
  { "bots", 0, 0, G_OPTION_ARG_CALLBACK, parse_bots,
    N_ ("A bot for each player: best, builder, raider or plain"), "A,B,…" },
  { "spoils", 0, 0, G_OPTION_ARG_CALLBACK, parse_spoils,
    N_ ("escalating (the default), flat, nuclear, zombie or none"), N_ ("KIND") },
  { "reinforce", 0, 0, G_OPTION_ARG_CALLBACK, parse_reinforce,
    N_ ("chained (the default), adjacent, unlimited, parachute or none"), N_ ("KIND") },
  { "trench", 0, 0, G_OPTION_ARG_NONE, &lineup.settings.is_trench,
    N_ ("Assault only from territories held since the turn began"), NULL },
  { "teams", 0, 0, G_OPTION_ARG_CALLBACK, parse_teams, N_ ("Play in teams of 2, 3 or 4"), "SIZE" },
  { "rounds", 0, 0, G_OPTION_ARG_CALLBACK, parse_rounds, N_ ("After this round, most troops wins"),
    "LIMIT" },
  { "against", 0, 0, G_OPTION_ARG_FILENAME, &older_path,
    N_ ("Play the same games on this version of the map, and compare"), "OLD" },
  { "advice", 0, 0, G_OPTION_ARG_NONE, &wants_advice,
    N_ ("Search for a small change that makes the most unfair position fair"), NULL },
  { "log", 0, 0, G_OPTION_ARG_FILENAME, &log_path,
    N_ ("Write every move to this file, as lines of JSON"), "FILE" },
  { "csv", 0, 0, G_OPTION_ARG_NONE, &wants_csv, N_ ("Print CSV, for a spreadsheet"), NULL },
  { "bbcode", 0, 0, G_OPTION_ARG_NONE, &wants_bbcode, N_ ("Print BBCode, for the forum"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* Completes the lineup, and returns an exit status. */
static int
check_options (void)
{
  guint n_players = ml_cli_deal_options.n_players;

  lineup.seed = ml_cli_deal_options.seed;
  lineup.settings.n_players = n_players;
  lineup.settings.team_size = team_size;
  lineup.settings.round_limit = round_limit;

  if (n_players == 0)
    return ml_cli_fail_usage (_ ("Say how many play with --players"));
  if (wants_csv + wants_bbcode + ml_cli_wants_json () > 1)
    return ml_cli_fail_usage (_ ("Choose one of --json, --csv and --bbcode"));
  if (lineup.has_chosen_bots && n_bots != n_players)
    return ml_cli_fail_usage (_ ("--bots must name one bot for each of the %u players, not %u"),
                              n_players, n_bots);
  if (!ml_team_size_fits (team_size, n_players))
    return ml_cli_fail_usage (_ ("%u players do not make two or more full teams of %u"), n_players,
                              lineup.settings.team_size);
  return ML_EXIT_FINE;
}

/* Unrelated maps are refused before any game is played. */
static MlDocument *
load_older (MlDocument *newer)
{
  g_autoptr (MlDocument) older = ml_cli_load_for_review (older_path);
  g_autoptr (MlComparison) comparison = NULL;
  g_autoptr (GError) error = NULL;

  if (older == NULL)
    return NULL;

  comparison = ml_comparison_new (ml_document_get_map (older), ml_document_get_map (newer), &error);
  if (comparison != NULL)
    return g_steal_pointer (&older);
  ml_cli_fail (older_path, error);
  return NULL;
}

static MlBalance *
play (const MlPlayMap *map, const char *path)
{
  MlBalance *balance = ml_playtest_run (map, &lineup, n_games, ml_cli_deal_options.n_threads, NULL);

  ml_cli_report_notices (path, balance->notices);
  return balance;
}

static MlBalanceFix *
search_fix (const MlBalanceResult *result)
{
  for (guint i = 0; i < result->findings->len; i++)
    {
      const MlBalanceFinding *finding = result->findings->pdata[i];

      if (finding->position != ML_NO_SLOT)
        return ml_balance_fix_search (result->balance, finding->position,
                                      ml_cli_deal_options.n_threads, NULL);
    }
  ml_cli_report (NULL, 0, ML_LEVEL_NOTE,
                 _ ("No starting position is clearly unfair, so there is no advice."));
  return NULL;
}

static void
print_report (const MlBalance *balance, const MlBalance *before, const char *title)
{
  g_autoptr (MlBalanceReport) report = ml_balance_report_new ();
  MlBalanceResult *result = ml_balance_report_add (report, balance, before);
  g_autofree char *text = NULL;

  result->fix = wants_advice ? search_fix (result) : NULL;
  if (ml_cli_wants_json ())
    ml_cli_print_playtest_json (result);
  else if (wants_csv || wants_bbcode)
    {
      text = wants_csv ? ml_balance_report_write_csv (report)
                       : ml_balance_report_write_bbcode (report, title);
      ml_cli_print_data (text);
    }
  else
    {
      text = ml_balance_report_write_text (report);
      g_print ("%s", text);
    }
}

/* @older may be NULL. */
static int
playtest (MlDocument *document, const char *path, MlDocument *older)
{
  g_autoptr (MlPlayMap) map = ml_cli_compile_for_play (ml_document_get_map (document));
  g_autoptr (MlPlayMap) older_map =
      older != NULL ? ml_cli_compile_for_play (ml_document_get_map (older)) : NULL;
  g_autoptr (MlBalance) balance = NULL;
  g_autoptr (MlBalance) before = NULL;

  /* The log comes first, so that a bad name for it wastes no time. */
  if (log_path != NULL
      && !ml_cli_write_playtest_log (&(MlLoggedGames){ map, &lineup, n_games }, log_path,
                                     (MlDocument *[]){ document, older, NULL }))
    return ML_EXIT_FAILURE;

  before = older_map != NULL ? play (older_map, older_path) : NULL;
  balance = play (map, path);
  print_report (balance, before, ml_document_get_title (document));
  return ML_EXIT_FINE;
}

static int
run (char **arguments)
{
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (MlDocument) older = NULL;

  if (check_options () != ML_EXIT_FINE)
    return ML_EXIT_FAILURE;

  document = ml_cli_load_for_review (arguments[0]);
  older = document != NULL && older_path != NULL ? load_older (document) : NULL;
  if (document == NULL || (older_path != NULL && older == NULL))
    return ML_EXIT_FAILURE;
  return playtest (document, arguments[0], older);
}

const MlCommand ml_command_playtest = {
  .name = "playtest",
  .arguments = "MAP --players N",
  .n_arguments = 1,
  .summary = N_ ("Let bots play a map, and tell who wins"),
  .options = options,
  .run = run,
};
