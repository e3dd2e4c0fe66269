#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Shared between long work on one thread and whoever watches or cancels it from another. The
 * functions accept NULL, for work that nobody watches. */
typedef struct
{
  GCancellable *cancellable; /* may be NULL */
  gint thousandths;
} MlProgress;

/* Returns FALSE when the work should stop. */
static inline gboolean
ml_progress_advance (MlProgress *progress, double fraction)
{
  if (progress == NULL)
    return TRUE;
  g_atomic_int_set (&progress->thousandths, (int) (fraction * 1000));
  return !g_cancellable_is_cancelled (progress->cancellable);
}

static inline double
ml_progress_get_fraction (MlProgress *progress)
{
  return progress != NULL ? g_atomic_int_get (&progress->thousandths) / 1000.0 : 0;
}

G_END_DECLS
