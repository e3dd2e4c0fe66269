/* Opening maps. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/core/ml-preferences.h"
#include "app/games/ml-game-uis.h"
#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "base/ml-files.h"
#include "io/ml-format.h"

#define SAMPLE_URI "resource:///org/marchland/Marchland/samples/Saltmarch.xml"

MlWindow *
ml_window_find_for_file (GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows (application); file != NULL && link != NULL;
       link = link->next)
    {
      MlDocument *document = ML_IS_WINDOW (link->data) ? ml_window_get_document (link->data) : NULL;

      if (document != NULL && ml_document_get_file (document) != NULL
          && ml_file_is_same (ml_document_get_file (document), file))
        return link->data;
    }
  return NULL;
}

MlWindow *
ml_window_open (MlWindow *self, GFile *file)
{
  return ml_window_open_as (self, file, NULL);
}

MlWindow *
ml_window_open_as (MlWindow *self, GFile *file, const char *encoding)
{
  MlWindow *window = ml_window_find_for_file (gtk_window_get_application (GTK_WINDOW (self)), file);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  const MlFormat *source;
  gboolean is_import;

  if (window != NULL)
    {
      gtk_window_present (GTK_WINDOW (window));
      return window;
    }

  document = ml_document_load_as (file, encoding, notices, &error);
  if (document == NULL && ml_window_offer_repair (self, file, encoding, error))
    return NULL;
  if (document == NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      ml_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), error);
      return NULL;
    }

  ml_preferences_add_recent_map (file);
  source = ml_document_get_format (document);
  is_import = ml_document_import (document, NULL);
  window = ml_window_show_document (self, document);
  if (is_import)
    ml_workspace_notify (window->workspace, _ ("Imported from %s. Saving makes a %s map."),
                         _ (source->label), _ (ml_document_get_format (document)->label));
  ml_window_tell_of_guess (window);
  ml_show_notices (GTK_WIDGET (window), _ ("Notes on This Map"), notices);
  return window;
}

MlWindow *
ml_window_open_sample (MlWindow *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (SAMPLE_URI);
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, NULL);

  ml_document_take_pictures (document);
  ml_document_forget_file (document);
  return ml_window_show_document (self, document);
}

static void
on_open_chosen (GtkWidget *self, GFile *file)
{
  ml_window_open (ML_WINDOW (self), file);
}

static void
open_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  MlDocument *document = ml_window_get_document (self);
  MlFileRequest request = { _ ("Open a Map"), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Maps"),
                            .nearby = document != NULL ? ml_document_get_file (document) : NULL };
  g_auto (GStrv) suffixes = NULL;

  for (const MlFormat *const *format = ml_formats_list (); *format != NULL; format++)
    g_strv_builder_add (builder, (*format)->extension);
  g_strv_builder_add_many (builder, "txt", "jar", NULL);
  suffixes = g_strv_builder_end (builder);
  request.suffixes = (const char *const *) suffixes;
  ml_choose_file (self, &request, on_open_chosen);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ml_window_open (self, file);
}

static void
open_sample (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_window_open_sample (self);
}

static void
reopen_with_encoding (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_window_choose_encoding (self);
}

static gboolean
is_picture (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);

  return mime_type != NULL && g_str_has_prefix (mime_type, "image/");
}

static gboolean
on_drop (MlWindow *self, const GValue *value, double x, double y)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new ();
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  const MlGameUi *ui;
  MlView *view;

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    if (is_picture (link->data))
      g_ptr_array_add (pictures, link->data);
    else
      ml_window_open (self, link->data);
  if (pictures->len == 0)
    return TRUE;

  view = self->editor != NULL ? ml_editor_get_view (self->editor) : NULL;
  ui = view != NULL ? ml_game_ui_for_map (ml_view_get_map (view)) : NULL;
  if (ui != NULL && ui->use_pictures != NULL)
    ui->use_pictures (GTK_WIDGET (self->editor), pictures,
                      ML_IS_CANVAS (target) ? ml_canvas_get_sheet (ML_CANVAS (target))
                                            : ml_view_get_active_sheet (view));
  else
    ml_window_ask_for_new_map (self, pictures);
  return TRUE;
}

void
ml_window_add_open_actions (MlWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", open_map },
    { "open-uri", open_uri, "s" },
    { "open-sample", open_sample },
    { "reopen-with-encoding", reopen_with_encoding },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
