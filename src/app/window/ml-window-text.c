/* XML that is not well-formed, in a file being opened or in the XML view. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/core/ml-preferences.h"
#include "app/window/ml-window-private.h"
#include "app/xml/ml-mend-window.h"

static void
on_mended (GtkWindow *mend_window, MlDocument *document)
{
  ml_preferences_add_recent_map (ml_document_get_file (document));
  ml_window_show_document (ml_window_get_any (gtk_window_get_application (mend_window)), document);
}

static MlMendWindow *
show_mending (GtkApplication *application, MlMending *mending)
{
  MlMendWindow *window = ml_mend_window_new (application, mending);

  g_signal_connect (window, "mended", G_CALLBACK (on_mended), NULL);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

gboolean
ml_window_offer_mending (MlWindow *self, GFile *file, const GError *error)
{
  MlMending *mending = ml_mending_new (file, error);

  if (mending == NULL)
    return FALSE;

  show_mending (gtk_window_get_application (GTK_WINDOW (self)), mending);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_destroy (GTK_WINDOW (self));
  return TRUE;
}

void
ml_window_resume_mending (GtkApplication *application, const MlDraft *draft, GFile *folder)
{
  MlMending *mending = ml_mending_resume (&draft->provenance, draft->typed_text);

  ml_mend_window_adopt_draft (show_mending (application, mending), folder);
}

static void
show_text (MlWindow *self)
{
  ml_editor_show_page (self->editor, "xml");
}

void
ml_window_ask_about_loose_text (MlWindow *self, void (*save) (MlWindow *self))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (self), _ ("Save Without Your Latest Typing?"),
      _ ("The text in the XML view has a slip in it. The map can only be saved as it was before that.")));

  adw_message_dialog_add_responses (dialog, "mend", _ ("_Mend the Text"), "save",
                                    _ ("_Save Without It"), NULL);
  adw_message_dialog_set_default_response (dialog, "mend");
  g_signal_connect_object (dialog, "response::mend", G_CALLBACK (show_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
