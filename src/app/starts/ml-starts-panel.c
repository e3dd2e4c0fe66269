#include "config.h"

#include "app/starts/ml-starts-panel.h"

#include "app/starts/ml-start-table.h"
#include "generate/starts/ml-start-figures.h"

struct _MlStartsPanel
{
  MlPanel parent_instance;

  GtkScrolledWindow *table;
};

G_DEFINE_FINAL_TYPE (MlStartsPanel, ml_starts_panel, ML_TYPE_PANEL)

static void
ml_starts_panel_refresh (MlPanel *panel)
{
  MlStartsPanel *self = ML_STARTS_PANEL (panel);
  g_autoptr (GArray) figures = ml_map_measure_starts (ml_panel_get_map (self));

  gtk_scrolled_window_set_child (self->table, GTK_WIDGET (ml_start_table_new (figures)));
  gtk_widget_set_visible (GTK_WIDGET (self->table), figures->len > 1);
}

static void
ml_starts_panel_class_init (MlStartsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds =
      ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_POSITION);
  panel_class->refresh = ml_starts_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-starts-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlStartsPanel, table);
}

static void
ml_starts_panel_init (MlStartsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
