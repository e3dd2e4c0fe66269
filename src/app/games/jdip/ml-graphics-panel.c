#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "games/jdip/files/ml-graphic-edits.h"
#include "games/jdip/model/ml-variant-edits.h"

struct _MlGraphicsPanel
{
  MlPluginPanel parent_instance;

  GtkBox *box;
  MlChoice *first;
};

G_DEFINE_FINAL_TYPE (MlGraphicsPanel, ml_graphics_panel, ML_TYPE_PLUGIN_PANEL)

static void
on_picture_chosen (GtkWidget *self, GFile *picture)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Add Map Graphic"));
  MlId sheet =
      ml_edit_add_graphic (edit, ml_plugin_panel_get_variant (self)->item.id, picture, &error);

  ml_edit_commit (edit);
  if (sheet != 0)
    ml_view_show_sheets (ml_panel_get_view (self), sheet, 0);
  else
    ml_show_error (self, _ ("Could Not Use the Picture"), error);
}

static void
choose_picture (MlGraphicsPanel *self)
{
  ml_choose_picture (
      GTK_WIDGET (self), _ ("Choose the Map Picture"),
      ml_document_get_file (ml_workspace_get_document (ml_panel_get_workspace (self))),
      on_picture_chosen);
}

static void
on_first_chosen (MlGraphicsPanel *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Default Graphic"));

  if (edit != NULL)
    ml_edit_set_default_graphic (edit, ml_panel_get_subject_id (self),
                                 ml_choice_get_value (self->first));
  ml_edit_commit (edit);
}

/* jDip takes the first that is marked as the default, or else the first. */
static void
show_first (MlGraphicsPanel *self)
{
  const MlVariant *variant = ml_panel_get_subject (self);
  const MlGraphicUse *first = NULL;

  ml_choice_begin (self->first);
  ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
    if (use->graphic.ref.id != 0)
      {
        ml_choice_add (self->first,
                       ml_graphic_get_title (
                           ml_map_get_graphic (ml_panel_get_map (self), use->graphic.ref.id)),
                       use->graphic.ref.id);
        if (first == NULL || (use->is_default && !first->is_default))
          first = use;
      }
  ml_choice_end (self->first, first != NULL ? first->graphic.ref.id : 0, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->first), variant->graphics->len > 1);
}

static void
ml_graphics_panel_refresh (MlPluginPanel *panel)
{
  MlGraphicsPanel *self = ML_GRAPHICS_PANEL (panel);
  MlMap *map = ml_panel_get_map (self);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->box));

  ML_FOR_EACH_ITEM (MlItem, graphic, map, ML_KIND_GRAPHIC)
    {
      if (row == NULL)
        gtk_box_append (self->box, row = g_object_new (ML_TYPE_GRAPHIC_ROW, NULL));
      gtk_widget_set_visible (row, TRUE);
      ml_panel_set_subject (row, graphic->id);
      row = gtk_widget_get_next_sibling (row);
    }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
  show_first (self);
}

static void
ml_graphics_panel_class_init (MlGraphicsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_variant_class;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_graphics_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-graphics-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlGraphicsPanel, box);
  gtk_widget_class_bind_template_child (widget_class, MlGraphicsPanel, first);
  gtk_widget_class_bind_template_callback (widget_class, choose_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_first_chosen);
}

static void
ml_graphics_panel_init (MlGraphicsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
