#include "config.h"

#include "app/xml/ml-cursor-sync.h"

#include "app/problems/ml-problem-monitor.h"
#include "base/ml-job.h"
#include "io/text/ml-source-map.h"

struct _MlCursorSync
{
  GObject parent_instance;

  MlWorkspace *workspace;
  MlXmlEditor *editor; /* which outlives this */
  MlSourceMap *source_map;
  MlJob *job;
  gboolean should_scroll;
  gboolean is_selecting;
};

G_DEFINE_FINAL_TYPE (MlCursorSync, ml_cursor_sync, G_TYPE_OBJECT)

typedef struct
{
  MlMap *snapshot;
  const MlFormat *format;
  char *source_name;
  char *text;
  MlSourceMap *source_map;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_object_unref (request->snapshot);
  g_clear_pointer (&request->source_map, ml_source_map_free);
  g_free (request->source_name);
  g_free (request->text);
  g_free (request);
}

static const MlSpan *
find_selection (MlCursorSync *self)
{
  MlSelection *selection = ml_workspace_get_selection (self->workspace);
  const MlItem *item = ml_selection_get_first (selection);
  MlLinkKey link;

  if (ml_selection_get_link (selection, &link))
    return ml_source_map_find_item (self->source_map, link.from);
  return item != NULL ? ml_source_map_find_item (self->source_map, item->id) : NULL;
}

/* A problem's line refers to the file as it was read, not to this text. Finds the same problem in
 * this text, preferring one on that line. */
static guint
find_problem (MlCursorSync *self, const MlProblem *wanted)
{
  guint line = 0;

  for (guint i = 0; i < self->source_map->findings->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (self->source_map->findings, i);

      if (problem->subject == wanted->subject && g_str_equal (problem->message, wanted->message)
          && (line == 0 || problem->origin.line == wanted->origin.line))
        line = problem->origin.line;
    }
  return line;
}

static void
show_target (MlCursorSync *self)
{
  MlProblemMonitor *monitor = ml_workspace_get_service (self->workspace, ML_TYPE_PROBLEM_MONITOR);
  const MlProblem *pointed = ml_problem_monitor_get_pointed (monitor);
  const MlSpan *span;
  guint line;

  if (self->source_map == NULL)
    return;

  span = find_selection (self);
  line = pointed != NULL ? find_problem (self, pointed) : 0;
  if (line == 0 && span != NULL && self->should_scroll)
    line = span->first_line;

  ml_xml_editor_tint_lines (self->editor, span != NULL ? span->first_line : 0,
                            span != NULL ? span->last_line : 0);
  if (line > 0)
    ml_xml_editor_go_to_line (self->editor, line);
  ml_problem_monitor_point_at (monitor, NULL);
  self->should_scroll = FALSE;
}

/* Typing can change the selection too, and must not move the cursor. */
static void
on_selection_changed (MlCursorSync *self)
{
  gboolean has_keyboard =
      gtk_widget_get_state_flags (GTK_WIDGET (self->editor)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  self->should_scroll =
      !self->is_selecting && !(has_keyboard && gtk_widget_get_mapped (GTK_WIDGET (self->editor)));
  show_target (self);
}

static void
on_cursor_moved (MlCursorSync *self)
{
  const MlSpan *span =
      self->source_map != NULL
          ? ml_source_map_find_line (self->source_map, ml_xml_editor_get_line (self->editor))
          : NULL;

  if (span == NULL || span == find_selection (self)
      || ml_map_get (ml_workspace_get_map (self->workspace), span->id) == NULL)
    return;

  self->is_selecting = TRUE;
  ml_selection_select (ml_workspace_get_selection (self->workspace), span->id);
  self->is_selecting = FALSE;
}

static void
build_source_map (gpointer data, MlJob *job)
{
  Request *request = data;

  request->source_map =
      ml_source_map_new (request->snapshot, request->format, request->source_name, request->text);
}

static void
on_source_map_built (gpointer owner, gpointer request)
{
  MlCursorSync *self = owner;

  self->source_map = g_steal_pointer (&((Request *) request)->source_map);
  ml_xml_editor_mark_problems (self->editor, self->source_map->findings);
  show_target (self);
}

void
ml_cursor_sync_update (MlCursorSync *self, const char *source_name, const char *text)
{
  static const MlJobFuncs funcs = { build_source_map, on_source_map_built, free_request };
  Request request = { ml_map_snapshot (ml_workspace_get_map (self->workspace)),
                      ml_document_get_format (ml_workspace_get_document (self->workspace)),
                      g_strdup (source_name), g_strdup (text) };

  ml_cursor_sync_forget (self);
  ml_job_start (&self->job, self, &funcs, g_memdup2 (&request, sizeof request));
}

void
ml_cursor_sync_forget (MlCursorSync *self)
{
  ml_job_cancel (self->job);
  g_clear_pointer (&self->source_map, ml_source_map_free);
}

static void
ml_cursor_sync_finalize (GObject *object)
{
  ml_cursor_sync_forget (ML_CURSOR_SYNC (object));
  g_clear_object (&ML_CURSOR_SYNC (object)->workspace);

  G_OBJECT_CLASS (ml_cursor_sync_parent_class)->finalize (object);
}

static void
ml_cursor_sync_class_init (MlCursorSyncClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_cursor_sync_finalize;
}

static void
ml_cursor_sync_init (MlCursorSync *self)
{
  self->should_scroll = TRUE;
}

MlCursorSync *
ml_cursor_sync_new (MlWorkspace *workspace, MlXmlEditor *editor)
{
  MlCursorSync *self = g_object_new (ML_TYPE_CURSOR_SYNC, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = editor;
  g_signal_connect_object (editor, "moved", G_CALLBACK (on_cursor_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_selection (workspace), "changed",
                           G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_service (workspace, ML_TYPE_PROBLEM_MONITOR), "pointed",
                           G_CALLBACK (show_target), self, G_CONNECT_SWAPPED);
  return self;
}
