#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A piece of long work, run off the main thread. The work is given its MlJob, through which it
 * reports progress and learns that it has been cancelled. */
typedef struct _MlJob MlJob;

/* For the work, on any thread. @self is NULL when nobody is watching. */

gboolean ml_job_is_cancelled (MlJob *self);
gboolean ml_job_set_error_if_cancelled (MlJob *self, GError **error);
/* Reports progress from 0 to 1. Returns FALSE when the work should stop. */
gboolean ml_job_advance (MlJob *self, double fraction);
double ml_job_get_fraction (MlJob *self);

/* For the owner, on the main thread. @self is NULL before the first job. */

typedef struct
{
  /* On another thread. Finds its input in @data and leaves its result there. */
  void (*run) (gpointer data, MlJob *job);
  /* On the main thread, unless the job was cancelled. */
  void (*done) (gpointer owner, gpointer data);
  /* On the main thread, once the job has left its slot and is not running. */
  GDestroyNotify free_data;
} MlJobFuncs;

/* Starts a job and puts it in @slot, a field of the GObject @owner. The latest request wins: the
 * job that was in the slot is cancelled, and this one runs once that has stopped. When @owner is
 * disposed, the job is cancelled and the slot emptied. */
void ml_job_start (MlJob **slot, gpointer owner, const MlJobFuncs *funcs, gpointer data);

/* TRUE from the start until the job is done or cancelled. */
gboolean ml_job_is_pending (MlJob *self);
/* The job's data once it is done; NULL before that, and after cancelling. */
gpointer ml_job_get_result (MlJob *self);

void ml_job_cancel (MlJob *self);
/* Returns only when no work of this job's slot is running or can still begin. */
void ml_job_cancel_and_wait (MlJob *self);

/* A job with no thread or owner, for one who calls the work directly. */
MlJob *ml_job_new (void);
/* Cancels the job too. */
void ml_job_free (MlJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlJob, ml_job_free)

G_END_DECLS
