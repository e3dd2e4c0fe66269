/* XML that is not well-formed, in a file being opened or in the XML view. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/core/ml-preferences.h"
#include "app/window/ml-window-private.h"
#include "app/xml/ml-repair-window.h"
#include "base/ml-files.h"

static void
on_repaired (GtkWindow *repair_window, MlDocument *document)
{
  ml_preferences_add_recent_map (ml_document_get_file (document));
  ml_window_tell_of_guess (ml_window_show_document (
      ml_window_find_or_create (gtk_window_get_application (repair_window)), document));
}

static void
on_reopen (GtkWindow *repair_window, GFile *file, const char *encoding)
{
  GtkApplication *application = gtk_window_get_application (repair_window);

  /* Out of the list first, or it would be found and shown again. */
  g_application_hold (G_APPLICATION (application));
  gtk_window_set_application (repair_window, NULL);
  ml_window_open_as (ml_window_find_or_create (application), file, encoding);
  g_application_release (G_APPLICATION (application));
}

static MlRepairWindow *
show_repair (GtkApplication *application, MlRepair *repair)
{
  MlRepairWindow *window = ml_repair_window_new (application, repair);

  g_signal_connect (window, "repaired", G_CALLBACK (on_repaired), NULL);
  g_signal_connect (window, "reopen", G_CALLBACK (on_reopen), NULL);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static GtkWindow *
find_repair (GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (ML_IS_REPAIR_WINDOW (link->data)
        && ml_file_is_same (ml_repair_window_get_file (link->data), file))
      return link->data;
  return NULL;
}

gboolean
ml_window_offer_repair (MlWindow *self, GFile *file, const char *encoding, const GError *error)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  GtkWindow *open = find_repair (application, file);
  MlRepair *repair = open == NULL ? ml_repair_new (file, encoding, error) : NULL;

  if (open != NULL)
    gtk_window_present (open);
  else if (repair != NULL)
    show_repair (application, repair);
  else
    return FALSE;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_destroy (GTK_WINDOW (self));
  return TRUE;
}

void
ml_window_resume_repair (GtkApplication *application, const MlAutosave *autosave, GFile *folder)
{
  MlRepair *repair = ml_repair_resume (&autosave->provenance, autosave->typed_text);

  ml_repair_window_adopt_autosave (show_repair (application, repair), folder);
}

static void
show_text (MlWindow *self)
{
  ml_editor_show_page (self->editor, "xml");
}

void
ml_window_ask_about_unparsed_text (MlWindow *self, void (*save) (MlWindow *self))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (self), _ ("Save Without Your Latest Typing?"),
      _ ("The text in the XML view has a syntax error in it. The map can only be saved as it was before that.")));

  adw_message_dialog_add_responses (dialog, "repair", _ ("_Repair the Text"), "save",
                                    _ ("_Save Without It"), NULL);
  adw_message_dialog_set_default_response (dialog, "repair");
  g_signal_connect_object (dialog, "response::repair", G_CALLBACK (show_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
