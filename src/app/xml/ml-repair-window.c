#include "config.h"

#include "app/xml/ml-repair-window.h"

#include <glib/gi18n.h>

#include "app/core/ml-autosaver.h"
#include "app/core/ml-keys.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-dialogs.h"
#include "app/widgets/ml-encoding-dialog.h"
#include "app/xml/ml-xml-editor.h"
#include "base/ml-files.h"

struct _MlRepairWindow
{
  AdwApplicationWindow parent_instance;

  MlRepair *repair;
  MlAutosaver *autosaver;
  gboolean has_typing; /* that closing would lose */

  AdwWindowTitle *title;
  GtkLabel *advice;
  MlXmlEditor *editor;
};

G_DEFINE_FINAL_TYPE (MlRepairWindow, ml_repair_window, ADW_TYPE_APPLICATION_WINDOW)

static guint repaired_signal, reopen_signal;

/* Returns NULL after marking the syntax error. */
static MlDocument *
read_text (MlRepairWindow *self)
{
  g_autofree char *text = ml_xml_editor_dup_text (self->editor);
  g_autoptr (GError) error = NULL;
  MlDocument *document = ml_repair_try (self->repair, text, NULL, &error);

  if (document != NULL)
    ml_xml_editor_mark_problems (self->editor, NULL);
  else
    ml_xml_editor_mark_error (self->editor, error);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mend.open", document != NULL);
  gtk_label_set_text (
      self->advice,
      document != NULL
          ? _ ("Repaired. Open it as a map to go on; the file changes only when you save.")
          : _ ("A syntax error keeps this file from opening as a map. Repair the marked line."));
  return document;
}

static void
try_text (MlRepairWindow *self)
{
  MlDocument *document = read_text (self);

  g_clear_object (&document);
}

static void
on_typed (MlRepairWindow *self)
{
  self->has_typing = TRUE;
  ml_autosaver_queue (self->autosaver);
}

static MlAutosave *
take_autosave (gpointer data)
{
  MlRepairWindow *self = data;
  MlAutosave *autosave = ml_autosave_new (&self->repair->provenance, NULL);

  autosave->typed_text = ml_xml_editor_dup_text (self->editor);
  return autosave;
}

static void
open_as_map (GtkWidget *widget, const char *action, GVariant *unused)
{
  MlRepairWindow *self = ML_REPAIR_WINDOW (widget);
  g_autoptr (MlDocument) document = read_text (self);

  if (document == NULL)
    return;
  g_signal_emit (self, repaired_signal, 0, document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_encoding_chosen (GtkWidget *widget, const char *encoding)
{
  g_signal_emit (widget, reopen_signal, 0, ml_repair_window_get_file (ML_REPAIR_WINDOW (widget)),
                 encoding);
  gtk_window_destroy (GTK_WINDOW (widget));
}

static void
choose_encoding (GtkWidget *widget, const char *action, GVariant *unused)
{
  MlRepairWindow *self = ML_REPAIR_WINDOW (widget);

  ml_choose_encoding (widget, ml_repair_window_get_file (self),
                      self->has_typing
                          ? _ ("Reading the file again discards what you have typed here.")
                          : _ ("The file is read again, with the encoding that you choose."),
                      on_encoding_chosen);
}

static void
save_text (GtkWindow *window)
{
  MlRepairWindow *self = ML_REPAIR_WINDOW (window);
  g_autofree char *text = ml_xml_editor_dup_text (self->editor);
  g_autoptr (GError) error = NULL;

  if (ml_repair_save (self->repair, text, &error))
    gtk_window_destroy (window);
  else
    ml_show_error (GTK_WIDGET (self), _ ("Could Not Save"), error);
}

static gboolean
ml_repair_window_close_request (GtkWindow *window)
{
  MlRepairWindow *self = ML_REPAIR_WINDOW (window);
  gboolean has_changed = ml_provenance_has_changed (&self->repair->provenance);
  const char *body = _ ("The text can be saved as it stands, and repaired later.");
  AdwMessageDialog *dialog;

  if (!self->has_typing)
    return GTK_WINDOW_CLASS (ml_repair_window_parent_class)->close_request (window);

  if (has_changed)
    body = _ ("Another program has changed the file meanwhile. Overwriting loses those changes.");
  else if (self->repair->encoding.was_wrong)
    body = _ ("The file’s encoding is in doubt. Saving rewrites the text as you see it now.");

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Save Your Typing?"), body));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", has_changed ? _ ("_Overwrite") : _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (
      dialog, "save", has_changed ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (gtk_window_destroy), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save_text), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}

static void
ml_repair_window_dispose (GObject *object)
{
  MlRepairWindow *self = ML_REPAIR_WINDOW (object);

  if (self->autosaver != NULL)
    ml_autosaver_discard (self->autosaver);
  g_clear_object (&self->autosaver);

  G_OBJECT_CLASS (ml_repair_window_parent_class)->dispose (object);
}

static void
ml_repair_window_finalize (GObject *object)
{
  g_clear_pointer (&ML_REPAIR_WINDOW (object)->repair, ml_repair_free);

  G_OBJECT_CLASS (ml_repair_window_parent_class)->finalize (object);
}

static void
ml_repair_window_class_init (MlRepairWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_repair_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = ml_repair_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = ml_repair_window_close_request;

  repaired_signal = g_signal_new ("repaired", ML_TYPE_REPAIR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, ML_TYPE_DOCUMENT);
  reopen_signal = g_signal_new ("reopen", ML_TYPE_REPAIR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_STRING);

  g_type_ensure (ML_TYPE_XML_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-repair-window"));
  gtk_widget_class_bind_template_child (widget_class, MlRepairWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MlRepairWindow, advice);
  gtk_widget_class_bind_template_child (widget_class, MlRepairWindow, editor);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, try_text);
  gtk_widget_class_install_action (widget_class, "mend.open", NULL, open_as_map);
  gtk_widget_class_install_action (widget_class, "mend.choose-encoding", NULL, choose_encoding);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, ML_PRIMARY_MASK, "window.close",
                                       NULL);
}

static void
ml_repair_window_init (MlRepairWindow *self)
{
  self->autosaver = ml_autosaver_new (take_autosave, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

MlRepairWindow *
ml_repair_window_new (GtkApplication *application, MlRepair *repair)
{
  MlRepairWindow *self = g_object_new (ML_TYPE_REPAIR_WINDOW, "application", application, NULL);
  g_autofree char *name = ml_file_dup_display_name (repair->provenance.file);

  self->repair = repair;
  gtk_window_set_title (GTK_WINDOW (self), name);
  adw_window_title_set_title (self->title, name);
  ml_xml_editor_set_text (self->editor, repair->text);
  try_text (self);
  ml_xml_editor_go_to_error (self->editor);
  return self;
}

GFile *
ml_repair_window_get_file (MlRepairWindow *self)
{
  return self->repair->provenance.file;
}

void
ml_repair_window_adopt_autosave (MlRepairWindow *self, GFile *folder)
{
  self->has_typing = TRUE;
  ml_autosaver_adopt (self->autosaver, folder);
}

void
ml_repair_window_write_autosave (MlRepairWindow *self)
{
  ml_autosaver_flush (self->autosaver);
}
