/* XML that is not well-formed, in a file being opened or in the XML view. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/core/ml-preferences.h"
#include "app/window/ml-window-private.h"
#include "app/xml/ml-repair-window.h"
#include "base/ml-files.h"

static void
on_mended (GtkWindow *mend_window, MlDocument *document)
{
  ml_preferences_add_recent_map (ml_document_get_file (document));
  ml_window_tell_of_guess (ml_window_show_document (
      ml_window_get_any (gtk_window_get_application (mend_window)), document));
}

static void
on_reopen (GtkWindow *mend_window, GFile *file, const char *encoding)
{
  GtkApplication *application = gtk_window_get_application (mend_window);

  /* Out of the list first, or it would be found and shown again. */
  g_application_hold (G_APPLICATION (application));
  gtk_window_set_application (mend_window, NULL);
  ml_window_open_as (ml_window_get_any (application), file, encoding);
  g_application_release (G_APPLICATION (application));
}

static MlMendWindow *
show_mending (GtkApplication *application, MlMending *mending)
{
  MlMendWindow *window = ml_mend_window_new (application, mending);

  g_signal_connect (window, "mended", G_CALLBACK (on_mended), NULL);
  g_signal_connect (window, "reopen", G_CALLBACK (on_reopen), NULL);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static GtkWindow *
find_mending (GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (ML_IS_MEND_WINDOW (link->data)
        && ml_file_is_same (ml_mend_window_get_file (link->data), file))
      return link->data;
  return NULL;
}

gboolean
ml_window_offer_mending (MlWindow *self, GFile *file, const char *encoding, const GError *error)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  GtkWindow *open = find_mending (application, file);
  MlMending *mending = open == NULL ? ml_mending_new (file, encoding, error) : NULL;

  if (open != NULL)
    gtk_window_present (open);
  else if (mending != NULL)
    show_mending (application, mending);
  else
    return FALSE;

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
