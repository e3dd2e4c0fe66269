#include "config.h"

#include "app/generators/ml-script-chooser.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-dialogs.h"

/* A generator's script, from one opening of its dialog to the next. */
typedef struct
{
  char *text;
  GFile *file;
  guint choice; /* a preset, or the file that follows them */
} KeptScript;

struct _MlScriptChooser
{
  GtkBox parent_instance;

  GtkDropDown *choices;
  GtkStringList *titles;

  const MlGeneratorClass *generator_class;
  GtkTextBuffer *buffer;
  KeptScript *kept;
  guint n_presets;
};

G_DEFINE_FINAL_TYPE (MlScriptChooser, ml_script_chooser, GTK_TYPE_BOX)

static guint replaced_signal;
static GHashTable *kept_scripts; /* by generator class, for as long as the program runs */

static KeptScript *
ensure_kept_script (const MlGeneratorClass *generator_class)
{
  if (kept_scripts == NULL)
    kept_scripts = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (kept_scripts, generator_class))
    {
      KeptScript *kept = g_new0 (KeptScript, 1);

      kept->text = ml_preset_load (&generator_class->presets[0]);
      g_hash_table_insert (kept_scripts, (gpointer) generator_class, kept);
    }
  return g_hash_table_lookup (kept_scripts, generator_class);
}

static void
keep_text (MlScriptChooser *self)
{
  g_free (self->kept->text);
  g_object_get (self->buffer, "text", &self->kept->text, NULL);
}

/* Setting a buffer's text outright would wipe its undo history. */
static void
replace_text (MlScriptChooser *self, const char *text)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  g_signal_emit (self, replaced_signal, 0);
}

static void
on_choice_changed (MlScriptChooser *self)
{
  guint choice = gtk_drop_down_get_selected (self->choices);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (choice == self->kept->choice || choice > self->n_presets)
    return;

  self->kept->choice = choice;
  text = choice < self->n_presets ? ml_preset_load (&self->generator_class->presets[choice])
                                  : ml_script_load (self->kept->file, &error);
  if (text != NULL)
    replace_text (self, text);
  else
    ml_show_error (GTK_WIDGET (self), _ ("Could Not Open the Script"), error);
}

static void
show_choices (MlScriptChooser *self)
{
  g_autofree char *path =
      self->kept->file != NULL ? g_file_get_parse_name (self->kept->file) : NULL;
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;
  guint n_files = g_list_model_get_n_items (G_LIST_MODEL (self->titles)) - self->n_presets;

  g_signal_handlers_block_by_func (self->choices, on_choice_changed, self);
  gtk_string_list_splice (self->titles, self->n_presets, n_files, (const char *[]){ name, NULL });
  gtk_drop_down_set_selected (self->choices, self->kept->choice);
  g_signal_handlers_unblock_by_func (self->choices, on_choice_changed, self);
}

static void
adopt_file (MlScriptChooser *self, GFile *file)
{
  g_set_object (&self->kept->file, file);
  self->kept->choice = self->n_presets;
  show_choices (self);
}

static void
open_file (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = ml_script_load (file, &error);

  if (text == NULL)
    {
      ml_show_error (widget, _ ("Could Not Open the Script"), error);
      return;
    }
  adopt_file (ML_SCRIPT_CHOOSER (widget), file);
  replace_text (ML_SCRIPT_CHOOSER (widget), text);
}

static void
save_file (GtkWidget *widget, GFile *file)
{
  MlScriptChooser *self = ML_SCRIPT_CHOOSER (widget);
  g_autoptr (GBytes) bytes = g_bytes_new (self->kept->text, strlen (self->kept->text));
  g_autoptr (GError) error = NULL;

  if (ml_output_write_file (file, bytes, &error))
    adopt_file (self, file);
  else
    ml_show_error (widget, _ ("Could Not Save the Script"), error);
}

static void
on_open (MlScriptChooser *self)
{
  MlFileRequest request = { _ ("Open a Script"), GTK_FILE_CHOOSER_ACTION_OPEN,
                            _ (self->generator_class->script_kind),
                            (const char *[]){ self->generator_class->script_suffix, NULL },
                            self->kept->file };

  ml_choose_file (GTK_WIDGET (self), &request, open_file);
}

static void
on_save (MlScriptChooser *self)
{
  GFile *file = ml_script_chooser_get_file (self);
  g_autofree char *name =
      file != NULL ? g_strdup (gtk_string_list_get_string (self->titles, self->n_presets))
                   : g_path_get_basename (self->generator_class->presets[self->kept->choice].path);
  MlFileRequest request = { _ ("Save the Script"), GTK_FILE_CHOOSER_ACTION_SAVE,
                            .nearby = self->kept->file, .suggested_name = name };

  ml_choose_file (GTK_WIDGET (self), &request, save_file);
}

static void
ml_script_chooser_class_init (MlScriptChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-script-chooser"));
  gtk_widget_class_bind_template_child (widget_class, MlScriptChooser, choices);
  gtk_widget_class_bind_template_child (widget_class, MlScriptChooser, titles);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_save);

  replaced_signal = g_signal_new ("replaced", ML_TYPE_SCRIPT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_script_chooser_init (MlScriptChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_set_accessible_name (self->choices, _ ("Preset"));
}

void
ml_script_chooser_set_up (MlScriptChooser *self,
                          const MlGeneratorClass *generator_class,
                          GtkTextBuffer *buffer)
{
  self->generator_class = generator_class;
  self->buffer = buffer;
  self->kept = ensure_kept_script (generator_class);
  for (; generator_class->presets[self->n_presets].id != NULL; self->n_presets++)
    gtk_string_list_append (self->titles, _ (generator_class->presets[self->n_presets].title));

  gtk_text_buffer_set_text (buffer, self->kept->text, -1);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (keep_text), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->choices, "notify::selected", G_CALLBACK (on_choice_changed), self,
                           G_CONNECT_SWAPPED);
  show_choices (self);
}

const char *
ml_script_chooser_get_text (MlScriptChooser *self)
{
  return self->kept->text;
}

GFile *
ml_script_chooser_get_file (MlScriptChooser *self)
{
  return self->kept->choice == self->n_presets ? self->kept->file : NULL;
}
