#include "config.h"

#include "app/export/ml-replacing.h"

#include <glib/gi18n.h>

#include "base/ml-files.h"
#include "io/ml-originals.h"

typedef struct
{
  GtkWidget *parent; /* the question is destroyed with it */
  GFile *file;
  MlFileChosenFunc proceed;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->file);
  g_free (question);
}

static void
on_replace (AdwMessageDialog *dialog, const char *response, Question *question)
{
  /* Proceeding may close the parent, which this dialog then outlives. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  question->proceed (question->parent, question->file);
}

static void
ask (Question *question, GStrv names)
{
  guint count = g_strv_length (names);
  g_autofree char *list = g_strjoinv ("\n", names);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (question->parent)),
                              ngettext ("Replace a File?", "Replace Files?", count), NULL));

  adw_message_dialog_format_body (
      dialog,
      ngettext ("The map needs this name, which the folder already has:\n\n%s",
                "The map needs these names, which the folder already has:\n\n%s", count),
      list);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response::replace", G_CALLBACK (on_replace), question,
                         question_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ml_confirm_replacing (GtkWidget *parent,
                      MlDocument *document,
                      const MlFormat *format,
                      MlOutput *output,
                      GFile *chosen,
                      GFile *file,
                      MlFileChosenFunc proceed)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  g_autoptr (GError) error = NULL;
  Question *question;

  if (!ml_originals_check (ml_document_get_provenance (document), ml_document_get_map (document),
                           output, format, file, &error))
    {
      ml_show_error (parent, _ ("The Original Would Be Lost"), error);
      return;
    }

  for (guint i = 0; i < ml_output_count (output); i++)
    if (!ml_file_is_same (ml_output_get_file (output, i), chosen)
        && ml_output_would_destroy (output, i))
      {
        g_autofree char *name = ml_file_dup_display_name (ml_output_get_file (output, i));

        g_strv_builder_add (builder, name);
      }

  names = g_strv_builder_end (builder);
  if (*names == NULL)
    {
      proceed (parent, file);
      return;
    }

  question = g_new (Question, 1);
  *question = (Question){ parent, g_object_ref (file), proceed };
  ask (question, names);
}
