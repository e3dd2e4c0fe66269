#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-shape-edits.h"

struct _MlShapesPanel
{
  MlPanel parent_instance;

  GtkLabel *rough_label, *locked_label;
  GtkButton *unlock_button;
};

G_DEFINE_FINAL_TYPE (MlShapesPanel, ml_shapes_panel, ML_TYPE_PANEL)

static MlId
get_sheet (MlShapesPanel *self)
{
  return ml_view_get_active_sheet (ml_panel_get_view (self));
}

/* The ids of the places with a shape of @kind. A coast is selected with its province. */
static GArray *
list_places (MlShapesPanel *self, MlShapeKind kind, gboolean only_selected)
{
  MlMap *map = ml_panel_get_map (self);
  const MlPluginSheet *sheet = ml_map_get_as (map, get_sheet (self), &ml_plugin_sheet_class);
  MlSelection *selection = ml_panel_get_selection (self);
  GArray *ids = ml_array_new (MlId);

  if (sheet != NULL)
    ML_FOR_EACH (const MlShape, shape, sheet->shapes)
      {
        MlId id = shape->mention.ref.id;
        const MlProvince *province = ml_map_get_province_of (map, id);

        if (province != NULL && shape->kind == kind
            && (kind != ML_SHAPE_ROUGH || id == province->place.item.id)
            && (!only_selected || ml_selection_contains (selection, id)
                || ml_selection_contains (selection, province->place.item.id)))
          g_array_append_val (ids, id);
      }
  return ids;
}

static void
unlock (MlShapesPanel *self)
{
  g_autoptr (GArray) selected = list_places (self, ML_SHAPE_DRAWN, TRUE);
  g_autoptr (GArray) places = list_places (self, ML_SHAPE_DRAWN, selected->len > 0);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Unlock Shapes"));

  ML_FOR_EACH (const MlId, place, places)
    ml_edit_unlock_click_shape (edit, get_sheet (self), *place);
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self),
                            ngettext ("Unlocked %u shape", "Unlocked %u shapes", places->len),
                            places->len);
}

static void
ml_shapes_panel_refresh (MlPanel *panel)
{
  MlShapesPanel *self = ML_SHAPES_PANEL (panel);
  g_autoptr (GArray) rough = list_places (self, ML_SHAPE_ROUGH, FALSE);
  g_autoptr (GArray) locked = list_places (self, ML_SHAPE_DRAWN, FALSE);
  g_autoptr (GArray) selected = list_places (self, ML_SHAPE_DRAWN, TRUE);
  g_autofree char *rough_text =
      g_strdup_printf (ngettext ("%u province has only a rough shape.",
                                 "%u provinces have only a rough shape.", rough->len),
                       rough->len);
  g_autofree char *locked_text = g_strdup_printf (
      ngettext ("%u hand-drawn shape is locked.", "%u hand-drawn shapes are locked.", locked->len),
      locked->len);

  gtk_label_set_label (self->rough_label,
                       rough->len > 0 ? rough_text : _ ("There are no rough shapes."));
  gtk_label_set_label (self->locked_label, locked_text);
  gtk_button_set_label (self->unlock_button,
                        selected->len > 0 ? _ ("Unlock Selected") : _ ("Unlock All"));
  gtk_widget_set_visible (GTK_WIDGET (self->rough_label), rough->len > 0 || locked->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->locked_label), locked->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->unlock_button), locked->len > 0);
}

static void
ml_shapes_panel_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_selection (panel), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
ml_shapes_panel_class_init (MlShapesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_SHEET);
  panel_class->view_changes = ML_VIEW_SHEETS;
  panel_class->set_up = ml_shapes_panel_set_up;
  panel_class->refresh = ml_shapes_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-shapes-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlShapesPanel, rough_label);
  gtk_widget_class_bind_template_child (widget_class, MlShapesPanel, locked_label);
  gtk_widget_class_bind_template_child (widget_class, MlShapesPanel, unlock_button);
  gtk_widget_class_bind_template_callback (widget_class, unlock);
}

static void
ml_shapes_panel_init (MlShapesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
