#include "config.h"

#include "app/core/ml-file-watch.h"

#include "base/ml-files.h"

/* A save arrives as a burst of writes; this long after the last, it is taken to be whole. */
#define SETTLE_MILLISECONDS 250

struct _MlFileWatch
{
  GSourceOnceFunc changed;
  gpointer user_data;
  GPtrArray *monitors;
  guint settle_source;
};

MlFileWatch *
ml_file_watch_new (GSourceOnceFunc changed, gpointer user_data)
{
  MlFileWatch *self = g_new (MlFileWatch, 1);

  *self = (MlFileWatch){ changed, user_data, g_ptr_array_new_with_free_func (g_object_unref) };
  return self;
}

void
ml_file_watch_free (MlFileWatch *self)
{
  for (guint i = 0; i < self->monitors->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->monitors, i), self);
  g_ptr_array_unref (self->monitors);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_free (self);
}

static void
on_settled (gpointer data)
{
  MlFileWatch *self = data;

  self->settle_source = 0;
  self->changed (self->user_data);
}

static void
on_event (MlFileWatch *self)
{
  g_clear_handle_id (&self->settle_source, g_source_remove);
  self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, on_settled, self);
}

static void
watch_name (MlFileWatch *self, GFile *file)
{
  /* GIO watches the name rather than the file, so a save that renames over it is seen too. */
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_event), self);
  g_ptr_array_add (self->monitors, monitor);
}

void
ml_file_watch_add (MlFileWatch *self, GFile *file)
{
  g_autoptr (GFile) target = ml_file_follow_links (file);

  watch_name (self, file);
  if (!g_file_equal (target, file))
    watch_name (self, target);
}
