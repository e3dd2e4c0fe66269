#include "config.h"

#include "app/games/conquer/balance/ml-balance-run.h"

#include "games/conquer/balance/ml-balance-shifts.h"

/* Enough for a margin of about two points. */
#define FIRST_GAMES 2000
#define BATCH_GAMES 250
/* The number of players on show gets so many batches for each of another's. */
#define FAVOURITE_TURNS 4

MlBalanceRun *
ml_balance_run_new (MlMap *map, const MlMatchSettings *options, const MlBalanceRun *previous)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  MlBalanceRun *run = g_new0 (MlBalanceRun, 1);

  run->map = ml_play_map_new (rules);
  run->options = *options;
  run->n_wanted = previous != NULL ? previous->n_wanted : FIRST_GAMES;
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS && previous != NULL; n++)
    if (previous->series[n].balance != NULL)
      run->series[n].before = ml_balance_ref (previous->series[n].balance);
  return run;
}

static void
forget_figures (MlBalanceSeries *series)
{
  g_clear_pointer (&series->shifts, g_ptr_array_unref);
  g_clear_pointer (&series->findings, g_ptr_array_unref);
  g_clear_pointer (&series->balance, ml_balance_unref);
}

void
ml_balance_run_free (MlBalanceRun *run)
{
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    {
      forget_figures (&run->series[n]);
      g_clear_pointer (&run->series[n].before, ml_balance_unref);
      g_clear_pointer (&run->series[n].playtest, ml_playtest_free);
    }
  ml_play_map_unref (run->map);
  g_free (run);
}

guint
ml_player_counts_find_nearest (MlPlayerCounts counts, guint n_players)
{
  guint nearest = 0;

  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    if (nearest == 0 || ABS ((int) (n - n_players)) < ABS ((int) (nearest - n_players)))
      nearest = n;
  return nearest;
}

/* The seed is that of the command line, so both give the same figures. */
static MlPlaytest *
ensure_playtest (MlBalanceRun *run, guint n_players)
{
  MlLineup lineup = { run->options };

  lineup.settings.n_players = n_players;
  if (run->series[n_players].playtest == NULL)
    run->series[n_players].playtest = ml_playtest_new (run->map, &lineup, 0);
  return run->series[n_players].playtest;
}

gboolean
ml_balance_run_plan_batch (MlBalanceRun *run,
                           MlPlayerCounts counts,
                           guint favourite,
                           MlBalanceBatch *batch)
{
  guint chosen = 0, earliest = G_MAXUINT;

  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    {
      guint due = (run->series[n].n_asked + BATCH_GAMES) * (n == favourite ? 1 : FAVOURITE_TURNS);

      if (run->series[n].n_asked < run->n_wanted && due < earliest)
        {
          chosen = n;
          earliest = due;
        }
    }
  if (chosen != 0)
    *batch = (MlBalanceBatch){ ensure_playtest (run, chosen), chosen,
                               MIN (run->series[chosen].n_asked + BATCH_GAMES, run->n_wanted) };
  return chosen != 0;
}

static guint
count_collected (const MlBalanceSeries *series)
{
  return series->balance != NULL ? series->balance->n_games : 0;
}

void
ml_balance_run_collect (MlBalanceRun *run)
{
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    {
      MlBalanceSeries *series = &run->series[n];

      if (series->playtest == NULL
          || ml_playtest_count_games (series->playtest) == count_collected (series))
        continue;

      forget_figures (series);
      series->balance = ml_playtest_dup_balance (series->playtest);
      series->findings = ml_balance_list_findings (series->balance);
    }
}

guint
ml_balance_run_count_games (const MlBalanceRun *run, MlPlayerCounts counts)
{
  guint count = 0;

  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    count += count_collected (&run->series[n]);
  return count;
}

gboolean
ml_balance_run_is_complete (const MlBalanceRun *run, MlPlayerCounts counts)
{
  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    if (count_collected (&run->series[n]) < run->n_wanted)
      return FALSE;
  return TRUE;
}

GPtrArray *
ml_balance_series_get_shifts (MlBalanceSeries *series)
{
  if (series->shifts == NULL && series->before != NULL && series->balance != NULL)
    series->shifts = ml_balance_list_shifts (series->before, series->balance, NULL);
  return series->shifts;
}
