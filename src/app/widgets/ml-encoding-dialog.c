#include "config.h"

#include "app/widgets/ml-encoding-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-decode.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"

#define N_SAMPLES 3
#define SAMPLE_LENGTH 24
#define SEPARATORS "<>,=\r\n"

static const struct
{
  const char *name;
  const char *script;
} encodings[] = {
  { "UTF-8", N_ ("Unicode") },
  { "Windows-1252", N_ ("Western") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "CP932", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "CP950", N_ ("Traditional Chinese") },
  { "CP949", N_ ("Korean") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "CP874", N_ ("Thai") },
  { "Macintosh", N_ ("Western") },
  { "CP850", N_ ("Western") },
  { "ISO-8859-2", N_ ("Central European") },
  { "KOI8-R", N_ ("Cyrillic") },
  { "EUC-JP", N_ ("Japanese") },
};

/* The first few names that are not plain ASCII. */
static char *
dup_sample (const char *text)
{
  GString *sample = g_string_new (NULL);

  for (guint n_found = 0; n_found < N_SAMPLES && *text != '\0'; text += strspn (text, SEPARATORS))
    {
      g_autofree char *piece = g_strndup (text, strcspn (text, SEPARATORS));
      g_autofree char *name = g_str_is_ascii (piece) ? NULL : ml_text_clean_name (piece);

      text += strlen (piece);
      if (name != NULL && g_utf8_strlen (name, -1) > SAMPLE_LENGTH)
        *g_utf8_offset_to_pointer (name, SAMPLE_LENGTH) = '\0';
      if (name != NULL && strstr (sample->str, name) == NULL)
        g_string_append_printf (sample, n_found++ > 0 ? ", %s" : "%s", name);
    }
  return g_string_free (sample, FALSE);
}

/* NULL if @content cannot be in that encoding. Without content, any will do. */
static GtkWidget *
new_row (GBytes *content, guint index)
{
  g_autofree char *label =
      g_strdup_printf ("%s (%s)", _ (encodings[index].script), encodings[index].name);
  guint misfit_line = 0;
  g_autoptr (GString) text = NULL;
  g_autofree char *sample = NULL;

  if (!ml_encoding_check (encodings[index].name, NULL))
    return NULL;
  text = content != NULL ? ml_decode (content, encodings[index].name, &misfit_line) : NULL;
  if (misfit_line > 0)
    return NULL;

  sample = dup_sample (text != NULL ? text->str : "");
  return g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                       *sample != '\0' ? sample : label, "subtitle", *sample != '\0' ? label : "",
                       "name", encodings[index].name, "title-lines", *sample != '\0', "activatable",
                       TRUE, NULL);
}

/* NULL for a plugin, whose text is in several files. */
static GBytes *
load_text (GFile *file)
{
  g_autoptr (GBytes) content = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);
  g_autofree char *text = content != NULL ? ml_decode_string (content) : NULL;

  return text != NULL ? g_steal_pointer (&content) : NULL;
}

typedef struct
{
  GtkWidget *parent;
  MlEncodingChosenFunc chosen;
} Request;

static void
on_row_activated (GtkWidget *list, GtkWidget *row, const Request *owned)
{
  Request request = *owned;
  g_autofree char *encoding = g_strdup (gtk_widget_get_name (row));
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (list));

  /* Detaches the dialog, since its parent may be about to close. */
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
  request.chosen (request.parent, encoding);
}

static void
free_request (gpointer request, GClosure *closure)
{
  g_free (request);
}

void
ml_choose_encoding (GtkWidget *parent, GFile *file, const char *body, MlEncodingChosenFunc chosen)
{
  g_autoptr (GBytes) content = load_text (file);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (parent)), _ ("Which Reads Right?"), body));
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  Request request = { parent, chosen };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      GtkWidget *row = new_row (content, i);

      if (row != NULL)
        gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Encodings"), -1);
  g_signal_connect_data (list, "row-activated", G_CALLBACK (on_row_activated),
                         g_memdup2 (&request, sizeof request), free_request, G_CONNECT_DEFAULT);

  adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                                            "hscrollbar-policy", GTK_POLICY_NEVER,
                                                            "min-content-height", 300, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  gtk_window_present (GTK_WINDOW (dialog));
}
