#include "config.h"

#include "app/games/conquer/picture/ml-numbers-panels.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"

struct _MlNumbersPanel
{
  MlPanel parent_instance;

  GtkLabel *circles_label;
};

G_DEFINE_FINAL_TYPE (MlNumbersPanel, ml_numbers_panel, ML_TYPE_PANEL)

static MlAnalysis *
get_analysis (MlNumbersPanel *self)
{
  return ml_view_get_service (ml_panel_get_view (self), ML_TYPE_ANALYSIS);
}

static char *
describe_circles (MlNumbersPanel *self)
{
  MlId sheet = ml_view_get_active_sheet (ml_panel_get_view (self));
  GArray *circles = ml_analysis_get_circles (get_analysis (self), sheet);
  g_autoptr (GArray) vacant =
      circles != NULL ? ml_map_list_free_circles (ml_panel_get_map (self), sheet, circles) : NULL;
  double fraction;

  if (ml_view_get_picture (ml_panel_get_view (self), sheet) == NULL)
    return g_strdup (_ ("This size has no picture yet."));
  if (circles == NULL)
    return g_strdup (ml_analysis_get_progress (get_analysis (self), &fraction)
                         ? _ ("Reading the picture…")
                         : _ ("The picture has not been read yet."));
  if (circles->len == 0)
    return g_strdup (_ ("No army circles were found in this picture."));
  return g_strdup_printf (
      ngettext ("%u army circle found, %u empty", "%u army circles found, %u empty", circles->len),
      circles->len, vacant->len);
}

static void
ml_numbers_panel_refresh (MlPanel *panel)
{
  MlNumbersPanel *self = ML_NUMBERS_PANEL (panel);
  g_autofree char *circles = NULL;

  ml_analysis_request_circles (get_analysis (self),
                               ml_view_get_active_sheet (ml_panel_get_view (self)));
  circles = describe_circles (self);
  gtk_label_set_label (self->circles_label, circles);
}

static void
ml_numbers_panel_set_up (MlPanel *panel)
{
  MlWorkspace *workspace = ml_panel_get_workspace (panel);

  g_signal_connect_object (ml_workspace_get_pictures (workspace), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_analysis (ML_NUMBERS_PANEL (panel)), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
ml_numbers_panel_class_init (MlNumbersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_SHEET);
  panel_class->view_changes = ML_VIEW_SHEETS;
  panel_class->set_up = ml_numbers_panel_set_up;
  panel_class->refresh = ml_numbers_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-numbers-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlNumbersPanel, circles_label);
}

static void
ml_numbers_panel_init (MlNumbersPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
