#include "config.h"

#include "app/games/conquer/picture/ml-analysis.h"

#include <glib/gi18n.h>

#include "imaging/fitting/ml-alignment.h"

/* A picture never changes, so its circles are kept on it, and a new picture starts afresh. */
#define CIRCLES_KEY "ml-circles"
#define SOUGHT_KEY "ml-circles-sought"

typedef struct
{
  MlReading reading;
  MlPicture *picture;
  MlMap *snapshot;
  MlJob *progress;
  MlReadingFunc done;
  gpointer receiver; /* weak */
} Job;

struct _MlAnalysis
{
  GObject parent_instance;

  MlWorkspace *workspace; /* weak */
  GPtrArray *jobs;        /* each frees itself when it ends */
};

G_DEFINE_FINAL_TYPE (MlAnalysis, ml_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
job_free (Job *job)
{
  g_clear_object (&job->reading.align_from);
  g_clear_pointer (&job->reading.circles, g_array_unref);
  g_clear_pointer (&job->reading.findings, ml_border_findings_free);
  g_clear_object (&job->picture);
  g_clear_object (&job->snapshot);
  ml_job_free (job->progress);
  g_clear_weak_pointer (&job->receiver);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MlReading *reading = &job->reading;

  if (reading->circles == NULL)
    reading->circles = ml_picture_find_circles (job->picture, job->progress);
  if (reading->circles != NULL && reading->align_from != NULL)
    reading->is_aligned =
        ml_pictures_align (reading->align_from, job->picture, &reading->transform, job->progress);
  if (reading->circles != NULL && reading->wants_borders)
    reading->findings =
        ml_map_find_borders (job->snapshot, reading->sheet, job->picture, reading->circles,
                             ml_map_get_regions (job->snapshot), job->progress);
  g_task_return_boolean (task, TRUE);
}

static MlPicture *
get_picture (MlAnalysis *self, MlId sheet)
{
  return self->workspace != NULL
             ? ml_pictures_get (ml_workspace_get_pictures (self->workspace), sheet)
             : NULL;
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  MlAnalysis *self = ML_ANALYSIS (source);
  Job *job = data;

  g_ptr_array_remove (self->jobs, job);
  if (job->reading.circles != NULL)
    g_object_set_data_full (G_OBJECT (job->picture), CIRCLES_KEY,
                            g_array_ref (job->reading.circles), (GDestroyNotify) g_array_unref);

  if (!ml_job_is_cancelled (job->progress) && job->receiver != NULL
      && gtk_widget_get_root (job->receiver) != NULL)
    {
      if (job->picture == get_picture (self, job->reading.sheet))
        job->done (job->receiver, &job->reading);
      else
        ml_analysis_start (self, &job->reading, job->done, job->receiver);
    }
  job_free (job);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_job (MlAnalysis *self, const MlReading *request, MlReadingFunc done, gpointer receiver)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, job);
  GArray *circles;

  job->picture = g_object_ref (get_picture (self, request->sheet));
  circles = g_object_get_data (G_OBJECT (job->picture), CIRCLES_KEY);
  job->reading = (MlReading){ request->sheet, NULL, request->wants_borders,
                              circles != NULL ? g_array_ref (circles) : NULL };
  g_set_object (&job->reading.align_from, request->align_from);
  job->snapshot =
      request->wants_borders ? ml_map_snapshot (ml_workspace_get_map (self->workspace)) : NULL;
  job->progress = ml_job_new ();
  job->done = done;
  g_set_weak_pointer (&job->receiver, receiver);

  g_object_set_data (G_OBJECT (job->picture), SOUGHT_KEY, self);
  g_ptr_array_add (self->jobs, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ml_analysis_start (MlAnalysis *self,
                   const MlReading *request,
                   MlReadingFunc done,
                   gpointer receiver)
{
  ml_analysis_cancel (self, receiver);
  if (get_picture (self, request->sheet) == NULL)
    {
      ml_workspace_notify (self->workspace, _ ("Choose a picture for this size first"));
      return FALSE;
    }
  start_job (self, request, done, receiver);
  return TRUE;
}

void
ml_analysis_cancel (MlAnalysis *self, gpointer receiver)
{
  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = self->jobs->pdata[i];

      if (receiver == NULL || job->receiver == receiver)
        ml_job_cancel (job->progress);
      /* Snapping still needs the circles when a panel has lost interest in them. */
      if (receiver != NULL && job->receiver == receiver)
        g_object_set_data (G_OBJECT (job->picture), SOUGHT_KEY, NULL);
    }
}

GArray *
ml_analysis_get_circles (MlAnalysis *self, MlId sheet)
{
  GObject *picture = G_OBJECT (get_picture (self, sheet));
  GArray *circles = picture != NULL ? g_object_get_data (picture, CIRCLES_KEY) : NULL;

  if (picture != NULL && circles == NULL && g_object_get_data (picture, SOUGHT_KEY) == NULL)
    start_job (self, &(MlReading){ sheet }, NULL, NULL);
  return circles;
}

gboolean
ml_analysis_get_progress (MlAnalysis *self, double *fraction)
{
  Job *latest = self->jobs->len > 0 ? self->jobs->pdata[self->jobs->len - 1] : NULL;

  *fraction = latest != NULL ? ml_job_get_fraction (latest->progress) : 0;
  return latest != NULL;
}

static void
ml_analysis_finalize (GObject *object)
{
  MlAnalysis *self = ML_ANALYSIS (object);

  g_clear_weak_pointer (&self->workspace);
  g_ptr_array_unref (self->jobs);

  G_OBJECT_CLASS (ml_analysis_parent_class)->finalize (object);
}

static void
ml_analysis_class_init (MlAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_analysis_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_analysis_init (MlAnalysis *self)
{
  self->jobs = g_ptr_array_new ();
}

static void
abandon (gpointer self)
{
  ml_analysis_cancel (self, NULL);
  g_object_unref (self);
}

MlAnalysis *
ml_analysis_for_view (MlView *view)
{
  MlWorkspace *workspace = ml_view_get_workspace (view);
  MlAnalysis *self = g_object_get_data (G_OBJECT (workspace), "ml-analysis");

  if (self == NULL)
    {
      self = g_object_new (ML_TYPE_ANALYSIS, NULL);
      g_set_weak_pointer (&self->workspace, workspace);
      g_object_set_data_full (G_OBJECT (workspace), "ml-analysis", self, abandon);
    }
  return self;
}
