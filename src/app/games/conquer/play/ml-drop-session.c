#include "config.h"

#include "app/games/conquer/play/ml-drop-session.h"

#include "app/core/ml-preferences.h"
#include "games/conquer/play/ml-preview.h"
#include "generate/ml-script.h"

#define DEFAULT_PLAYERS 4
#define PROGRESS_MILLISECONDS 100

typedef struct
{
  const MlRulebook *rules;
  MlProgress progress;
} Job;

struct _MlDropSession
{
  GObject parent_instance;

  MlMap *map;
  guint n_players;
  MlWho who;
  GArray *seeds;
  guint seed_index;
  MlExample example; /* none while its player is 0 */

  /* Each is NULL until it is asked for. */
  const MlRulebook *rules;
  MlDrop *drop;
  MlNotices *notices;
  const MlOdds *odds;

  Job *job; /* its task owns it */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MlDropSession, ml_drop_session, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (MlDropSession *self, const char *detail)
{
  g_signal_emit (self, changed_signal, g_quark_from_static_string (detail));
}

static void
job_free (gpointer data)
{
  Job *job = data;

  ml_rulebook_unref (job->rules);
  g_object_unref (job->progress.cancellable);
  g_free (job);
}

static void
compute_odds (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MlOdds *odds = ml_odds_compute (job->rules, &(MlOddsOptions){ 0 }, &job->progress);

  g_task_return_pointer (task, odds, odds != NULL ? (GDestroyNotify) ml_odds_unref : NULL);
}

static void
forget_odds (MlDropSession *self)
{
  if (self->job != NULL)
    g_cancellable_cancel (self->job->progress.cancellable);
  self->job = NULL;
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->odds, ml_odds_unref);
}

/* A cancelled task gives no odds, and its session may be gone. */
static void
on_odds_computed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const MlOdds *odds = g_task_propagate_pointer (G_TASK (result), NULL);
  MlDropSession *self = user_data;

  if (odds == NULL)
    return;

  forget_odds (self);
  self->odds = odds;
  announce (self, "odds");
}

static gboolean
report_progress (gpointer self)
{
  announce (self, "progress");
  return G_SOURCE_CONTINUE;
}

static void
start_job (MlDropSession *self)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_odds_computed, self);

  self->job = g_new (Job, 1);
  *self->job = (Job){ ml_rulebook_ref (ml_drop_session_get_rules (self)), { cancellable } };
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  g_task_set_task_data (task, self->job, job_free);
  g_task_run_in_thread (task, compute_odds);
}

static void
redeal (MlDropSession *self)
{
  g_clear_pointer (&self->drop, ml_drop_free);
  g_ptr_array_set_size (self->notices, 0);
  announce (self, "drop");
}

static void
leave_example (MlDropSession *self)
{
  self->example.player = 0;
  redeal (self);
}

static void
on_map_changed (MlDropSession *self, const MlChangeSet *changes)
{
  g_clear_pointer (&self->rules, ml_rulebook_unref);
  if (!ml_rulebook_is_affected_by (changes))
    {
      redeal (self);
      return;
    }

  forget_odds (self);
  leave_example (self);
  announce (self, "odds");
}

static void
ml_drop_session_finalize (GObject *object)
{
  MlDropSession *self = ML_DROP_SESSION (object);

  forget_odds (self);
  g_clear_pointer (&self->drop, ml_drop_free);
  g_clear_pointer (&self->rules, ml_rulebook_unref);
  g_ptr_array_unref (self->notices);
  g_array_unref (self->seeds);
  g_object_unref (self->map);

  G_OBJECT_CLASS (ml_drop_session_parent_class)->finalize (object);
}

static void
ml_drop_session_class_init (MlDropSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_drop_session_finalize;

  changed_signal =
      g_signal_new ("changed", ML_TYPE_DROP_SESSION, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_drop_session_init (MlDropSession *self)
{
  self->n_players = DEFAULT_PLAYERS;
  self->who = ML_ANY_PLAYER;
  g_signal_connect_object (ml_preferences_get (), "changed::drop-letters", G_CALLBACK (redeal),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::drop-discs", G_CALLBACK (redeal), self,
                           G_CONNECT_SWAPPED);
  self->notices = ml_notices_new ();
  self->seeds = g_array_append_val (ml_array_new (guint), (guint){ ml_seed_new () });
}

MlDropSession *
ml_drop_session_for_view (MlView *view)
{
  MlDropSession *self = g_object_get_data (G_OBJECT (view), "ml-drop-session");

  if (self == NULL)
    {
      self = g_object_new (ML_TYPE_DROP_SESSION, NULL);
      self->map = g_object_ref (ml_view_get_map (view));
      g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                               G_CONNECT_SWAPPED);
      g_object_set_data_full (G_OBJECT (view), "ml-drop-session", self, g_object_unref);
    }
  return self;
}

const MlRulebook *
ml_drop_session_get_rules (MlDropSession *self)
{
  if (self->rules == NULL)
    self->rules = ml_rulebook_new (self->map);
  return self->rules;
}

guint
ml_drop_session_get_n_players (MlDropSession *self)
{
  return self->n_players;
}

void
ml_drop_session_set_n_players (MlDropSession *self, guint n_players)
{
  if (self->n_players == n_players)
    return;

  self->n_players = n_players;
  leave_example (self);
}

const MlDrop *
ml_drop_session_get_drop (MlDropSession *self)
{
  if (self->drop != NULL)
    return self->drop;

  self->drop = ml_drop_new (ml_drop_session_get_rules (self), self->n_players);
  if (self->example.player != 0)
    ml_preview_deal_example (self->drop, self->example.seed, self->example.event);
  else
    ml_preview_deal (self->drop, ml_drop_session_get_seed (self), self->notices);
  return self->drop;
}

const MlNotices *
ml_drop_session_get_notices (MlDropSession *self)
{
  ml_drop_session_get_drop (self);
  return self->notices;
}

guint
ml_drop_session_get_seed (MlDropSession *self)
{
  return g_array_index (self->seeds, guint, self->seed_index);
}

void
ml_drop_session_deal (MlDropSession *self, guint seed)
{
  if (seed != ml_drop_session_get_seed (self))
    g_array_append_val (g_array_set_size (self->seeds, ++self->seed_index), seed);
  leave_example (self);
}

gboolean
ml_drop_session_can_step (MlDropSession *self, int step)
{
  return self->seed_index + step < self->seeds->len;
}

void
ml_drop_session_step (MlDropSession *self, int step)
{
  if (ml_drop_session_can_step (self, step))
    self->seed_index += step;
  leave_example (self);
}

gboolean
ml_drop_session_show_example (MlDropSession *self, guint n_players, MlEvent event)
{
  g_autoptr (MlDrop) drop = ml_drop_new (ml_drop_session_get_rules (self), n_players);
  guint seed = ml_seed_new ();

  self->n_players = n_players;
  self->example = (MlExample){ event, ml_preview_deal_example (drop, seed, event), seed };
  redeal (self);
  return self->example.player != 0;
}

const MlExample *
ml_drop_session_get_example (MlDropSession *self)
{
  return self->example.player != 0 ? &self->example : NULL;
}

void
ml_drop_session_end_example (MlDropSession *self)
{
  if (self->example.player != 0)
    leave_example (self);
}

const MlOdds *
ml_drop_session_get_odds (MlDropSession *self)
{
  if (self->odds == NULL && self->job == NULL)
    start_job (self);
  return self->odds;
}

double
ml_drop_session_get_progress (MlDropSession *self)
{
  return self->job != NULL ? ml_progress_get_fraction (&self->job->progress) : 0;
}

MlWho
ml_drop_session_get_who (MlDropSession *self)
{
  return self->who;
}

void
ml_drop_session_set_who (MlDropSession *self, MlWho who)
{
  if (self->who == who)
    return;

  self->who = who;
  announce (self, "odds");
}
