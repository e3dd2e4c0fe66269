#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* Plays a lineup's games on several threads. The figures depend on the map, the lineup and the
 * number of games alone, and their size only on the map. */
typedef struct _MlPlaytest MlPlaytest;

/* @n_threads is 0 for one on each core. */
MlPlaytest *ml_playtest_new (const MlPlayMap *map, const MlLineup *lineup, guint n_threads);
void ml_playtest_free (MlPlaytest *self);

/* Plays on until the first @n_games are done, so several playtests can take turns, and any can be
 * made longer. Blocks. Returns FALSE when @job was cancelled; a later call makes up for that. */
gboolean ml_playtest_play (MlPlaytest *self, guint n_games, MlJob *job);

/* For one that is part of a longer job: its progress goes from @from to @to, not from 0 to 1. */
void ml_playtest_set_span (MlPlaytest *self, double from, double to);

/* These are for any thread, even during play, and tell of the games that have ended so far. */
guint ml_playtest_count_games (MlPlaytest *self);
MlBalance *ml_playtest_dup_balance (MlPlaytest *self);

/* All of that in one call. NULL when @job was cancelled. */
MlBalance *ml_playtest_run (const MlPlayMap *map,
                            const MlLineup *lineup,
                            guint n_games,
                            guint n_threads,
                            MlJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlPlaytest, ml_playtest_free)

G_END_DECLS
