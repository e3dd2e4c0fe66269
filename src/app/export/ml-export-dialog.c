#include "config.h"

#include "app/export/ml-export-dialog.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/export/ml-replacing.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-field.h"
#include "app/widgets/ml-source-marks.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "io/ml-convert.h"

typedef struct
{
  MlMap *map;
  const MlFormat *format;
  GFile *file;
  GFile *chosen; /* as typed; NULL for a trial, which only finds the losses */
  MlNotices *losses;
  MlOutput *output;
  GError *error;
} Conversion;

/* Shows what each game would lose of the map, and then writes it for one of them. */
#define ML_TYPE_EXPORT_DIALOG (ml_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MlExportDialog, ml_export_dialog, ML, EXPORT_DIALOG, AdwWindow)

struct _MlExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkBox *games;
  GtkStack *stack;
  GtkLabel *summary;
  GtkListBox *losses;
  GtkLabel *files;

  MlWorkspace *workspace;
  const MlFormat *format;
  MlJob *job;
};

G_DEFINE_FINAL_TYPE (MlExportDialog, ml_export_dialog, ADW_TYPE_WINDOW)

static void
conversion_free (gpointer data)
{
  Conversion *conversion = data;

  g_object_unref (conversion->map);
  g_object_unref (conversion->file);
  g_clear_object (&conversion->chosen);
  g_ptr_array_unref (conversion->losses);
  g_clear_pointer (&conversion->output, ml_output_free);
  g_clear_error (&conversion->error);
  g_free (conversion);
}

static void
convert (gpointer data, MlJob *job)
{
  Conversion *conversion = data;

  conversion->output = ml_convert (conversion->map, conversion->format, conversion->file,
                                   conversion->losses, job, &conversion->error);
}

static void
add_row (MlExportDialog *self, MlLevel level, const char *text)
{
  static const char *const names[] = { [ML_LEVEL_NOTE] = N_ ("Note"),
                                       [ML_LEVEL_WARNING] = N_ ("Warning"),
                                       [ML_LEVEL_ERROR] = N_ ("Error") };
  GtkWidget *icon = ml_level_icon_new (level);
  GtkWidget *label = ml_paragraph_new (text, NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, "margin-bottom", 6,
                                 "margin-start", 12, "margin-end", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  ml_widget_set_accessible_name (icon, _ (names[level]));
  ml_widget_set_accessible_name (row, text);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_box_append (self->losses, row);
}

static void
list_losses (MlExportDialog *self, const Conversion *conversion)
{
  ml_list_box_clear (self->losses);
  if (conversion->error != NULL)
    add_row (self, ML_LEVEL_ERROR, conversion->error->message);
  for (int level = ML_LEVEL_ERROR; level >= ML_LEVEL_NOTE; level--)
    for (guint i = 0; i < conversion->losses->len; i++)
      {
        const MlNotice *loss = g_ptr_array_index (conversion->losses, i);
        g_autofree char *text = ml_describe_at (loss->file, loss->line, loss->message);

        if ((int) loss->level == level)
          add_row (self, loss->level, text);
      }
  gtk_widget_set_visible (GTK_WIDGET (self->losses),
                          conversion->error != NULL || conversion->losses->len > 0);
}

static char *
describe_losses (const Conversion *conversion)
{
  gboolean loses = FALSE;

  for (guint i = 0; i < conversion->losses->len; i++)
    loses |= ((MlNotice *) g_ptr_array_index (conversion->losses, i))->level > ML_LEVEL_NOTE;

  if (conversion->error != NULL)
    return g_strdup_printf (_ ("This map cannot be exported to %s"), _ (conversion->format->label));
  return g_strdup_printf (loses ? _ ("%s cannot hold all of this map")
                                : _ ("%s can hold all of this map’s rules"),
                          _ (conversion->format->label));
}

static char *
describe_files (MlOutput *output)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; output != NULL && i < ml_output_count (output); i++)
    if (ml_output_get_content (output, i) != NULL)
      {
        g_autofree char *name = ml_file_dup_display_name (ml_output_get_file (output, i));

        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
      }
  return output != NULL
             ? g_strdup_printf (_ ("Writes %s. The open map stays as it is."), names->str)
             : NULL;
}

static void
show_outcome (MlExportDialog *self, const Conversion *conversion)
{
  g_autofree char *summary = describe_losses (conversion);
  g_autofree char *files = describe_files (conversion->output);

  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->files, files);
  list_losses (self, conversion);
  gtk_stack_set_visible_child_name (self->stack, "outcome");
  gtk_widget_set_sensitive (self->export_button, conversion->output != NULL);
}

static void
write_files (GtkWidget *widget, GFile *file)
{
  MlExportDialog *self = ML_EXPORT_DIALOG (widget);
  const Conversion *conversion = ml_job_get_result (self->job);
  g_autofree char *name = ml_file_dup_display_name (file);
  g_autoptr (GError) error = NULL;

  if (!ml_output_commit (conversion->output, &error))
    {
      ml_show_error (widget, _ ("Could Not Export the Map"), error);
      return;
    }

  ml_workspace_notify (self->workspace, _ ("Exported “%s” for %s"), name,
                       _ (conversion->format->label));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_converted (gpointer owner, gpointer data)
{
  MlExportDialog *self = owner;
  const Conversion *conversion = data;

  show_outcome (self, conversion);
  if (conversion->chosen != NULL && conversion->output != NULL)
    ml_confirm_replacing (GTK_WIDGET (self), ml_workspace_get_document (self->workspace),
                          conversion->format, conversion->output, conversion->chosen,
                          conversion->file, write_files);
}

/* Encoding the pictures takes long enough to be felt. */
static void
start_conversion (MlExportDialog *self, GFile *file, GFile *chosen)
{
  static const MlJobFuncs funcs = { convert, on_converted, conversion_free };
  Conversion *conversion = g_new (Conversion, 1);

  *conversion = (Conversion){ ml_workspace_snapshot_for_export (self->workspace), self->format,
                              g_object_ref (file), chosen != NULL ? g_object_ref (chosen) : NULL,
                              ml_notices_new () };
  gtk_stack_set_visible_child_name (self->stack, "busy");
  gtk_widget_set_sensitive (self->export_button, FALSE);

  ml_job_start (&self->job, self, &funcs, conversion);
}

/* Where two games share an extension, the title alone would name the open map's own file. */
static char *
suggest_name (MlExportDialog *self)
{
  MlDocument *document = ml_workspace_get_document (self->workspace);
  const char *title = ml_document_get_title (document);
  const char *extension = self->format->extension;
  char *name = g_str_equal (extension, ml_document_get_format (document)->extension)
                   ? g_strdup_printf ("%s-%s.%s", title, self->format->id, extension)
                   : g_strdup_printf ("%s.%s", title, extension);

  return name;
}

static void
on_game_toggled (MlExportDialog *self, GtkToggleButton *button)
{
  g_autofree char *name = NULL;
  g_autoptr (GFile) file = NULL;

  if (!gtk_toggle_button_get_active (button))
    return;

  self->format = g_object_get_data (G_OBJECT (button), "format");
  name = suggest_name (self);
  /* Only the names matter in a trial, so its folder is one that has none of them. */
  file = g_file_new_build_filename (g_get_user_cache_dir (), APPLICATION_ID, "trial", name, NULL);
  start_conversion (self, file, NULL);
}

static void
on_file_chosen (GtkWidget *widget, GFile *chosen)
{
  MlExportDialog *self = ML_EXPORT_DIALOG (widget);
  g_autoptr (GFile) file = ml_file_ensure_extension (chosen, self->format->extension);

  start_conversion (self, file, chosen);
}

static void
choose_file (MlExportDialog *self)
{
  g_autofree char *name = suggest_name (self);
  g_autoptr (GFile) nearby =
      ml_document_dup_nearby_file (ml_workspace_get_document (self->workspace));
  MlFileRequest request = { _ ("Export the Map"), GTK_FILE_CHOOSER_ACTION_SAVE, .nearby = nearby,
                            .suggested_name = name };

  ml_choose_file (GTK_WIDGET (self), &request, on_file_chosen);
}

static void
add_games (MlExportDialog *self)
{
  g_autoptr (GPtrArray) targets = ml_convert_list_targets (
      ml_document_get_format (ml_workspace_get_document (self->workspace)));
  GtkWidget *first = NULL;

  for (guint i = 0; i < targets->len; i++)
    {
      const MlFormat *format = g_ptr_array_index (targets, i);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (format->label), "group", first, NULL);

      g_object_set_data (G_OBJECT (button), "format", (gpointer) format);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_game_toggled), self);
      gtk_box_append (self->games, button);
      first = first != NULL ? first : button;
    }
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (first), TRUE);
  gtk_widget_grab_focus (first);
}

static void
ml_export_dialog_dispose (GObject *object)
{
  g_clear_object (&ML_EXPORT_DIALOG (object)->workspace);

  G_OBJECT_CLASS (ml_export_dialog_parent_class)->dispose (object);
}

static void
ml_export_dialog_class_init (MlExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_export_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-export-dialog"));
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, games);
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, losses);
  gtk_widget_class_bind_template_child (widget_class, MlExportDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ml_export_dialog_init (MlExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (editor));
  MlExportDialog *self;

  ml_field_commit_focused (window);
  ml_canvas_commit_focused (window);
  self = g_object_new (ML_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  self->workspace = g_object_ref (ml_editor_get_workspace (editor));
  add_games (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
ml_export_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "export-game", show_dialog } };
  MlDocument *document = ml_workspace_get_document (ml_editor_get_workspace (editor));
  g_autoptr (GPtrArray) targets = ml_convert_list_targets (ml_document_get_format (document));

  if (targets->len == 0)
    return;

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("_Export to Another Game…"), "win.export-game");
}
