#include "config.h"

#include "app/generators/ml-generator-runner.h"

#include "base/ml-error.h"

struct _MlGeneratorRunner
{
  GObject parent_instance;

  MlGeneratorOutcome *waiting;
  MlGeneratorOutcome *running;
  MlGeneratorOutcome *finished;
  guint delay_source;
};

G_DEFINE_FINAL_TYPE (MlGeneratorRunner, ml_generator_runner, G_TYPE_OBJECT)

static guint finished_signal;

static void start_if_ready (MlGeneratorRunner *self);

static void
outcome_free (MlGeneratorOutcome *outcome)
{
  outcome->generator_class->free_job (outcome->job);
  g_free (outcome->run.script);
  g_clear_object (&outcome->run.file);
  ml_job_free (outcome->run.job);
  g_clear_object (&outcome->run.preview);
  g_ptr_array_unref (outcome->run.notices);
  g_free (outcome);
}

static void
work (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  MlGeneratorOutcome *outcome = data;
  g_autoptr (GError) error = NULL;

  outcome->succeeded = outcome->generator_class->run_job (outcome->job, &outcome->run, &error);
  if (error != NULL)
    ml_notices_add (outcome->run.notices, ML_LEVEL_ERROR, ml_error_get_file (error),
                    ml_error_get_line (error), "%s", error->message);
  g_task_return_boolean (task, TRUE);
}

static void
on_worked (GObject *object, GAsyncResult *result, gpointer user_data)
{
  MlGeneratorRunner *self = ML_GENERATOR_RUNNER (object);

  if (ml_job_is_cancelled (self->running->run.job))
    {
      g_clear_pointer (&self->running, outcome_free);
      start_if_ready (self);
      return;
    }

  self->finished = g_steal_pointer (&self->running);
  g_signal_emit (self, finished_signal, 0);
}

static void
start_if_ready (MlGeneratorRunner *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->waiting == NULL || self->running != NULL || self->delay_source != 0)
    return;

  self->running = g_steal_pointer (&self->waiting);
  task = g_task_new (self, NULL, on_worked, NULL);
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, work);
}

static void
end_delay (gpointer data)
{
  MlGeneratorRunner *self = data;

  self->delay_source = 0;
  start_if_ready (self);
}

void
ml_generator_runner_cancel (MlGeneratorRunner *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_pointer (&self->waiting, outcome_free);
  g_clear_pointer (&self->finished, outcome_free);
  if (self->running != NULL)
    ml_job_cancel (self->running->run.job);
}

void
ml_generator_runner_request (MlGeneratorRunner *self,
                             MlGenerator *generator,
                             const char *script,
                             GFile *file,
                             guint64 seed,
                             guint delay)
{
  const MlGeneratorClass *klass = ML_GENERATOR_GET_CLASS (generator);

  ml_generator_runner_cancel (self);
  self->waiting = g_new0 (MlGeneratorOutcome, 1);
  self->waiting->generator_class = klass;
  self->waiting->job = klass->new_job (generator);
  self->waiting->run =
      (MlGeneratorRun){ g_strdup (script), file != NULL ? g_object_ref (file) : NULL, seed,
                        ml_job_new (), ml_notices_new () };
  self->delay_source = g_timeout_add_once (delay, end_delay, self);
}

const MlGeneratorOutcome *
ml_generator_runner_get_outcome (MlGeneratorRunner *self)
{
  return self->finished;
}

static void
ml_generator_runner_finalize (GObject *object)
{
  ml_generator_runner_cancel (ML_GENERATOR_RUNNER (object));

  G_OBJECT_CLASS (ml_generator_runner_parent_class)->finalize (object);
}

static void
ml_generator_runner_class_init (MlGeneratorRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_generator_runner_finalize;

  finished_signal = g_signal_new ("finished", ML_TYPE_GENERATOR_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_generator_runner_init (MlGeneratorRunner *self)
{
}

MlGeneratorRunner *
ml_generator_runner_new (void)
{
  return g_object_new (ML_TYPE_GENERATOR_RUNNER, NULL);
}
