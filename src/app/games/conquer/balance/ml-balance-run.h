#pragma once

#include "games/conquer/balance/ml-balance-findings.h"
#include "games/conquer/balance/ml-playtest.h"

G_BEGIN_DECLS

/* The games of one number of players, as far as they have been collected. */
typedef struct
{
  MlPlaytest *playtest;
  guint n_asked; /* the games that whole batches have played */

  const MlBalance *balance; /* NULL until a game has ended */
  GPtrArray *findings;
  const MlBalance *before; /* the same seeds on the version before, or NULL */
  GPtrArray *shifts;       /* cached */
} MlBalanceSeries;

/* All the games on one version of a map, with one set of options. For the main thread. */
typedef struct
{
  const MlPlayMap *map;
  MlMatchSettings options;
  guint n_wanted; /* games, for each number of players */
  MlBalanceSeries series[ML_MAX_PLAYERS + 1];
} MlBalanceRun;

/* @previous, which may be NULL, has the same options and gives the figures to compare with. */
MlBalanceRun *
ml_balance_run_new (MlMap *map, const MlMatchSettings *options, const MlBalanceRun *previous);
void ml_balance_run_free (MlBalanceRun *run);

/* Some more games, for another thread to play. */
typedef struct
{
  MlPlaytest *playtest;
  guint n_players;
  guint n_games; /* with those before */
} MlBalanceBatch;

/* Which numbers of players: bit n stands for n. */
typedef guint MlPlayerCounts;

#define ML_FOR_EACH_PLAYER_COUNT(n, counts)                                                        \
  for (guint n = ML_MIN_PLAYERS; (n) <= ML_MAX_PLAYERS; (n)++)                                     \
    if ((counts) >> (n) &1)

/* The smaller of two that are as near, and 0 if there are none. */
guint ml_player_counts_find_nearest (MlPlayerCounts counts, guint n_players);

/* Takes turns among @counts, and gives @favourite more of them. FALSE when all are complete. */
gboolean ml_balance_run_plan_batch (MlBalanceRun *run,
                                    MlPlayerCounts counts,
                                    guint favourite,
                                    MlBalanceBatch *batch);

/* Brings the figures up to the games that have ended. */
void ml_balance_run_collect (MlBalanceRun *run);

guint ml_balance_run_count_games (const MlBalanceRun *run, MlPlayerCounts counts);
gboolean ml_balance_run_is_complete (const MlBalanceRun *run, MlPlayerCounts counts);

/* See ml_balance_list_shifts(). NULL with nothing to compare. */
GPtrArray *ml_balance_series_get_shifts (MlBalanceSeries *series);

G_END_DECLS
