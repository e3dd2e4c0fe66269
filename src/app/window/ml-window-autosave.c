/* Autosaves of the window's unsaved work, and their return after a crash. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "app/xml/ml-repair-window.h"
#include "base/ml-error.h"

static MlAutosave *
take_autosave (gpointer data)
{
  MlWindow *self = data;
  MlAutosave *autosave =
      ml_autosave_new (ml_document_get_provenance (ml_window_get_document (self)),
                       ml_workspace_get_map (self->workspace));
  const char *source = NULL;

  autosave->typed_text = g_strdup (ml_workspace_get_unparsed_text (self->workspace, &source));
  autosave->typed_source = g_strdup (source);
  return autosave;
}

static void
update_autosave (MlWindow *self)
{
  if (ml_workspace_has_unsaved_work (self->workspace))
    ml_autosaver_queue (self->autosaver);
  else
    ml_autosaver_discard (self->autosaver);
}

static void
on_autosave_failed (MlWindow *self, const GError *error)
{
  ml_workspace_notify (self->workspace,
                       _ ("Save often: no autosave can be kept against a crash. %s"),
                       error->message);
}

void
ml_window_start_autosaving (MlWindow *self)
{
  self->autosaver = ml_autosaver_new (take_autosave, self);
  g_signal_connect_object (self->autosaver, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "work-changed", G_CALLBACK (update_autosave), self,
                           G_CONNECT_SWAPPED);
  update_autosave (self);
}

void
ml_window_write_autosaves (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (ML_IS_REPAIR_WINDOW (link->data))
      ml_repair_window_write_autosave (link->data);
    else if (ML_IS_WINDOW (link->data) && ML_WINDOW (link->data)->workspace != NULL)
      {
        ml_window_commit_typing (link->data);
        ml_autosaver_flush (ML_WINDOW (link->data)->autosaver);
      }
}

static void
show_recovered_map (MlWindow *self, const MlAutosave *autosave, GFile *folder)
{
  g_autoptr (MlDocument) document = ml_document_new_unsaved (autosave->map, &autosave->provenance);
  MlWindow *window = ml_window_show_document (self, document);

  ml_autosaver_adopt (window->autosaver, folder);
  if (autosave->typed_text != NULL)
    {
      ml_workspace_set_unparsed_text (window->workspace, autosave->typed_source,
                                      autosave->typed_text);
      ml_editor_show_page (window->editor, "xml");
    }
}

static void
recover (GtkApplication *application, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlAutosave) autosave = ml_autosave_read (folder, &error);
  MlWindow *outdated;

  if (autosave == NULL || !ml_autosave_read_map (autosave, folder, &error))
    {
      ml_show_error (GTK_WIDGET (ml_window_find_or_create (application)),
                     _ ("Could Not Recover an Autosave"), error);
      return;
    }

  /* After a crash, one starts the program by opening the same file again. */
  outdated = ml_window_find_for_file (application, autosave->provenance.file);
  if (autosave->map != NULL)
    show_recovered_map (ml_window_find_or_create (application), autosave, folder);
  else
    ml_window_resume_repair (application, autosave, folder);

  if (outdated != NULL && !ml_workspace_has_unsaved_work (outdated->workspace))
    gtk_window_destroy (GTK_WINDOW (outdated));
}

static void
on_response (GtkWindow *dialog, const char *response, GPtrArray *folders)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  /* Detaches the dialog, since its parent may be about to close. */
  gtk_window_set_transient_for (dialog, NULL);

  for (guint i = 0; i < folders->len; i++)
    /* Another process may have been asked too, and have answered first. */
    if (!ml_autosave_is_abandoned (g_ptr_array_index (folders, i)))
      continue;
    else if (g_str_equal (response, "recover"))
      recover (application, g_ptr_array_index (folders, i));
    else if (g_str_equal (response, "discard"))
      ml_autosave_delete_folder (g_ptr_array_index (folders, i));
}

static void
describe_autosave (GString *text, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlAutosave) autosave = ml_autosave_read (folder, &error);
  /* Translators: a format of g_date_time_format(), giving for instance "3 May, 14:05". */
  g_autofree char *time =
      autosave != NULL ? g_date_time_format (autosave->time, _ ("%-e %B, %H:%M")) : NULL;

  g_string_append_c (text, '\n');
  if (autosave != NULL)
    /* Translators: the name of a map, and when it was last edited. */
    g_string_append_printf (text, _ ("“%s”, edited on %s"), autosave->provenance.title, time);
  else
    g_string_append_printf (text, _ ("An autosave that cannot be read. %s"), error->message);
}

void
ml_window_offer_autosaves (GtkApplication *application)
{
  g_autoptr (GFile) parent = ml_autosaver_dup_folder ();
  g_autoptr (GPtrArray) folders = ml_autosave_list_folders (parent);
  g_autoptr (GString) body = g_string_new (_ ("Marchland ended before these changes were saved."));
  AdwMessageDialog *dialog;

  if (folders->len == 0)
    return;

  g_string_append_c (body, '\n');
  for (guint i = 0; i < folders->len; i++)
    describe_autosave (body, g_ptr_array_index (folders, i));

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      gtk_application_get_active_window (application), _ ("Recover Unsaved Work?"), body->str));
  adw_message_dialog_add_responses (dialog, "later", _ ("Ask _Next Time"), "discard",
                                    _ ("_Discard"), "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  adw_message_dialog_set_close_response (dialog, "later");
  g_object_set_data_full (G_OBJECT (dialog), "folders", g_ptr_array_ref (folders),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), folders);
  gtk_window_present (GTK_WINDOW (dialog));
}
