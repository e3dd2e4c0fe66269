#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

struct _MlFaultBanner
{
  MlPluginPanel parent_instance;

  GtkWidget *box;
  GtkLabel *cause;
};

G_DEFINE_FINAL_TYPE (MlFaultBanner, ml_fault_banner, ML_TYPE_PLUGIN_PANEL)

static void
ml_fault_banner_refresh (MlPluginPanel *panel)
{
  MlFaultBanner *self = ML_FAULT_BANNER (panel);
  const char *fault =
      ml_map_get_board_fault (ml_panel_get_map (self), ml_plugin_panel_get_variant (self)->board);

  gtk_widget_set_visible (self->box, fault != NULL);
  gtk_label_set_text (self->cause, fault != NULL ? fault : "");
}

static void
ml_fault_banner_class_init (MlFaultBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_SOURCE);
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_fault_banner_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-fault-banner"));
  gtk_widget_class_bind_template_child (widget_class, MlFaultBanner, box);
  gtk_widget_class_bind_template_child (widget_class, MlFaultBanner, cause);
}

static void
ml_fault_banner_init (MlFaultBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
