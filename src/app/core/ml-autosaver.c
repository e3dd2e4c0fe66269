#include "config.h"

#include "app/core/ml-autosaver.h"

/* From the first change that is not autosaved yet, so that steady editing cannot put it off. */
#define DELAY_MILLISECONDS 1500

struct _MlAutosaver
{
  GObject parent_instance;

  MlAutosaveFunc take_autosave;
  gpointer user_data;
  guint delay_source;
  GCancellable *writing; /* while a thread does */
  gboolean is_failing;

  GMutex folder_lock;
  GFile *folder; /* NULL while there is no autosave */
  MlLock *claim; /* on the folder, against other processes */
};

G_DEFINE_FINAL_TYPE (MlAutosaver, ml_autosaver, G_TYPE_OBJECT)

static guint failed_signal;

static void
ml_autosaver_finalize (GObject *object)
{
  MlAutosaver *self = ML_AUTOSAVER (object);

  g_clear_object (&self->folder);
  g_clear_pointer (&self->claim, ml_lock_release);
  g_mutex_clear (&self->folder_lock);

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
  g_mutex_init (&self->folder_lock);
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
  self->claim = ml_autosave_lock_folder (folder);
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
write_in_thread (GTask *task, gpointer source, gpointer autosave, GCancellable *cancellable)
{
  MlAutosaver *self = source;
  GError *error = NULL;

  g_mutex_lock (&self->folder_lock);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &error))
    ml_autosave_write (autosave, self->folder, &error);
  g_mutex_unlock (&self->folder_lock);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer unused)
{
  MlAutosaver *self = ML_AUTOSAVER (source);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->is_failing;

  g_clear_object (&self->writing);
  self->is_failing = !g_task_propagate_boolean (G_TASK (result), &error)
                     && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  if (self->is_failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
}

static gboolean
start_writing (gpointer data)
{
  MlAutosaver *self = data;
  g_autoptr (GTask) task = NULL;

  if (self->writing != NULL)
    return G_SOURCE_CONTINUE;

  ensure_folder (self);
  self->writing = g_cancellable_new ();
  task = g_task_new (self, self->writing, on_written, NULL);
  g_task_set_task_data (task, self->take_autosave (self->user_data),
                        (GDestroyNotify) ml_autosave_free);
  g_task_run_in_thread (task, write_in_thread);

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

  if (self->delay_source == 0 && self->writing == NULL)
    return;

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_cancellable_cancel (self->writing);
  autosave = self->take_autosave (self->user_data);

  g_mutex_lock (&self->folder_lock);
  ensure_folder (self);
  ml_autosave_write (autosave, self->folder, NULL);
  g_mutex_unlock (&self->folder_lock);
}

void
ml_autosaver_discard (MlAutosaver *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_cancellable_cancel (self->writing);

  /* Waits for a write under way: the program may be about to end. */
  g_mutex_lock (&self->folder_lock);
  g_clear_pointer (&self->claim, ml_lock_release);
  if (self->folder != NULL)
    ml_autosave_delete_folder (self->folder);
  g_clear_object (&self->folder);
  g_mutex_unlock (&self->folder_lock);
}
