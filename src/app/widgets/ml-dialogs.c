#include "config.h"

#include "app/widgets/ml-dialogs.h"

#include <glib/gi18n.h>

#include "app/core/ml-idle.h"
#include "base/ml-error.h"
#include "base/ml-portable-name.h"

#define MAX_NOTICES_SHOWN 12

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
ml_show_message (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (get_window (parent), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ml_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  g_autofree char *description = ml_error_describe (error);

  ml_show_message (parent, heading, description);
}

void
ml_show_notices (GtkWidget *parent, const char *heading, const MlNotices *notices)
{
  const MlNotices first = { notices->pdata, MIN (notices->len, MAX_NOTICES_SHOWN) };
  g_autofree char *description = ml_notices_describe (&first);
  g_autoptr (GString) body = g_string_new (description);
  guint n_more = notices->len - first.len;

  if (n_more > 0)
    g_string_append_printf (g_string_append_c (body, '\n'),
                            ngettext ("… and %u more", "… and %u more", n_more), n_more);
  if (notices->len > 0)
    ml_show_message (parent, heading, body->str);
}

typedef struct
{
  GtkWidget *parent; /* weak */
  MlFileChosenFunc chosen;
} Choice;

static void
on_chooser_response (GtkNativeDialog *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && choice->parent != NULL && gtk_widget_get_root (choice->parent) != NULL)
    choice->chosen (choice->parent, file);

  g_clear_weak_pointer (&choice->parent);
  g_free (choice);
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, const MlFileRequest *request)
{
  g_autoptr (GtkFileFilter) matching =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", request->filter_name, NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);

  for (guint i = 0; request->suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (matching, request->suffixes[i]);
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, matching);
  gtk_file_chooser_add_filter (chooser, all);
}

void
ml_choose_file (GtkWidget *parent, const MlFileRequest *request, MlFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (request->title, get_window (parent),
                                                               request->action, NULL, NULL);
  g_autoptr (GFile) folder = request->nearby != NULL ? g_file_get_parent (request->nearby) : NULL;
  Choice *choice = g_new (Choice, 1);

  if (request->suffixes != NULL)
    add_filters (GTK_FILE_CHOOSER (chooser), request);
  if (folder != NULL && g_file_is_native (folder) && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  if (request->suggested_name != NULL)
    {
      g_autofree char *name = ml_make_portable_name (request->suggested_name);

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
    }

  *choice = (Choice){ .chosen = chosen };
  g_set_weak_pointer (&choice->parent, parent);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
ml_choose_picture (GtkWidget *parent, const char *title, GFile *nearby, MlFileChosenFunc chosen)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "gif", "svg", NULL };
  MlFileRequest request = { title, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Pictures"), suffixes, nearby };

  ml_choose_file (parent, &request, chosen);
}

static void
destroy_window (gpointer window)
{
  gtk_window_destroy (window);
  g_object_unref (window);
}

/* The button still uses the dialog after hiding it. */
static void
on_chooser_hidden (GtkWindow *chooser)
{
  ml_idle_add_before_input (destroy_window, g_object_ref (chooser));
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (GTK_IS_COLOR_CHOOSER_DIALOG (window))
        g_signal_connect (window, "hide", G_CALLBACK (on_chooser_hidden), NULL);
    }
}

void
ml_destroy_closed_colour_choosers (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}
