#include "config.h"

#include "base/ml-threads.h"

typedef struct
{
  void (*work) (gpointer data);
  gpointer data;
} Call;

static gpointer
run_call (gpointer data)
{
  const Call *call = data;

  call->work (call->data);
  return NULL;
}

void
ml_work_on_threads (void (*work) (gpointer data), gpointer data, guint n_threads, guint64 n_tasks)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  guint n_wanted = n_threads > 0 ? n_threads : g_get_num_processors ();
  Call call = { work, data };
  GThread *thread = NULL;

  while (threads->len + 1 < MIN (n_wanted, n_tasks)
         && (thread = g_thread_try_new ("worker", run_call, &call, NULL)) != NULL)
    g_ptr_array_add (threads, thread);

  work (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));
}
