#include "config.h"

#include "app/panels/ml-board-panels.h"

#include <glib/gi18n.h>

#include "model/ml-board-edits.h"

struct _MlLinkInspector
{
  MlPanel parent_instance;

  GtkLabel *heading;
  GtkLabel *ends;
  GtkToggleButton *two_way;
  GtkToggleButton *one_way;
};

G_DEFINE_FINAL_TYPE (MlLinkInspector, ml_link_inspector, ML_TYPE_PANEL)

static void
ml_link_inspector_refresh (MlPanel *panel)
{
  MlLinkInspector *self = ML_LINK_INSPECTOR (panel);
  MlMap *map = ml_panel_get_map (self);
  g_autofree char *ends = NULL;
  gboolean is_two_way;
  MlLinkKey link;

  if (!ml_selection_get_link (ml_panel_get_selection (self), &link))
    return;

  is_two_way = ml_map_is_linked (map, link.to, link.from, link.type);
  ends = g_strdup_printf ("%s %s %s", ml_map_get_place (map, link.from)->item.name,
                          is_two_way ? "↔" : "→", ml_map_get_place (map, link.to)->item.name);
  gtk_label_set_label (self->heading, _ (ml_map_get_game (map)->link_types[link.type].label));
  gtk_label_set_label (self->ends, ends);
  gtk_toggle_button_set_active (is_two_way ? self->two_way : self->one_way, TRUE);
}

static void
on_direction_toggled (MlLinkInspector *self)
{
  gboolean is_two_way = gtk_toggle_button_get_active (self->two_way);
  g_autoptr (MlEdit) edit = NULL;
  MlLinkKey link;

  if (ml_panel_is_refreshing (self)
      || !ml_selection_get_link (ml_panel_get_selection (self), &link))
    return;

  edit =
      ml_edit_begin (ml_panel_get_map (self), is_two_way ? _ ("Make Two-Way") : _ ("Make One-Way"));
  ml_edit_set_link (edit, link.to, link.from, link.type, is_two_way);
  ml_edit_commit (edit);
}

static void
ml_link_inspector_class_init (MlLinkInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_PLACE);
  panel_class->follows_selection = TRUE;
  panel_class->refresh = ml_link_inspector_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-link-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlLinkInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, MlLinkInspector, ends);
  gtk_widget_class_bind_template_child (widget_class, MlLinkInspector, two_way);
  gtk_widget_class_bind_template_child (widget_class, MlLinkInspector, one_way);
  gtk_widget_class_bind_template_callback (widget_class, on_direction_toggled);
}

static void
ml_link_inspector_init (MlLinkInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
