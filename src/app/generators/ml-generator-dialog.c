#include "config.h"

#include "app/generators/ml-generator-dialog.h"

#include <glib/gi18n.h>

#include "app/core/ml-keys.h"
#include "app/generators/ml-script-chooser.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-source-marks.h"
#include "base/ml-error.h"

#define CONTROL_DELAY 60
#define TYPING_DELAY 300
#define MAX_MESSAGES 50

/* The work for one preview. */
typedef struct
{
  const MlGeneratorClass *generator_class;
  gpointer request;
  MlGeneratorRun run;
  gboolean succeeded; /* if not, the last of the run's notices says why */
} Outcome;

struct _MlGeneratorDialog
{
  AdwWindow parent_instance;

  GtkButton *accept_button;
  MlScriptChooser *chooser;
  GtkStack *pages;
  AdwBin *controls;
  GtkSourceView *script;
  GtkPicture *preview;
  GtkSpinner *spinner;
  GtkWidget *message_area;
  GtkListBox *messages;
  GtkEditable *seed;
  GtkScrolledWindow *report;

  MlGenerator *generator;
  guint64 parsed_seed;
  guint delay_source;
  MlJob *job;
  gboolean accepts_when_ready;
  GHashTable *shown_warnings; /* the texts of those about a result */
};

G_DEFINE_FINAL_TYPE (MlGeneratorDialog, ml_generator_dialog, ADW_TYPE_WINDOW)

static guint document_made_signal;

static void on_finished (gpointer owner, gpointer data);

static GtkTextBuffer *
get_buffer (MlGeneratorDialog *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->script));
}

static void
generate (gpointer data, MlJob *job)
{
  Outcome *outcome = data;
  g_autoptr (GError) error = NULL;

  outcome->run.job = job;
  outcome->succeeded =
      outcome->generator_class->run_request (outcome->request, &outcome->run, &error);
  if (error != NULL)
    ml_notices_add (outcome->run.notices, ML_LEVEL_ERROR, ml_error_get_file (error),
                    ml_error_get_line (error), "%s", error->message);
}

static void
outcome_free (gpointer data)
{
  Outcome *outcome = data;

  outcome->generator_class->free_request (outcome->request);
  g_free (outcome->run.script);
  g_clear_object (&outcome->run.file);
  g_clear_object (&outcome->run.preview);
  g_ptr_array_unref (outcome->run.notices);
  g_free (outcome);
}

static void
start_preview (gpointer data)
{
  static const MlJobFuncs funcs = { generate, on_finished, outcome_free };
  MlGeneratorDialog *self = data;
  Outcome *outcome = g_new0 (Outcome, 1);

  outcome->generator_class = ML_GENERATOR_GET_CLASS (self->generator);
  outcome->request = outcome->generator_class->new_request (self->generator);
  outcome->run.script = g_strdup (ml_script_chooser_get_text (self->chooser));
  g_set_object (&outcome->run.file, ml_script_chooser_get_file (self->chooser));
  outcome->run.seed = self->parsed_seed;
  outcome->run.notices = ml_notices_new ();
  self->delay_source = 0;
  ml_job_start (&self->job, self, &funcs, outcome);
}

/* Waits @delay milliseconds first, in case more changes follow. */
static void
request_preview (MlGeneratorDialog *self, guint delay)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
  gboolean has_seed =
      g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &self->parsed_seed, NULL);

  if (self->generator == NULL)
    return;

  gtk_spinner_set_spinning (self->spinner, has_seed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generator.accept", has_seed);
  ml_widget_set_css_class (self->seed, "error", !has_seed);

  ml_job_cancel (self->job);
  g_clear_handle_id (&self->delay_source, g_source_remove);
  if (has_seed)
    self->delay_source = g_timeout_add_once (delay, start_preview, self);
}

static void
on_control_changed (MlGeneratorDialog *self)
{
  request_preview (self, CONTROL_DELAY);
}

static void
on_script_changed (MlGeneratorDialog *self)
{
  request_preview (self, TYPING_DELAY);
}

static void
on_script_replaced (MlGeneratorDialog *self)
{
  if (ML_GENERATOR_GET_CLASS (self->generator)->script_replaced != NULL)
    ML_GENERATOR_GET_CLASS (self->generator)->script_replaced (self->generator);
  request_preview (self, 0);
}

static void
roll_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, ml_seed_new ());

  gtk_editable_set_text (ML_GENERATOR_DIALOG (widget)->seed, text);
}

static void
go_to_line (GtkWidget *widget, const char *name, GVariant *line)
{
  MlGeneratorDialog *self = ML_GENERATOR_DIALOG (widget);
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter iter;

  gtk_stack_set_visible_child_name (self->pages, "script");
  gtk_text_buffer_get_iter_at_line (buffer, &iter, (int) g_variant_get_uint32 (line) - 1);
  gtk_text_buffer_place_cursor (buffer, &iter);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self->script), gtk_text_buffer_get_insert (buffer),
                                0.2, FALSE, 0, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->script));
}

static void
accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlGeneratorDialog *self = ML_GENERATOR_DIALOG (widget);
  g_autoptr (MlDocument) document = NULL;
  const Outcome *outcome;

  /* Moving the focus commits a number that is being typed. */
  gtk_widget_grab_focus (GTK_WIDGET (self->accept_button));
  outcome = ml_job_get_result (self->job);
  self->accepts_when_ready = outcome == NULL;
  if (outcome == NULL || !outcome->succeeded)
    return;

  document = outcome->generator_class->accept_request (self->generator, outcome->request);
  if (document != NULL)
    g_signal_emit (self, document_made_signal, 0, document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_message (MlGeneratorDialog *self, const MlNotice *notice)
{
  g_autofree char *text = ml_describe_at (notice->file, notice->line, notice->message);
  gboolean is_in_script = notice->file == NULL && notice->line > 0;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-top", 4, "margin-bottom", 4,
                                 "margin-start", 8, "margin-end", 8, NULL);
  GtkWidget *label = ml_paragraph_new (text, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", is_in_script, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), ml_level_icon_new (notice->level));
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_box_append (self->messages, row);
  if (is_in_script)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", notice->line);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "generator.go-to-line");
      ml_source_marks_add (GTK_SOURCE_BUFFER (get_buffer (self)), notice->line, notice->level,
                           notice->message);
    }
}

/* The worst come first, and among equals those about the result before those about the script. */
static void
show_messages (MlGeneratorDialog *self, const MlNotices *notices)
{
  guint count = 0;

  ml_list_box_clear (self->messages);
  ml_source_marks_clear (GTK_SOURCE_BUFFER (get_buffer (self)));

  for (int rank = 2 * ML_LEVEL_ERROR + 1; rank >= 0; rank--)
    for (guint i = 0; i < notices->len; i++)
      {
        const MlNotice *notice = notices->pdata[i];

        if (2 * (int) notice->level + (notice->line == 0) == rank && count++ < MAX_MESSAGES)
          add_message (self, notice);
      }
  gtk_widget_set_visible (self->message_area, count > 0);
}

static void
show_picture (MlGeneratorDialog *self, MlPicture *picture)
{
  cairo_surface_t *image = ml_picture_get_surface (picture);
  gsize stride = cairo_image_surface_get_stride (image);
  int height = cairo_image_surface_get_height (image);
  g_autoptr (cairo_surface_t) opaque = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (image), height);
  g_autoptr (cairo_t) cr = cairo_create (opaque);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  /* A texture has no format for RGB24, whose spare byte may hold anything. */
  ml_picture_draw (picture, cr);
  cairo_surface_flush (opaque);
  bytes = g_bytes_new (cairo_image_surface_get_data (opaque), stride * height);
  texture = gdk_memory_texture_new (cairo_image_surface_get_width (opaque), height,
                                    GDK_MEMORY_DEFAULT, bytes, stride);
  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
}

/* Returns whether any of them has not been shown before. */
static gboolean
remember_warnings (MlGeneratorDialog *self, const MlNotices *notices)
{
  gboolean has_new = FALSE;

  for (guint i = 0; i < notices->len; i++)
    {
      const MlNotice *notice = notices->pdata[i];

      if (notice->level == ML_LEVEL_WARNING && notice->line == 0)
        has_new |= g_hash_table_add (self->shown_warnings, g_strdup (notice->message));
    }
  return has_new;
}

/* After an error the last good preview stays, dimmed. */
static void
on_finished (gpointer owner, gpointer data)
{
  MlGeneratorDialog *self = owner;
  const Outcome *outcome = data;

  gtk_spinner_stop (self->spinner);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generator.accept", outcome->succeeded);
  gtk_widget_set_opacity (GTK_WIDGET (self->preview), outcome->succeeded ? 1 : 0.25);
  gtk_widget_set_sensitive (GTK_WIDGET (self->report), outcome->succeeded);
  show_messages (self, outcome->run.notices);

  if (outcome->succeeded)
    show_picture (self, outcome->run.preview);
  if (outcome->succeeded && outcome->generator_class->show_request != NULL)
    outcome->generator_class->show_request (self->generator, outcome->request);

  /* If the button was pressed before the preview was ready, new warnings stop it being accepted. */
  if (remember_warnings (self, outcome->run.notices))
    self->accepts_when_ready = FALSE;
  if (self->accepts_when_ready)
    accept (GTK_WIDGET (self), NULL, NULL);
}

static void
ml_generator_dialog_dispose (GObject *object)
{
  MlGeneratorDialog *self = ML_GENERATOR_DIALOG (object);

  if (self->generator != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->generator), self);
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_pointer (&self->shown_warnings, g_hash_table_unref);

  G_OBJECT_CLASS (ml_generator_dialog_parent_class)->dispose (object);
}

static void
ml_generator_dialog_class_init (MlGeneratorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_generator_dialog_dispose;

  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (ML_TYPE_SCRIPT_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-generator-dialog"));
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, accept_button);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, controls);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, script);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, message_area);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, messages);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MlGeneratorDialog, report);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_script_replaced);

  gtk_widget_class_install_action (widget_class, "generator.accept", NULL, accept);
  gtk_widget_class_install_action (widget_class, "generator.roll", NULL, roll_again);
  gtk_widget_class_install_action (widget_class, "generator.go-to-line", "u", go_to_line);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, ML_PRIMARY_MASK, "generator.roll",
                                       NULL);

  document_made_signal = g_signal_new ("document-made", ML_TYPE_GENERATOR_DIALOG, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, ML_TYPE_DOCUMENT);
}

static void
ml_generator_dialog_init (MlGeneratorDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_source_view_set_up (self->script);

  self->shown_warnings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

MlGeneratorDialog *
ml_generator_dialog_open (GtkWidget *parent, MlGenerator *generator)
{
  const MlGeneratorClass *klass = ML_GENERATOR_GET_CLASS (generator);
  MlGeneratorDialog *self = g_object_new (ML_TYPE_GENERATOR_DIALOG, "title", _ (klass->title),
                                          "transient-for", gtk_widget_get_root (parent), NULL);

  self->generator = generator;
  adw_bin_set_child (self->controls, GTK_WIDGET (generator));
  gtk_button_set_label (self->accept_button, _ (klass->accept_label));
  gtk_widget_set_visible (GTK_WIDGET (self->report), klass->create_report != NULL);
  if (klass->create_report != NULL)
    gtk_scrolled_window_set_child (self->report, klass->create_report (generator));

  ml_script_chooser_set_up (self->chooser, klass, get_buffer (self));
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (on_script_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (generator, "changed", G_CALLBACK (on_control_changed), self,
                           G_CONNECT_SWAPPED);
  roll_again (GTK_WIDGET (self), NULL, NULL);

  gtk_window_present (GTK_WINDOW (self));
  return self;
}
