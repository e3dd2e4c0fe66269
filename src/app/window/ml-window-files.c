/* Making, opening and saving the window's map. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/convert/ml-replacing.h"
#include "app/core/ml-preferences.h"
#include "app/panels/ml-picture-choice.h"
#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-new-dialog.h"
#include "app/window/ml-window-private.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "formats/jdip/ml-jdip-new.h"
#include "formats/ml-formats.h"
#include "model/ml-board-edits.h"
#include "model/ml-conquer.h"
#include "model/ml-history.h"

#define SAMPLE_URI "resource:///org/marchland/Marchland/samples/Saltmarch.xml"

static MlWindow *
find_window_for (MlWindow *self, GFile *file)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    {
      MlDocument *document = ML_IS_WINDOW (link->data) ? ml_window_get_document (link->data) : NULL;

      if (document != NULL && ml_document_get_file (document) != NULL
          && g_file_equal (ml_document_get_file (document), file))
        return link->data;
    }
  return NULL;
}

MlWindow *
ml_window_open (MlWindow *self, GFile *file)
{
  MlWindow *window = find_window_for (self, file);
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

  document = ml_document_load (file, notices, &error);
  if (document == NULL && ml_window_offer_mending (self, file, error))
    return NULL;
  if (document == NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      ml_show_error (GTK_WIDGET (self), _ ("Could Not Open the Map"), error);
      return NULL;
    }

  ml_preferences_add_recent_map (file);
  source = ml_document_get_format (document);
  is_import = ml_document_import (document);
  window = ml_window_show_document (self, document);
  if (is_import)
    ml_workspace_notify (window->workspace, _ ("Imported from %s. Saving makes a %s map."),
                         _ (source->label), _ (ml_document_get_format (document)->label));
  ml_show_notices (GTK_WIDGET (window), _ ("Notes on This Map"), notices);
  return window;
}

/* The pictures are taken into the map, so that saving writes them beside the user's copy. */
static void
take_pictures (MlMap *map)
{
  MlEdit *edit = ml_edit_begin (map, "");

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (sheet->picture_uri);
      g_autoptr (GBytes) data = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);

      ml_edit_set_picture (edit, sheet->item.id, NULL, data);
    }
  ml_edit_end (edit);
  ml_history_clear (ml_history_for_map (map));
}

MlWindow *
ml_window_open_sample (MlWindow *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (SAMPLE_URI);
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, NULL);

  take_pictures (ml_document_get_map (document));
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
                            .near = document != NULL ? ml_document_get_file (document) : NULL };
  g_auto (GStrv) suffixes = NULL;

  for (const MlFormat *const *format = ml_formats_list (); *format != NULL; format++)
    g_strv_builder_add (builder, (*format)->extension);
  g_strv_builder_add_many (builder, "txt", "jar", NULL);
  suffixes = g_strv_builder_end (builder);
  request.suffixes = (const char *const *) suffixes;
  ml_choose_file (self, &request, on_open_chosen);
}

static void
on_jdip_picture_chosen (GtkWidget *self, GFile *picture)
{
  g_autofree char *stem = ml_file_dup_stem (picture);
  g_autofree char *name = g_filename_display_name (stem);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_jdip_document_new (picture, name, &error);

  if (document != NULL)
    ml_window_show_document (ML_WINDOW (self), document);
  else
    ml_show_error (self, _ ("Could Not Use the Picture"), error);
}

static void
new_jdip (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_choose_picture (self, _ ("Choose the Map Picture"), NULL, on_jdip_picture_chosen);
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

static MlNewDialog *
show_new_dialog (MlWindow *self)
{
  MlNewDialog *dialog = ml_new_dialog_new (GTK_WINDOW (self));

  g_signal_connect_object (dialog, "created", G_CALLBACK (ml_window_show_document), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static void
new_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_new_dialog (self);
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
  MlView *view;

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    if (is_picture (link->data))
      g_ptr_array_add (pictures, link->data);
    else
      ml_window_open (self, link->data);
  if (pictures->len == 0)
    return TRUE;

  view = self->editor != NULL ? ml_editor_get_view (self->editor) : NULL;
  if (view != NULL && ml_map_get_game (ml_view_get_map (view)) == &ml_conquer_game)
    ml_use_pictures (GTK_WIDGET (self->editor), pictures,
                     ML_IS_CANVAS (target) ? ml_canvas_get_sheet (ML_CANVAS (target))
                                           : ml_view_get_active_sheet (view));
  else
    {
      MlNewDialog *dialog = show_new_dialog (self);

      for (guint i = 0; i < pictures->len; i++)
        ml_new_dialog_add_picture (dialog, pictures->pdata[i]);
    }
  return TRUE;
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  MlWindow *self = ML_WINDOW (widget);
  g_autoptr (GFile) target = g_object_ref (file);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;

  if (!ml_document_save (ml_window_get_document (self), target, notices, &error))
    {
      ml_show_error (widget, _ ("Could Not Save the Map"), error);
      return;
    }

  ml_preferences_add_recent_map (target);
  if (notices->len > 0)
    ml_show_notices (widget, _ ("Saved, With Some Tidying"), notices);
  else if (self->closes_after_saving)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* A name typed without an ending gets the format's. The chooser has not asked about that name, nor
 * about the pictures of an import, so a trial finds what they would replace. */
static void
on_save_chosen (GtkWidget *self, GFile *chosen)
{
  MlDocument *document = ml_window_get_document (ML_WINDOW (self));
  const MlFormat *format = ml_document_get_format (document);
  g_autoptr (GFile) file = ml_file_ensure_extension (chosen, format->extension);
  g_autoptr (MlOutput) trial = ml_output_new ();

  if (ml_document_get_file (document) == NULL
      || !g_file_equal (ml_document_get_file (document), file))
    format->write (ml_document_get_map (document), file, trial, NULL, NULL);
  ml_confirm_replacing (self, trial, chosen, file, save_to);
}

static void
ask_where_to_save (MlWindow *self)
{
  MlDocument *document = ml_window_get_document (self);
  g_autoptr (GFile) near = ml_document_dup_nearby_file (document);
  g_autofree char *name =
      g_strdelimit (g_strdup_printf ("%s.%s", ml_document_get_title (document),
                                     ml_document_get_format (document)->extension),
                    "/\\", '_');
  MlFileRequest request = { _ ("Save the Map"), GTK_FILE_CHOOSER_ACTION_SAVE, .near = near,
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
  else if (ml_document_has_changed_on_disk (document))
    ask_before_overwriting (self);
  else
    save_to (GTK_WIDGET (self), ml_document_get_file (document));
}

static void
start_saving (MlWindow *self, gboolean ask_where, gboolean then_close)
{
  void (*proceed) (MlWindow * self) = ask_where ? ask_where_to_save : save_in_place;

  self->closes_after_saving = then_close;
  ml_window_commit_typing (self);
  if (ml_workspace_has_loose_text (self->workspace))
    ml_window_ask_about_loose_text (self, proceed);
  else
    proceed (self);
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
ml_window_add_file_actions (MlWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", new_map },
    { "new-jdip", new_jdip },
    { "open", open_map },
    { "open-uri", open_uri, "s" },
    { "open-sample", open_sample },
    { "save", save },
    { "save-as", save_as },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
