/* Saving the window's map, and the questions that come before. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/core/ml-preferences.h"
#include "app/export/ml-replacing.h"
#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "base/ml-error.h"
#include "base/ml-files.h"

static void ask_where_to_save (MlWindow *self);

static void
show_failure (MlWindow *self, const GError *error)
{
  g_autofree char *description = ml_error_describe (error);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Could Not Save the Map"), NULL));

  /* Translators: %s is a sentence that names the file and the cause. */
  adw_message_dialog_format_body (dialog, _ ("%s\n\nYour edits are still here."), description);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Close"), "save-as", _ ("Save _As…"),
                                    NULL);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::save-as", G_CALLBACK (ask_where_to_save), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  MlWindow *self = ML_WINDOW (widget);
  MlDocument *document = ml_window_get_document (self);
  g_autoptr (GFile) target = g_object_ref (file);
  g_autoptr (MlSave) prepared = g_steal_pointer (&self->prepared_save);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;

  if (prepared != NULL ? !ml_document_commit_save (document, prepared, notices, &error)
                       : !ml_document_save (document, target, notices, &error))
    {
      show_failure (self, error);
      return;
    }

  ml_preferences_add_recent_map (target);
  if (notices->len > 0)
    ml_show_notices (widget, _ ("Saved, With Some Tidying"), notices);
  else if (self->closes_after_saving)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* A name typed without an ending gets the format's. The chooser has not asked about that name, nor
 * about the pictures of an import. */
static void
on_save_chosen (GtkWidget *widget, GFile *chosen)
{
  MlWindow *self = ML_WINDOW (widget);
  MlDocument *document = ml_window_get_document (self);
  const MlFormat *format = ml_document_get_format (document);
  g_autoptr (GFile) file = ml_file_ensure_extension (chosen, format->extension);
  g_autoptr (GError) error = NULL;

  if (ml_document_get_file (document) != NULL
      && ml_file_is_same (ml_document_get_file (document), file))
    {
      save_to (widget, file);
      return;
    }

  self->prepared_save = ml_document_prepare_save (document, file, &error);
  if (self->prepared_save != NULL)
    ml_confirm_replacing (widget, document, format, self->prepared_save->output, chosen, file,
                          save_to);
  else
    show_failure (self, error);
}

static void
ask_where_to_save (MlWindow *self)
{
  MlDocument *document = ml_window_get_document (self);
  g_autoptr (GFile) nearby = ml_document_dup_nearby_file (document);
  g_autofree char *name = g_strdup_printf ("%s.%s", ml_document_get_title (document),
                                           ml_document_get_format (document)->extension);
  MlFileRequest request = { _ ("Save the Map"), GTK_FILE_CHOOSER_ACTION_SAVE, .nearby = nearby,
                            .suggested_name = name };

  ml_choose_file (GTK_WIDGET (self), &request, on_save_chosen);
}

static void
on_overwrite_response (MlWindow *self, const char *response)
{
  if (g_str_equal (response, "overwrite"))
    save_to (GTK_WIDGET (self), ml_document_get_file (ml_window_get_document (self)));
  else if (g_str_equal (response, "save-as"))
    ask_where_to_save (self);
}

static void
ask_before_overwriting (MlWindow *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Overwrite the Changed File?"), NULL));

  adw_message_dialog_format_body (
      dialog,
      _ ("Another program has changed “%s” since it was opened here. Overwriting loses those changes."),
      ml_document_get_title (ml_window_get_document (self)));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "overwrite", _ ("_Overwrite"),
                                    "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "save-as");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_overwrite_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_in_place (MlWindow *self)
{
  MlDocument *document = ml_window_get_document (self);

  if (ml_document_get_file (document) == NULL)
    ask_where_to_save (self);
  else if (ml_provenance_has_changed (ml_document_get_provenance (document)))
    ask_before_overwriting (self);
  else
    save_to (GTK_WIDGET (self), ml_document_get_file (document));
}

static void
save_whole_text (MlWindow *self)
{
  void (*proceed) (MlWindow * self) = self->asks_where_to_save ? ask_where_to_save : save_in_place;

  if (ml_document_has_guessed_text (ml_window_get_document (self)))
    ml_window_ask_about_guess (self, proceed);
  else
    proceed (self);
}

static void
start_saving (MlWindow *self, gboolean ask_where, gboolean then_close)
{
  g_clear_pointer (&self->prepared_save, ml_save_free);
  self->asks_where_to_save = ask_where;
  self->closes_after_saving = then_close;
  ml_window_commit_typing (self);
  if (ml_workspace_get_unparsed_text (self->workspace, NULL) != NULL)
    ml_window_ask_about_unparsed_text (self, save_whole_text);
  else
    save_whole_text (self);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_saving (self, FALSE, FALSE);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_saving (self, TRUE, FALSE);
}

static void
on_close_response (MlWindow *self, const char *response, GtkWindow *dialog)
{
  /* The event that answers the dialog keeps it alive for longer than its parent may last. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "discard"))
    gtk_window_destroy (GTK_WINDOW (self));
  else if (g_str_equal (response, "save"))
    start_saving (self, FALSE, TRUE);
}

void
ml_window_ask_before_closing (MlWindow *self)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (dialog,
                                  _ ("“%s” has changes that will be lost unless you save them."),
                                  ml_document_get_title (ml_window_get_document (self)));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ml_window_add_save_actions (MlWindow *self)
{
  static const GActionEntry entries[] = { { "save", save }, { "save-as", save_as } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
