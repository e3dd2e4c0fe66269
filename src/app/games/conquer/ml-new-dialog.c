#include "config.h"

#include "app/games/conquer/ml-new-dialog.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-picture-choice.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-dialogs.h"
#include "base/ml-files.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "games/conquer/files/ml-conquer-pictures.h"
#include "imaging/ml-picture.h"
#include "io/ml-document.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"

struct _MlNewDialog
{
  AdwWindow parent_instance;

  AdwActionRow *small_row;
  AdwActionRow *large_row;
  GtkWidget *create_button;
  GFile *files[2]; /* by MlSheetSize */
};

G_DEFINE_FINAL_TYPE (MlNewDialog, ml_new_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static void
set_file (MlNewDialog *self, MlSheetSize which, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *subtitle = NULL;
  MlSize size;

  if (!ml_measure_chosen_picture (GTK_WIDGET (self), file, &size))
    return;

  subtitle = g_markup_printf_escaped ("%s, %.0f × %.0f", name, size.width, size.height);
  adw_action_row_set_subtitle (which == ML_SHEET_SMALL ? self->small_row : self->large_row,
                               subtitle);
  g_set_object (&self->files[which], file);
  gtk_widget_grab_focus (self->create_button);
}

/* The file that the map of a picture would be saved in. */
static GFile *
guess_map_file (GFile *picture)
{
  g_autofree char *name = g_file_get_basename (picture);
  g_autoptr (GFile) folder = g_file_get_parent (picture);
  g_autofree char *stem = NULL;
  g_autofree char *map_name = NULL;

  if (!ml_conquer_parse_picture_name (name, &stem, NULL))
    return ml_file_with_suffix (picture, ".xml");

  map_name = g_strconcat (stem, ".xml", NULL);
  return g_file_get_child (folder, map_name);
}

/* Name.L.png brings Name.S.png with it, and the other way round. */
static void
take (MlNewDialog *self, MlSheetSize which, GFile *file)
{
  g_autoptr (GFile) map_file = guess_map_file (file);
  g_autoptr (GFile) other = ml_conquer_find_picture (map_file, !which);

  set_file (self, which, file);
  if (other != NULL && self->files[!which] == NULL && !ml_file_is_same (other, file))
    set_file (self, !which, other);
}

void
ml_new_dialog_add_picture (MlNewDialog *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  MlSheetSize which;
  MlSize size;

  if (!ml_conquer_parse_picture_name (name, NULL, &which))
    {
      if (!ml_measure_chosen_picture (GTK_WIDGET (self), file, &size))
        return;
      which = size.width > ml_conquer_get_size_limit (ML_SHEET_SMALL, FALSE).width ? ML_SHEET_LARGE
                                                                                   : ML_SHEET_SMALL;
      if (self->files[which] != NULL)
        which = !which;
    }
  take (self, which, file);
}

static void
on_small_chosen (GtkWidget *self, GFile *file)
{
  take (ML_NEW_DIALOG (self), ML_SHEET_SMALL, file);
}

static void
on_large_chosen (GtkWidget *self, GFile *file)
{
  take (ML_NEW_DIALOG (self), ML_SHEET_LARGE, file);
}

static void
choose_small (MlNewDialog *self)
{
  ml_choose_picture (GTK_WIDGET (self), _ ("Choose the Small Picture"), self->files[ML_SHEET_LARGE],
                     on_small_chosen);
}

static void
choose_large (MlNewDialog *self)
{
  ml_choose_picture (GTK_WIDGET (self), _ ("Choose the Large Picture"), self->files[ML_SHEET_SMALL],
                     on_large_chosen);
}

static gboolean
on_drop (MlNewDialog *self, const GValue *value)
{
  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    ml_new_dialog_add_picture (self, link->data);
  return TRUE;
}

static MlMap *
create_map (MlNewDialog *self)
{
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  for (MlSheetSize which = ML_SHEET_SMALL; which <= ML_SHEET_LARGE; which++)
    {
      g_autofree char *uri =
          self->files[which] != NULL ? g_file_get_uri (self->files[which]) : NULL;

      ml_edit_set_picture (edit, ml_conquer_get_sheet (map, which), uri, NULL);
    }
  ml_edit_commit (edit);
  ml_history_clear (ml_history_for_map (map));
  return map;
}

static void
create (MlNewDialog *self)
{
  GFile *picture = self->files[ML_SHEET_LARGE] != NULL ? self->files[ML_SHEET_LARGE]
                                                       : self->files[ML_SHEET_SMALL];
  g_autoptr (GFile) map_file = picture != NULL ? guess_map_file (picture) : NULL;
  g_autofree char *stem = map_file != NULL ? ml_file_dup_stem (map_file) : NULL;
  g_autofree char *title = stem != NULL ? g_filename_display_name (stem) : NULL;
  g_autoptr (MlMap) map = create_map (self);
  g_autoptr (MlDocument) document = ml_document_new (map, &ml_conquer_format, title);

  g_signal_emit (self, created_signal, 0, document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ml_new_dialog_finalize (GObject *object)
{
  MlNewDialog *self = ML_NEW_DIALOG (object);

  g_clear_object (&self->files[ML_SHEET_SMALL]);
  g_clear_object (&self->files[ML_SHEET_LARGE]);

  G_OBJECT_CLASS (ml_new_dialog_parent_class)->finalize (object);
}

static void
ml_new_dialog_class_init (MlNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_new_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-new-dialog"));
  gtk_widget_class_bind_template_child (widget_class, MlNewDialog, small_row);
  gtk_widget_class_bind_template_child (widget_class, MlNewDialog, large_row);
  gtk_widget_class_bind_template_child (widget_class, MlNewDialog, create_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_small);
  gtk_widget_class_bind_template_callback (widget_class, choose_large);
  gtk_widget_class_bind_template_callback (widget_class, create);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  created_signal = g_signal_new ("created", ML_TYPE_NEW_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, ML_TYPE_DOCUMENT);
}

static void
ml_new_dialog_init (MlNewDialog *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  gtk_widget_grab_focus (GTK_WIDGET (self->large_row));
}

MlNewDialog *
ml_new_dialog_new (GtkWindow *parent)
{
  return g_object_new (ML_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
}
