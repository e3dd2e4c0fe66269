#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "base/ml-text.h"
#include "games/jdip/files/ml-graphic-edits.h"
#include "games/jdip/files/ml-new-members.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

struct _MlGraphicRow
{
  MlPluginPanel parent_instance;

  GtkCheckButton *is_used;
  MlField *title;
  MlField *description;
  GtkImage *thumbnail;
  GtkMenuButton *thumbnail_button;
  GBytes *shown_thumbnail;
};

G_DEFINE_FINAL_TYPE (MlGraphicRow, ml_graphic_row, ML_TYPE_PLUGIN_PANEL)

static void
on_toggled (MlGraphicRow *self)
{
  gboolean is_used = gtk_check_button_get_active (self->is_used);
  g_autoptr (MlEdit) edit =
      ml_plugin_panel_begin_edit (self, is_used ? _ ("Add Map Graphic") : _ ("Remove Map Graphic"));

  if (edit != NULL)
    ml_edit_set_graphic_used (edit, ml_plugin_panel_get_variant (self)->item.id,
                              ml_panel_get_subject_id (self), is_used);
  ml_edit_commit (edit);
}

static void
on_title_committed (MlGraphicRow *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Rename Map Graphic"));
  g_autofree char *title = ml_text_clean_name (ml_field_get_text (self->title));

  if (edit != NULL && *title != '\0')
    ml_edit_set_graphic_title (edit, ml_panel_get_subject_id (self), title);
  ml_edit_commit (edit);
}

static void
on_description_committed (MlGraphicRow *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Edit Description"));
  g_autofree char *text = ml_text_clean_name (ml_field_get_text (self->description));

  if (edit != NULL)
    ml_jdip_set_string (
        &((MlGraphic *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->description, text);
  ml_edit_commit (edit);
}

static void
on_thumbnail_chosen (GtkWidget *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = ml_picture_new_from_file (file, &error);
  g_autoptr (MlEdit) edit =
      picture != NULL ? ml_plugin_panel_begin_edit (self, _ ("Set Thumbnail")) : NULL;

  if (edit != NULL)
    ml_edit_set_graphic_thumbnail (edit, ml_panel_get_subject_id (self), picture);
  ml_edit_commit (edit);
  if (picture == NULL)
    ml_show_error (self, _ ("Could Not Use the Picture"), error);
}

static void
choose_thumbnail (GtkWidget *self, const char *action, GVariant *parameter)
{
  ml_choose_picture (
      self, _ ("Choose the Thumbnail"),
      ml_document_get_file (ml_workspace_get_document (ml_panel_get_workspace (self))),
      on_thumbnail_chosen);
}

static void
draw_thumbnail (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Thumbnail"));

  if (edit != NULL && !ml_edit_draw_graphic_thumbnail (edit, ml_panel_get_subject_id (self)))
    ml_workspace_notify (ml_panel_get_workspace (self), _ ("No variant shows this graphic"));
  ml_edit_commit (edit);
}

/* Through the library's decoders, which hold a file to the limits. */
static GdkTexture *
make_texture (GBytes *thumbnail)
{
  g_autoptr (MlPicture) picture =
      thumbnail != NULL ? ml_picture_new_from_bytes (thumbnail, NULL) : NULL;
  g_autoptr (GBytes) png = picture != NULL ? ml_new_members_make_thumbnail (picture) : NULL;

  return png != NULL ? gdk_texture_new_from_bytes (png, NULL) : NULL;
}

static void
show_thumbnail (MlGraphicRow *self, GBytes *thumbnail)
{
  g_autoptr (GdkTexture) texture = NULL;

  if (thumbnail == self->shown_thumbnail)
    return;

  g_bytes_unref (self->shown_thumbnail);
  self->shown_thumbnail = thumbnail != NULL ? g_bytes_ref (thumbnail) : NULL;
  texture = make_texture (thumbnail);
  if (texture != NULL)
    gtk_image_set_from_paintable (self->thumbnail, GDK_PAINTABLE (texture));
  else
    gtk_image_set_from_icon_name (self->thumbnail, "image-missing");
}

/* A file may spread it over several lines. */
static char *
join_lines (const char *text)
{
  g_auto (GStrv) words = ml_jdip_split (text, " \t\r\n");

  return g_strjoinv (" ", words);
}

static void
ml_graphic_row_refresh (MlPluginPanel *panel)
{
  MlGraphicRow *self = ML_GRAPHIC_ROW (panel);
  const MlGraphic *graphic = ml_panel_get_subject (self);
  g_autofree char *use_name = NULL;
  g_autofree char *thumbnail_name = NULL;
  g_autofree char *description = NULL;

  if (graphic == NULL)
    return;

  use_name = g_strdup_printf (_ ("Draw This Variant on “%s”"), ml_graphic_get_title (graphic));
  thumbnail_name = g_strdup_printf (_ ("Thumbnail of “%s”"), ml_graphic_get_title (graphic));
  description = join_lines (graphic->description);
  gtk_check_button_set_active (
      self->is_used,
      ml_mentions_find (ml_plugin_panel_get_variant (self)->graphics, graphic->item.id) != NULL);
  ml_widget_set_tooltip_and_name (self->is_used, use_name);
  ml_widget_set_accessible_name (self->thumbnail_button, thumbnail_name);
  ml_widget_set_tooltip_and_name (gtk_widget_get_first_child (GTK_WIDGET (self->thumbnail_button)),
                                  thumbnail_name);
  ml_field_set_text (self->title, graphic->title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), graphic->uri);
  ml_field_set_text (self->description, description);
  show_thumbnail (self, ml_graphic_get_thumbnail (ml_panel_get_map (self), graphic));
}

static void
ml_graphic_row_finalize (GObject *object)
{
  g_bytes_unref (ML_GRAPHIC_ROW (object)->shown_thumbnail);

  G_OBJECT_CLASS (ml_graphic_row_parent_class)->finalize (object);
}

static void
ml_graphic_row_class_init (MlGraphicRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_graphic_row_finalize;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_GRAPHIC) | ML_MASK (ML_KIND_VARIANT);
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_graphic_row_refresh;

  gtk_widget_class_install_action (widget_class, "graphic.choose-thumbnail", NULL,
                                   choose_thumbnail);
  gtk_widget_class_install_action (widget_class, "graphic.draw-thumbnail", NULL, draw_thumbnail);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-graphic-row"));
  gtk_widget_class_bind_template_child (widget_class, MlGraphicRow, is_used);
  gtk_widget_class_bind_template_child (widget_class, MlGraphicRow, title);
  gtk_widget_class_bind_template_child (widget_class, MlGraphicRow, description);
  gtk_widget_class_bind_template_child (widget_class, MlGraphicRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MlGraphicRow, thumbnail_button);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_title_committed);
  gtk_widget_class_bind_template_callback (widget_class, on_description_committed);
}

static void
ml_graphic_row_init (MlGraphicRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
