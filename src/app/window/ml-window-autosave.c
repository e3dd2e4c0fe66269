/* Drafts of the window's unsaved work, and their return after a crash. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "app/xml/ml-repair-window.h"
#include "base/ml-error.h"

static MlDraft *
take_draft (gpointer data)
{
  MlWindow *self = data;
  MlDraft *draft = ml_draft_new (ml_document_get_provenance (ml_window_get_document (self)),
                                 ml_workspace_get_map (self->workspace));
  const char *source = NULL;

  draft->typed_text = g_strdup (ml_workspace_get_loose_text (self->workspace, &source));
  draft->typed_source = g_strdup (source);
  return draft;
}

static void
update_draft (MlWindow *self)
{
  if (ml_workspace_has_unsaved_work (self->workspace))
    ml_draft_keeper_queue (self->draft_keeper);
  else
    ml_draft_keeper_discard (self->draft_keeper);
}

static void
on_draft_failed (MlWindow *self, const GError *error)
{
  ml_workspace_notify (self->workspace, _ ("Save often: no draft can be kept against a crash. %s"),
                       error->message);
}

void
ml_window_start_drafting (MlWindow *self)
{
  self->draft_keeper = ml_draft_keeper_new (take_draft, self);
  g_signal_connect_object (self->draft_keeper, "failed", G_CALLBACK (on_draft_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "work-changed", G_CALLBACK (update_draft), self,
                           G_CONNECT_SWAPPED);
  update_draft (self);
}

void
ml_window_write_drafts (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (ML_IS_MEND_WINDOW (link->data))
      ml_mend_window_write_draft (link->data);
    else if (ML_IS_WINDOW (link->data) && ML_WINDOW (link->data)->workspace != NULL)
      {
        ml_window_commit_typing (link->data);
        ml_draft_keeper_flush (ML_WINDOW (link->data)->draft_keeper);
      }
}

static void
show_recovered_map (MlWindow *self, const MlDraft *draft, GFile *folder)
{
  g_autoptr (MlDocument) document = ml_document_new_unsaved (draft->map, &draft->provenance);
  MlWindow *window = ml_window_show_document (self, document);

  ml_draft_keeper_adopt (window->draft_keeper, folder);
  if (draft->typed_text != NULL)
    {
      ml_workspace_set_loose_text (window->workspace, draft->typed_source, draft->typed_text);
      ml_editor_show_page (window->editor, "xml");
    }
}

static void
recover (GtkApplication *application, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDraft) draft = ml_draft_read (folder, &error);
  MlWindow *outdated;

  if (draft == NULL || !ml_draft_read_map (draft, folder, &error))
    {
      ml_show_error (GTK_WIDGET (ml_window_get_any (application)), _ ("Could Not Recover a Draft"),
                     error);
      return;
    }

  /* After a crash, one starts the program by opening the same file again. */
  outdated = ml_window_find_for_file (application, draft->provenance.file);
  if (draft->map != NULL)
    show_recovered_map (ml_window_get_any (application), draft, folder);
  else
    ml_window_resume_mending (application, draft, folder);

  if (outdated != NULL && !ml_workspace_has_unsaved_work (outdated->workspace))
    gtk_window_destroy (GTK_WINDOW (outdated));
}

static void
on_response (GtkWindow *dialog, const char *response, GPtrArray *folders)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  /* Its parent may be about to close. */
  gtk_window_set_transient_for (dialog, NULL);

  for (guint i = 0; i < folders->len; i++)
    /* Another process may have been asked too, and have answered first. */
    if (!ml_draft_is_abandoned (g_ptr_array_index (folders, i)))
      continue;
    else if (g_str_equal (response, "recover"))
      recover (application, g_ptr_array_index (folders, i));
    else if (g_str_equal (response, "discard"))
      ml_draft_delete_folder (g_ptr_array_index (folders, i));
}

static void
describe_draft (GString *text, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDraft) draft = ml_draft_read (folder, &error);
  /* Translators: a format of g_date_time_format(), giving for instance "3 May, 14:05". */
  g_autofree char *time =
      draft != NULL ? g_date_time_format (draft->time, _ ("%-e %B, %H:%M")) : NULL;

  g_string_append_c (text, '\n');
  if (draft != NULL)
    /* Translators: the name of a map, and when it was last edited. */
    g_string_append_printf (text, _ ("“%s”, edited on %s"), draft->provenance.title, time);
  else
    g_string_append_printf (text, _ ("A draft that cannot be read. %s"), error->message);
}

void
ml_window_offer_drafts (GtkApplication *application)
{
  g_autoptr (GFile) shelf = ml_draft_keeper_dup_shelf ();
  g_autoptr (GPtrArray) folders = ml_draft_list_folders (shelf);
  g_autoptr (GString) body = g_string_new (_ ("Marchland ended before these changes were saved."));
  AdwMessageDialog *dialog;

  if (folders->len == 0)
    return;

  g_string_append_c (body, '\n');
  for (guint i = 0; i < folders->len; i++)
    describe_draft (body, g_ptr_array_index (folders, i));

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
