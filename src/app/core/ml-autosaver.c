#include "config.h"

#include "app/core/ml-autosaver.h"

#include "base/ml-job.h"

/* From the first change that is not autosaved yet, so that steady editing cannot put it off. */
#define DELAY_MILLISECONDS 1500

struct _MlAutosaver
{
  GObject parent_instance;

  MlAutosaveFunc take_autosave;
  gpointer user_data;
  guint delay_source;
  MlJob *job;
  gboolean is_failing;

  GFile *folder; /* NULL while there is no autosave */
  MlLock *lock;  /* on the folder, against other processes */
};

typedef struct
{
  MlAutosave *autosave;
  GFile *folder;
  GError *error;
} Write;

G_DEFINE_FINAL_TYPE (MlAutosaver, ml_autosaver, G_TYPE_OBJECT)

static guint failed_signal;

static void
ml_autosaver_finalize (GObject *object)
{
  MlAutosaver *self = ML_AUTOSAVER (object);

  g_clear_object (&self->folder);
  g_clear_pointer (&self->lock, ml_lock_release);

  G_OBJECT_CLASS (ml_autosaver_parent_class)->finalize (object);
}

static void
ml_autosaver_class_init (MlAutosaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_autosaver_finalize;

  failed_signal = g_signal_new ("failed", ML_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ml_autosaver_init (MlAutosaver *self)
{
}

GFile *
ml_autosaver_dup_folder (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "marchland", "drafts", NULL);
}

MlAutosaver *
ml_autosaver_new (MlAutosaveFunc take_autosave, gpointer user_data)
{
  MlAutosaver *self = g_object_new (ML_TYPE_AUTOSAVER, NULL);

  self->take_autosave = take_autosave;
  self->user_data = user_data;
  return self;
}

void
ml_autosaver_adopt (MlAutosaver *self, GFile *folder)
{
  g_return_if_fail (self->folder == NULL);

  self->folder = g_object_ref (folder);
  self->lock = ml_autosave_lock_folder (folder);
}

static void
ensure_folder (MlAutosaver *self)
{
  g_autoptr (GFile) parent = ml_autosaver_dup_folder ();
  g_autoptr (GFile) folder = ml_autosave_name_folder (parent);

  if (self->folder == NULL)
    ml_autosaver_adopt (self, folder);
}

static void
run_write (gpointer data, MlJob *job)
{
  Write *write = data;

  ml_autosave_write (write->autosave, write->folder, &write->error);
  /* Freeing a large map would hold up the window's thread. */
  g_clear_object (&write->autosave->map);
}

static void
on_written (gpointer owner, gpointer data)
{
  MlAutosaver *self = owner;
  const GError *error = ((Write *) data)->error;

  if (error != NULL && !self->is_failing)
    g_signal_emit (self, failed_signal, 0, error);
  self->is_failing = error != NULL;
  g_clear_pointer (&self->job, ml_job_free);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  ml_autosave_free (write->autosave);
  g_object_unref (write->folder);
  g_clear_error (&write->error);
  g_free (write);
}

static gboolean
start_writing (gpointer data)
{
  static const MlJobFuncs funcs = { run_write, on_written, write_free };
  MlAutosaver *self = data;
  Write write;

  if (ml_job_is_pending (self->job))
    return G_SOURCE_CONTINUE;

  ensure_folder (self);
  write = (Write){ self->take_autosave (self->user_data), g_object_ref (self->folder) };
  ml_job_start (&self->job, self, &funcs, g_memdup2 (&write, sizeof write));
  self->delay_source = 0;
  return G_SOURCE_REMOVE;
}

void
ml_autosaver_queue (MlAutosaver *self)
{
  if (self->delay_source == 0)
    self->delay_source = g_timeout_add (DELAY_MILLISECONDS, start_writing, self);
}

void
ml_autosaver_flush (MlAutosaver *self)
{
  g_autoptr (MlAutosave) autosave = NULL;

  if (self->delay_source == 0 && !ml_job_is_pending (self->job))
    return;

  g_clear_handle_id (&self->delay_source, g_source_remove);
  ml_job_cancel_and_wait (self->job);
  autosave = self->take_autosave (self->user_data);

  ensure_folder (self);
  ml_autosave_write (autosave, self->folder, NULL);
}

void
ml_autosaver_discard (MlAutosaver *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  /* A write under way would bring the folder back, and the program may be about to end. */
  ml_job_cancel_and_wait (self->job);

  g_clear_pointer (&self->lock, ml_lock_release);
  if (self->folder != NULL)
    ml_autosave_delete_folder (self->folder);
  g_clear_object (&self->folder);
}
