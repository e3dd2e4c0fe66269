/* What the window does when another program changes the map's file, or takes it away. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "base/ml-error.h"
#include "model/ml-history.h"

static const MlProvenance *
get_provenance (MlWindow *self)
{
  return ml_document_get_provenance (ml_window_get_document (self));
}

static void
reload (MlWindow *self)
{
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;

  if (ml_document_reload (ml_window_get_document (self), notices, &error))
    {
      ml_workspace_notify_edit (self->workspace, _ ("Reloaded: another program changed the file"));
      ml_show_notices (GTK_WIDGET (self), _ ("Notes on This Map"), notices);
    }
  else
    {
      g_autofree char *description = ml_error_describe_briefly (error);

      ml_workspace_notify (self->workspace, _ ("Not reloaded. %s"), description);
    }
}

static void
ask_before_reloading (MlWindow *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Reload the Changed File?"), NULL));

  adw_message_dialog_format_body (
      dialog,
      _ ("Another program has changed “%s”, and you have unsaved edits here. Reloading sets your edits aside; Undo brings them back."),
      get_provenance (self)->title);
  adw_message_dialog_add_responses (dialog, "keep", _ ("_Keep My Edits"), "reload", _ ("_Reload"),
                                    NULL);
  adw_message_dialog_set_default_response (dialog, "keep");
  adw_message_dialog_set_close_response (dialog, "keep");
  g_signal_connect_object (dialog, "response::reload", G_CALLBACK (reload), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
note_loss (MlWindow *self)
{
  ml_history_mark_unsaved (ml_history_for_map (ml_workspace_get_map (self->workspace)));
  ml_workspace_notify (self->workspace,
                       _ ("The map’s file has been moved or deleted. Save to keep the map."));
}

static void
look_at_file (gpointer data)
{
  MlWindow *self = data;
  g_autofree char *stamp = ml_provenance_dup_present_stamp (get_provenance (self));
  gboolean is_changed = stamp != NULL && g_strcmp0 (stamp, get_provenance (self)->stamp) != 0;

  if (g_strcmp0 (stamp, self->seen_stamp) == 0)
    return;

  ml_window_commit_typing (self);
  /* A question waits until the user comes back, rather than take the keyboard from the other
   * program. */
  if (is_changed && ml_workspace_has_unsaved_work (self->workspace)
      && !gtk_window_is_active (GTK_WINDOW (self)))
    return;

  g_free (self->seen_stamp);
  self->seen_stamp = g_steal_pointer (&stamp);
  if (self->seen_stamp == NULL)
    note_loss (self);
  else if (is_changed && ml_workspace_has_unsaved_work (self->workspace))
    ask_before_reloading (self);
  else if (is_changed)
    reload (self);
}

/* Also finds what no monitor reports: a change on a network drive. */
static void
on_activated (MlWindow *self)
{
  if (self->file_watch != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    look_at_file (self);
}

static void
watch_files (MlWindow *self)
{
  g_autoptr (GPtrArray) files = ml_provenance_list_files (get_provenance (self));

  g_free (self->seen_stamp);
  self->seen_stamp = g_strdup (get_provenance (self)->stamp);
  g_clear_pointer (&self->file_watch, ml_file_watch_free);
  if (files->len == 0)
    return;

  self->file_watch = ml_file_watch_new (look_at_file, self);
  for (guint i = 0; i < files->len; i++)
    ml_file_watch_add (self->file_watch, g_ptr_array_index (files, i));
}

void
ml_window_start_watching (MlWindow *self)
{
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activated), NULL);
  g_signal_connect_object (ml_window_get_document (self), "saved", G_CALLBACK (watch_files), self,
                           G_CONNECT_SWAPPED);
  watch_files (self);
}
