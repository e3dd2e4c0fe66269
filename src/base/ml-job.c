#include "config.h"

#include "base/ml-job.h"

/* What a main thread has. On macOS other threads get 512 KB, and librsvg needs over 1 MB for an SVG
 * that is nested as deeply as we allow. */
#define STACK_SIZE (8UL * 1024 * 1024)

/* The slot holds one reference and the running task another. Both are dropped on the main thread,
 * so only the first two fields need to be safe between threads. */
struct _MlJob
{
  GCancellable *cancellable;
  gint thousandths;

  GMutex *turn; /* held while the work runs, and shared by the successive jobs of one slot */
  MlJob **slot;
  GObject *owner;
  const MlJobFuncs *funcs;
  gpointer data;
  gboolean is_done;
};

gboolean
ml_job_is_cancelled (MlJob *self)
{
  return self != NULL && g_cancellable_is_cancelled (self->cancellable);
}

gboolean
ml_job_set_error_if_cancelled (MlJob *self, GError **error)
{
  return self != NULL && g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

gboolean
ml_job_advance (MlJob *self, double fraction)
{
  if (self != NULL)
    g_atomic_int_set (&self->thousandths, (int) (fraction * 1000));
  return !ml_job_is_cancelled (self);
}

double
ml_job_get_fraction (MlJob *self)
{
  return self != NULL ? g_atomic_int_get (&self->thousandths) / 1000.0 : 0;
}

MlJob *
ml_job_new (void)
{
  MlJob *self = g_rc_box_new0 (MlJob);

  self->cancellable = g_cancellable_new ();
  return self;
}

static void
clear (gpointer data)
{
  MlJob *self = data;

  if (self->funcs != NULL)
    {
      self->funcs->free_data (self->data);
      g_rc_box_release_full (self->turn, (GDestroyNotify) g_mutex_clear);
    }
  g_object_unref (self->cancellable);
}

static void
on_owner_disposed (gpointer data, GObject *owner)
{
  MlJob *self = data;

  self->owner = NULL;
  g_clear_pointer (self->slot, ml_job_free);
}

void
ml_job_free (MlJob *self)
{
  ml_job_cancel (self);
  if (self->owner != NULL)
    g_object_weak_unref (g_steal_pointer (&self->owner), on_owner_disposed, self);
  g_rc_box_release_full (self, clear);
}

static gpointer
take_turn (gpointer data)
{
  MlJob *self = data;

  g_mutex_lock (self->turn);
  if (!ml_job_is_cancelled (self))
    self->funcs->run (self->data, self);
  g_mutex_unlock (self->turn);
  return NULL;
}

/* The pool limits how many jobs run at once, but only this old call can choose a stack. */
static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_thread_join (g_thread_create_full (take_turn, data, STACK_SIZE, TRUE, FALSE,
                                       G_THREAD_PRIORITY_NORMAL, NULL));
  G_GNUC_END_IGNORE_DEPRECATIONS
  g_task_return_boolean (task, TRUE);
}

static void
on_task_done (GObject *source, GAsyncResult *result, gpointer data)
{
  MlJob *self = data;

  self->is_done = TRUE;
  if (!ml_job_is_cancelled (self))
    self->funcs->done (self->owner, self->data);
  g_rc_box_release_full (self, clear);
}

static GMutex *
turn_new (void)
{
  GMutex *turn = g_rc_box_new (GMutex);

  g_mutex_init (turn);
  return turn;
}

void
ml_job_start (MlJob **slot, gpointer owner, const MlJobFuncs *funcs, gpointer data)
{
  g_autoptr (GTask) task = NULL;
  MlJob *self;

  g_return_if_fail (G_IS_OBJECT (owner));

  self = ml_job_new ();
  self->turn = *slot != NULL ? g_rc_box_acquire ((*slot)->turn) : turn_new ();
  self->slot = slot;
  self->owner = owner;
  self->funcs = funcs;
  self->data = data;
  g_clear_pointer (slot, ml_job_free);
  *slot = self;
  g_object_weak_ref (owner, on_owner_disposed, self);

  task = g_task_new (NULL, NULL, on_task_done, g_rc_box_acquire (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
ml_job_is_pending (MlJob *self)
{
  return self != NULL && !self->is_done && !ml_job_is_cancelled (self);
}

gpointer
ml_job_get_result (MlJob *self)
{
  return self != NULL && self->is_done && !ml_job_is_cancelled (self) ? self->data : NULL;
}

void
ml_job_cancel (MlJob *self)
{
  if (self != NULL)
    g_cancellable_cancel (self->cancellable);
}

void
ml_job_cancel_and_wait (MlJob *self)
{
  ml_job_cancel (self);
  if (self == NULL || self->turn == NULL)
    return;

  g_mutex_lock (self->turn);
  g_mutex_unlock (self->turn);
}
