#include "config.h"

#include "app/games/conquer/balance/ml-balance-session.h"

#define DEFAULT_PLAYERS 4
#define TICK_MILLISECONDS 400

typedef struct
{
  const MlBalance *balance;
  guint position;
  MlBalanceFix *fix;
} Search;

struct _MlBalanceSession
{
  GObject parent_instance;

  MlMap *map;
  MlMatchSettings options;
  guint n_players; /* as chosen, so perhaps not on offer */

  MlBalanceRun *run;
  gboolean is_playing, is_out_of_date;
  MlJob *batch_job;
  guint tick_source;

  MlFixSearch search; /* without its progress and fix */
  MlJob *search_job;
};

G_DEFINE_FINAL_TYPE (MlBalanceSession, ml_balance_session, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (MlBalanceSession *self)
{
  if (self->run != NULL)
    ml_balance_run_collect (self->run);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
tick (gpointer self)
{
  announce (self);
  return G_SOURCE_CONTINUE;
}

static void
play_batch (gpointer data, MlJob *job)
{
  const MlBalanceBatch *batch = data;

  ml_playtest_play (batch->playtest, batch->n_games, job);
}

static void carry_on (MlBalanceSession *self);

static void
on_batch_played (gpointer owner, gpointer data)
{
  MlBalanceSession *self = owner;
  const MlBalanceBatch *batch = data;

  self->run->series[batch->n_players].n_asked = batch->n_games;
  carry_on (self);
  if (!self->is_playing)
    announce (self);
}

/* Starts or stops the games and the ticks, to suit all else. A batch borrows from the run, so it
 * is waited for; it gives up within a turn. */
static void
carry_on (MlBalanceSession *self)
{
  static const MlJobFuncs funcs = { play_batch, on_batch_played, g_free };
  gboolean is_searching = ml_job_is_pending (self->search_job);
  MlBalanceBatch batch;

  ml_job_cancel_and_wait (self->batch_job);
  self->is_playing = self->is_playing
                     && ml_balance_run_plan_batch (self->run, ml_balance_session_get_counts (self),
                                                   ml_balance_session_get_n_players (self), &batch);
  if (self->is_playing && !is_searching)
    ml_job_start (&self->batch_job, self, &funcs, g_memdup2 (&batch, sizeof batch));

  if (!self->is_playing && !is_searching)
    g_clear_handle_id (&self->tick_source, g_source_remove);
  else if (self->tick_source == 0)
    self->tick_source = g_timeout_add (TICK_MILLISECONDS, tick, self);
}

static void
update (MlBalanceSession *self)
{
  carry_on (self);
  announce (self);
}

static void
forget_search (MlBalanceSession *self)
{
  ml_job_cancel (self->search_job);
  self->search.position = 0;
}

static void
on_map_changed (MlBalanceSession *self, const MlChangeSet *changes)
{
  if (self->run != NULL && ml_play_map_is_affected_by (changes))
    {
      self->is_out_of_date = !ml_play_map_is_for (self->run->map, self->map);
      self->is_playing = FALSE;
      forget_search (self);
      update (self);
    }
  else if (changes->kinds & ML_MASK (ML_KIND_NOTE))
    g_signal_emit (self, changed_signal, 0);
}

static void
ml_balance_session_dispose (GObject *object)
{
  MlBalanceSession *self = ML_BALANCE_SESSION (object);

  ml_job_cancel_and_wait (self->batch_job);
  ml_job_cancel_and_wait (self->search_job);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_pointer (&self->run, ml_balance_run_free);
  g_clear_object (&self->map);

  G_OBJECT_CLASS (ml_balance_session_parent_class)->dispose (object);
}

static void
ml_balance_session_class_init (MlBalanceSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_balance_session_dispose;

  changed_signal = g_signal_new ("changed", ML_TYPE_BALANCE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_balance_session_init (MlBalanceSession *self)
{
  self->n_players = DEFAULT_PLAYERS;
}

MlBalanceSession *
ml_balance_session_new (MlWorkspace *workspace)
{
  MlBalanceSession *self = g_object_new (ML_TYPE_BALANCE_SESSION, NULL);

  self->map = g_object_ref (ml_workspace_get_map (workspace));
  g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static gboolean
has_other_options (MlBalanceSession *self)
{
  const MlMatchSettings *played = &self->run->options, *chosen = &self->options;

  return played->spoils != chosen->spoils || played->reinforce != chosen->reinforce
         || played->is_trench != chosen->is_trench || played->team_size != chosen->team_size
         || played->round_limit != chosen->round_limit;
}

MlBalanceState
ml_balance_session_get_state (MlBalanceSession *self)
{
  if (self->run == NULL)
    return ML_BALANCE_UNPLAYED;
  if (self->is_playing)
    return ML_BALANCE_PLAYING;
  if (self->is_out_of_date)
    return ML_BALANCE_OUT_OF_DATE;
  if (has_other_options (self))
    return ML_BALANCE_OTHER_OPTIONS;
  return ml_balance_run_is_complete (self->run, ml_balance_session_get_counts (self))
             ? ML_BALANCE_COMPLETE
             : ML_BALANCE_STOPPED;
}

void
ml_balance_session_set_options (MlBalanceSession *self, const MlMatchSettings *options)
{
  self->options = *options;
  ml_balance_session_stop (self);
}

static MlPlayerCounts
list_counts (MlBalanceSession *self, const MlMatchSettings *options)
{
  MlPlayerRange range = ml_map_get_player_range (self->map);
  MlPlayerCounts counts = 0;

  for (guint n = range.fewest; n <= range.most; n++)
    if (ml_team_size_fits (options->team_size, n))
      counts |= 1U << n;
  return counts;
}

MlPlayerCounts
ml_balance_session_get_next_counts (MlBalanceSession *self)
{
  return list_counts (self, &self->options);
}

MlPlayerCounts
ml_balance_session_get_counts (MlBalanceSession *self)
{
  return list_counts (self, self->run != NULL ? &self->run->options : &self->options);
}

guint
ml_balance_session_get_n_players (MlBalanceSession *self)
{
  return ml_player_counts_find_nearest (ml_balance_session_get_counts (self), self->n_players);
}

void
ml_balance_session_set_n_players (MlBalanceSession *self, guint n_players)
{
  if (self->n_players == n_players)
    return;

  self->n_players = n_players;
  update (self);
}

void
ml_balance_session_play (MlBalanceSession *self)
{
  MlBalanceState state = ml_balance_session_get_state (self);
  MlBalanceRun *old = self->run;

  if (state == ML_BALANCE_COMPLETE)
    old->n_wanted = MIN (2 * old->n_wanted, ML_MAX_GAMES / ML_MAX_PLAYERS);
  else if (state != ML_BALANCE_PLAYING && state != ML_BALANCE_STOPPED)
    {
      forget_search (self);
      self->run = ml_balance_run_new (self->map, &self->options,
                                      old != NULL && !has_other_options (self) ? old : NULL);
      self->is_out_of_date = FALSE;
      g_clear_pointer (&old, ml_balance_run_free);
    }
  self->is_playing = TRUE;
  update (self);
}

void
ml_balance_session_stop (MlBalanceSession *self)
{
  self->is_playing = FALSE;
  update (self);
}

MlBalanceRun *
ml_balance_session_get_run (MlBalanceSession *self)
{
  return self->run;
}

MlBalanceSeries *
ml_balance_session_get_series (MlBalanceSession *self)
{
  MlBalanceSeries *series =
      self->run != NULL ? &self->run->series[ml_balance_session_get_n_players (self)] : NULL;

  return series != NULL && series->balance != NULL ? series : NULL;
}

gboolean
ml_balance_session_has_figures (MlBalanceSession *self)
{
  return self->run != NULL
         && ml_balance_run_count_games (self->run, ml_balance_session_get_counts (self)) > 0;
}

MlBalanceReport *
ml_balance_session_make_report (MlBalanceSession *self)
{
  MlBalanceReport *report;

  if (!ml_balance_session_has_figures (self))
    return NULL;

  report = ml_balance_report_new ();
  report->is_outdated = self->is_out_of_date;
  ML_FOR_EACH_PLAYER_COUNT (n, ml_balance_session_get_counts (self))
    if (self->run->series[n].balance != NULL)
      ml_balance_report_add (report, self->run->series[n].balance, self->run->series[n].before);
  return report;
}

MlFixSearch
ml_balance_session_get_search (MlBalanceSession *self)
{
  const Search *done = ml_job_get_result (self->search_job);

  return (MlFixSearch){ self->search.position, self->search.n_players,
                        ml_job_get_fraction (self->search_job), done != NULL ? done->fix : NULL };
}

static void
find_fix (gpointer data, MlJob *job)
{
  Search *search = data;

  search->fix = ml_balance_fix_search (search->balance, search->position, 0, job);
}

static void
on_searched (gpointer owner, gpointer data)
{
  update (owner);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  ml_balance_unref (search->balance);
  g_clear_pointer (&search->fix, ml_balance_fix_free);
  g_free (search);
}

void
ml_balance_session_search (MlBalanceSession *self, guint n_players, guint position)
{
  static const MlJobFuncs funcs = { find_fix, on_searched, search_free };
  Search search = { ml_balance_ref (self->run->series[n_players].balance), position };
  const MlItem *item = ml_map_nth (self->run->map->rules->map, ML_KIND_POSITION, position);

  self->search = (MlFixSearch){ item->id, n_players };
  ml_job_start (&self->search_job, self, &funcs, g_memdup2 (&search, sizeof search));
  update (self);
}

void
ml_balance_session_end_search (MlBalanceSession *self)
{
  forget_search (self);
  update (self);
}
