/* Text whose encoding was guessed, and reopening a map with another. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "app/widgets/ml-encoding-dialog.h"
#include "app/window/ml-window-private.h"
#include "base/ml-decode.h"

static void
reload_as (GtkWidget *widget, const char *encoding)
{
  MlWindow *self = ML_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  if (ml_document_reload_as (ml_window_get_document (self), encoding, NULL, &error))
    ml_workspace_notify_edit (self->workspace, _ ("Reopened as %s"), encoding);
  else
    ml_show_error (widget, _ ("Could Not Open the Map"), error);
}

static void
import_as (GtkWidget *widget, const char *encoding)
{
  MlWindow *self = ML_WINDOW (widget);
  GFile *file = ml_document_get_provenance (ml_window_get_document (self))->imported_from;

  if (ml_window_open_as (self, file, encoding) != NULL
      && !ml_workspace_has_unsaved_work (self->workspace))
    gtk_window_destroy (GTK_WINDOW (self));
}

void
ml_window_choose_encoding (MlWindow *self)
{
  const MlProvenance *provenance = ml_document_get_provenance (ml_window_get_document (self));

  ml_window_commit_typing (self);
  if (provenance->file == NULL)
    ml_choose_encoding (GTK_WIDGET (self), provenance->imported_from,
                        _ ("The file is imported again, with the encoding that you choose."),
                        import_as);
  else
    ml_choose_encoding (
        GTK_WIDGET (self), provenance->file,
        ml_workspace_has_unsaved_work (self->workspace)
            ? _ ("Reading the file again sets your edits aside; Undo brings them back.")
            : _ ("The file is read again, with the encoding that you choose."),
        reload_as);
}

void
ml_window_tell_of_guess (MlWindow *self)
{
  if (ml_document_has_guessed_text (ml_window_get_document (self)))
    ml_workspace_notify (
        self->workspace,
        _ ("Read as %s, which is a guess. If names look wrong, use Reopen With Encoding."),
        ML_GUESSED_ENCODING);
}

void
ml_window_ask_about_guess (MlWindow *self, void (*save) (MlWindow *self))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Do the Names Look Right?"), NULL));

  adw_message_dialog_format_body (
      dialog,
      _ ("The file is not in UTF-8, so it was read as %s. That is a guess, and saving rewrites the text as you see it now."),
      ML_GUESSED_ENCODING);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "reopen",
                                    _ ("Reopen With _Encoding…"), "save", _ ("_Save"), NULL);
  g_signal_connect_object (dialog, "response::reopen", G_CALLBACK (ml_window_choose_encoding), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
