#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-board-panels.h"

struct _MlCoastInspector
{
  MlPluginPanel parent_instance;

  GtkLabel *heading;
  GtkButton *province_button;
  GtkLabel *province_label;
};

G_DEFINE_FINAL_TYPE (MlCoastInspector, ml_coast_inspector, ML_TYPE_PLUGIN_PANEL)

static void
select_province (MlCoastInspector *self)
{
  const MlCoast *coast = ml_panel_get_subject (self);

  if (coast != NULL)
    ml_selection_select (ml_panel_get_selection (self), coast->province.id);
}

static void
ml_coast_inspector_refresh (MlPluginPanel *panel)
{
  MlCoastInspector *self = ML_COAST_INSPECTOR (panel);
  const MlCoast *coast = ml_panel_get_subject (self);
  g_autofree char *label = g_strdup_printf (
      _ ("Go to %s"), ml_map_get_ref_name (ml_panel_get_map (self), &coast->province));

  gtk_label_set_text (self->heading, ml_coast_get_label (coast->side));
  gtk_label_set_text (self->province_label, label);
  ml_widget_set_accessible_name (self->province_button, label);
}

static void
ml_coast_inspector_class_init (MlCoastInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_coast_class;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_coast_inspector_refresh;

  g_type_ensure (ML_TYPE_LINKS_PANEL);
  g_type_ensure (ML_TYPE_MARKERS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-coast-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlCoastInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, MlCoastInspector, province_button);
  gtk_widget_class_bind_template_child (widget_class, MlCoastInspector, province_label);
  gtk_widget_class_bind_template_callback (widget_class, select_province);
}

static void
ml_coast_inspector_init (MlCoastInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
