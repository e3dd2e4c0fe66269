/* Each thread takes the next game, tallies it apart, and adds that to the shared figures. Those are
 * whole numbers, so the order in which games end changes nothing. */

#include "config.h"

#include "games/conquer/balance/ml-playtest.h"

#include "base/ml-threads.h"
#include "games/conquer/balance/ml-summing.h"

struct _MlPlaytest
{
  guint n_threads;
  double span_from, span_to;

  GMutex mutex; /* over what follows */
  MlBalance *balance;
  guint next_game;
  GArray *abandoned; /* the numbers of games that a cancel cut short */
};

typedef struct
{
  MlPlaytest *playtest;
  guint n_games;
  MlJob *job;
} Run;

MlPlaytest *
ml_playtest_new (const MlPlayMap *map, const MlLineup *lineup, guint n_threads)
{
  MlPlaytest *self = g_new0 (MlPlaytest, 1);

  self->n_threads = n_threads;
  self->span_to = 1;
  g_mutex_init (&self->mutex);
  self->balance = ml_balance_new (map, lineup);
  self->abandoned = ml_array_new (guint);
  return self;
}

void
ml_playtest_free (MlPlaytest *self)
{
  g_mutex_clear (&self->mutex);
  ml_balance_unref (self->balance);
  g_array_unref (self->abandoned);
  g_free (self);
}

void
ml_playtest_set_span (MlPlaytest *self, double from, double to)
{
  self->span_from = from;
  self->span_to = to;
}

static gboolean
take_game (Run *run, guint *game)
{
  MlPlaytest *self = run->playtest;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  double done = (double) self->balance->n_games / run->n_games;

  if (!ml_job_advance (run->job, self->span_from + (self->span_to - self->span_from) * done))
    return FALSE;

  if (self->abandoned->len > 0)
    {
      *game = g_array_index (self->abandoned, guint, 0);
      g_array_remove_index_fast (self->abandoned, 0);
      return TRUE;
    }
  if (self->next_game >= run->n_games)
    return FALSE;

  *game = self->next_game++;
  return TRUE;
}

static void
work (gpointer data)
{
  Run *run = data;
  MlPlaytest *self = run->playtest;
  g_autoptr (MlMatchTally) tally = ml_match_tally_new (self->balance);
  guint game;

  while (take_game (run, &game))
    {
      gboolean is_over = ml_match_tally_play (tally, game, run->job);

      g_mutex_lock (&self->mutex);
      if (is_over)
        ml_balance_add_match (self->balance, tally);
      else
        g_array_append_val (self->abandoned, game);
      g_mutex_unlock (&self->mutex);
    }
}

gboolean
ml_playtest_play (MlPlaytest *self, guint n_games, MlJob *job)
{
  guint n_done = ml_playtest_count_games (self);

  g_return_val_if_fail (n_games <= ML_MAX_GAMES, FALSE);

  if (n_games > n_done)
    ml_work_on_threads (work, &(Run){ self, n_games, job }, self->n_threads, n_games - n_done);
  return !ml_job_is_cancelled (job);
}

guint
ml_playtest_count_games (MlPlaytest *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->balance->n_games;
}

MlBalance *
ml_playtest_dup_balance (MlPlaytest *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return ml_balance_copy (self->balance);
}

MlBalance *
ml_playtest_run (const MlPlayMap *map,
                 const MlLineup *lineup,
                 guint n_games,
                 guint n_threads,
                 MlJob *job)
{
  g_autoptr (MlPlaytest) self = ml_playtest_new (map, lineup, n_threads);

  return ml_playtest_play (self, n_games, job) ? ml_playtest_dup_balance (self) : NULL;
}
