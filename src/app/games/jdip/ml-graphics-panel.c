#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "base/ml-text.h"
#include "games/jdip/files/ml-graphic-edits.h"
#include "games/jdip/model/ml-variant-edits.h"

typedef struct
{
  MlId graphic;
  GtkCheckButton *is_used;
  MlField *title;
} Row;

struct _MlGraphicsPanel
{
  MlPluginPanel parent_instance;

  GtkBox *box;
  MlChoice *first;
  GArray *rows; /* Row */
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

/* The row of @control, unless its graphic has just left the map. */
static const Row *
find_row (MlGraphicsPanel *self, gpointer control)
{
  ML_FOR_EACH (const Row, row, self->rows)
    if (control == row->is_used || control == row->title)
      return ml_map_get_graphic (ml_panel_get_map (self), row->graphic) != NULL ? row : NULL;
  return NULL;
}

static void
on_toggled (MlGraphicsPanel *self, GtkCheckButton *button)
{
  gboolean is_used = gtk_check_button_get_active (button);
  g_autoptr (MlEdit) edit =
      ml_plugin_panel_begin_edit (self, is_used ? _ ("Add Map Graphic") : _ ("Remove Map Graphic"));
  const Row *row = find_row (self, button);

  if (edit != NULL && row != NULL)
    ml_edit_set_graphic_used (edit, ml_panel_get_subject_id (self), row->graphic, is_used);
  ml_edit_commit (edit);
}

static void
on_title_committed (MlGraphicsPanel *self, MlField *field)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Rename Map Graphic"));
  g_autofree char *title = ml_text_clean_name (ml_field_get_text (field));
  const Row *row = find_row (self, field);

  if (edit != NULL && row != NULL && *title != '\0')
    ml_edit_set_graphic_title (edit, row->graphic, title);
  ml_edit_commit (edit);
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

static void
add_row (MlGraphicsPanel *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Row row = { .is_used = GTK_CHECK_BUTTON (gtk_check_button_new ()),
              .title =
                  g_object_new (ML_TYPE_FIELD, "title", _ ("Title of the Graphic"), "show-title",
                                FALSE, "required", TRUE, "hexpand", TRUE, NULL) };

  g_signal_connect_swapped (row.is_used, "toggled", G_CALLBACK (on_toggled), self);
  g_signal_connect_swapped (row.title, "committed", G_CALLBACK (on_title_committed), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row.is_used));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row.title));
  gtk_box_append (self->box, box);
  g_array_append_val (self->rows, row);
}

static const char *
get_title (const MlGraphic *graphic)
{
  return graphic->title != NULL && *graphic->title != '\0' ? graphic->title : graphic->item.name;
}

static void
show_row (MlGraphicsPanel *self, Row *row, const MlGraphic *graphic)
{
  const MlVariant *variant = ml_panel_get_subject (self);
  g_autofree char *name = g_strdup_printf (_ ("Draw This Variant on “%s”"), get_title (graphic));
  gboolean is_used = FALSE;

  ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
    is_used |= use->graphic.ref.id == graphic->item.id;

  row->graphic = graphic->item.id;
  gtk_check_button_set_active (row->is_used, is_used);
  ml_widget_set_tooltip_and_name (row->is_used, name);
  ml_field_set_text (row->title, graphic->title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->title), graphic->uri);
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
        ml_choice_add (
            self->first,
            get_title (ml_map_get_graphic (ml_panel_get_map (self), use->graphic.ref.id)),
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
  guint n_graphics = ml_map_count (map, ML_KIND_GRAPHIC);

  while (self->rows->len < n_graphics)
    add_row (self);
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = &g_array_index (self->rows, Row, i);

      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (row->title)), i < n_graphics);
      if (i < n_graphics)
        show_row (self, row, ml_map_nth (map, ML_KIND_GRAPHIC, i));
    }
  show_first (self);
}

static void
ml_graphics_panel_finalize (GObject *object)
{
  g_array_unref (ML_GRAPHICS_PANEL (object)->rows);

  G_OBJECT_CLASS (ml_graphics_panel_parent_class)->finalize (object);
}

static void
ml_graphics_panel_class_init (MlGraphicsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_graphics_panel_finalize;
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
  self->rows = ml_array_new (Row);
  gtk_widget_init_template (GTK_WIDGET (self));
}
