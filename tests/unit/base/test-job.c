/* NOLINTNEXTLINE: the system's own switch, for pthread_setattr_default_np(). */
#define _GNU_SOURCE

#include "config.h"

#include "base/ml-job.h"

#ifdef __GLIBC__
#include <pthread.h>
#endif

/* Work that runs until the test lets it end, and records what happened to it. */
typedef struct
{
  gint has_started, may_end, has_ended;
  gboolean saw_cancel;
  guint n_done;
  gboolean is_freed;
} Work;

static gint n_running;

static void
wait_for (const gint *flag)
{
  while (!g_atomic_int_get (flag))
    g_usleep (100);
}

static void
run (gpointer data, MlJob *job)
{
  Work *work = data;

  g_assert_cmpint (g_atomic_int_add (&n_running, 1), ==, 0);
  ml_job_advance (job, 0.25);
  g_atomic_int_set (&work->has_started, TRUE);
  while (!g_atomic_int_get (&work->may_end) && !ml_job_is_cancelled (job))
    g_usleep (100);
  work->saw_cancel = ml_job_is_cancelled (job);
  /* Long enough for a job that does not wait its turn to overlap this one. */
  g_usleep (5000);
  g_atomic_int_add (&n_running, -1);
  g_atomic_int_set (&work->has_ended, TRUE);
}

static void
done (gpointer owner, gpointer data)
{
  g_assert_true (G_IS_OBJECT (owner));
  ((Work *) data)->n_done++;
}

static void
free_work (gpointer data)
{
  ((Work *) data)->is_freed = TRUE;
}

static const MlJobFuncs funcs = { run, done, free_work };

static void
iterate_until_freed (const Work *work)
{
  while (!work->is_freed)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_progress_and_result (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
  MlJob *job = NULL;
  Work work = { 0 };

  ml_job_start (&job, owner, &funcs, &work);
  wait_for (&work.has_started);
  g_assert_true (ml_job_is_pending (job));
  g_assert_cmpfloat (ml_job_get_fraction (job), ==, 0.25);
  g_assert_null (ml_job_get_result (job));

  g_atomic_int_set (&work.may_end, TRUE);
  while (ml_job_is_pending (job))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (work.n_done, ==, 1);
  g_assert_true (ml_job_get_result (job) == &work);

  ml_job_cancel (job);
  g_assert_null (ml_job_get_result (job));
  g_object_unref (owner);
  g_assert_true (work.is_freed);
}

static void
test_latest_wins (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
  MlJob *job = NULL;
  Work first = { 0 }, second = { 0 }, last = { .may_end = TRUE };

  ml_job_start (&job, owner, &funcs, &first);
  wait_for (&first.has_started);
  ml_job_start (&job, owner, &funcs, &second);
  ml_job_start (&job, owner, &funcs, &last);
  while (ml_job_is_pending (job))
    g_main_context_iteration (NULL, TRUE);
  iterate_until_freed (&first);
  iterate_until_freed (&second);

  g_assert_true (first.saw_cancel);
  g_assert_cmpuint (first.n_done + second.n_done, ==, 0);
  g_assert_cmpuint (last.n_done, ==, 1);
  g_object_unref (owner);
}

static void
test_ends_with_its_owner (void)
{
  /* Once while the work runs, and once when only its report is still to come. */
  for (int is_finished = FALSE; is_finished <= TRUE; is_finished++)
    {
      GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
      MlJob *job = NULL;
      Work work = { .may_end = is_finished };

      ml_job_start (&job, owner, &funcs, &work);
      wait_for (is_finished ? &work.has_ended : &work.has_started);
      g_object_unref (owner);
      g_assert_null (job);
      g_assert_false (work.is_freed);

      iterate_until_freed (&work);
      g_assert_cmpint (work.saw_cancel, ==, !is_finished);
      g_assert_cmpuint (work.n_done, ==, 0);
    }
}

static void
test_cancel_and_wait (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
  MlJob *job = NULL;
  Work work = { 0 };

  ml_job_start (&job, owner, &funcs, &work);
  wait_for (&work.has_started);
  ml_job_cancel_and_wait (job);
  g_assert_true (g_atomic_int_get (&work.has_ended));
  g_assert_false (ml_job_is_pending (job));

  g_object_unref (owner);
  iterate_until_freed (&work);
  g_assert_cmpuint (work.n_done, ==, 0);
}

static void
test_direct_call (void)
{
  g_autoptr (MlJob) job = ml_job_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (ml_job_advance (NULL, 0.5));
  g_assert_false (ml_job_set_error_if_cancelled (job, &error));
  ml_job_cancel (job);
  g_assert_false (ml_job_advance (job, 0.5));
  g_assert_true (ml_job_set_error_if_cancelled (job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
use_much_stack (gpointer data, MlJob *job)
{
  volatile char room[2 * 1024 * 1024];

  for (gsize i = sizeof room; i > 0; i -= 1024)
    room[i - 1] = TRUE;
  ((Work *) data)->has_ended = room[sizeof room - 1] != 0;
}

static void
test_deep_stack (void)
{
  static const MlJobFuncs deep = { use_much_stack, done, free_work };
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
  MlJob *job = NULL;
  Work work = { 0 };

  ml_job_start (&job, owner, &deep, &work);
  while (ml_job_is_pending (job))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (work.has_ended);
  g_object_unref (owner);
}

static void
give_threads_the_stack_of_macos (void)
{
#ifdef __GLIBC__
  pthread_attr_t attributes;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, 512UL * 1024);
  g_assert_cmpint (pthread_setattr_default_np (&attributes), ==, 0);
  pthread_attr_destroy (&attributes);
#endif
}

int
main (int argc, char **argv)
{
  give_threads_the_stack_of_macos ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/deep-stack", test_deep_stack);
  g_test_add_func ("/job/progress-and-result", test_progress_and_result);
  g_test_add_func ("/job/latest-wins", test_latest_wins);
  g_test_add_func ("/job/ends-with-its-owner", test_ends_with_its_owner);
  g_test_add_func ("/job/cancel-and-wait", test_cancel_and_wait);
  g_test_add_func ("/job/direct-call", test_direct_call);
  return g_test_run ();
}
