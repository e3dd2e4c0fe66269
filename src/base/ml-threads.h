#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Calls @work on @n_threads at once, or with 0 on one for each core, but on no more than there are
 * tasks. Returns when all have. The calling thread is one of them, so the work is done even if no
 * other can start. */
void
ml_work_on_threads (void (*work) (gpointer data), gpointer data, guint n_threads, guint64 n_tasks);

G_END_DECLS
