#include "config.h"

#include "app/canvas/ml-status-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-viewport.h"
#include "model/ml-describe.h"

struct _MlStatusBar
{
  MlPanel parent_instance;

  /* Inscriptions, whose text does not change their size: the pointer's every move would
   * otherwise lay the whole window out again. */
  GtkInscription *hint;
  GtkInscription *position;
  GtkInscription *zoom;
};

G_DEFINE_FINAL_TYPE (MlStatusBar, ml_status_bar, ML_TYPE_PANEL)

static char *
dup_hint (MlView *view)
{
  const MlPointer *pointer = ml_view_get_pointer (view);
  const MlPlace *hovered = pointer != NULL && !pointer->has_moved
                               ? ml_map_get_place (ml_view_get_map (view), pointer->place)
                               : NULL;
  MlTool *tool = ml_view_get_tool (view);

  if (hovered != NULL)
    return ml_map_describe_links (ml_view_get_map (view), hovered);
  return tool != NULL ? ML_TOOL_GET_CLASS (tool)->dup_hint (tool) : NULL;
}

static void
ml_status_bar_refresh (MlPanel *panel)
{
  MlStatusBar *self = ML_STATUS_BAR (panel);
  MlView *view = ml_panel_get_view (self);
  const MlPointer *pointer = ml_view_get_pointer (view);
  g_autofree char *hint = dup_hint (view);
  g_autofree char *position =
      pointer != NULL
          ? g_strdup_printf ("%.0f, %.0f", floor (pointer->point.x), floor (pointer->point.y))
          : NULL;
  /* Translators: a zoom level. */
  g_autofree char *zoom = g_strdup_printf (_ ("%.0f%%"), ml_view_get_zoom (view) * 100);

  gtk_inscription_set_text (self->hint, hint != NULL ? hint : "");
  gtk_inscription_set_text (self->position, position != NULL ? position : "");
  gtk_inscription_set_text (self->zoom, zoom);
}

static void
zoom_by (GtkWidget *widget, const char *name, GVariant *direction)
{
  MlView *view = ml_panel_get_view (widget);

  ml_view_request_zoom (view,
                        ml_zoom_step (ml_view_get_zoom (view), g_variant_get_int32 (direction)));
}

static void
zoom_to (GtkWidget *widget, const char *name, GVariant *zoom)
{
  ml_view_request_zoom (ml_panel_get_view (widget), g_variant_get_double (zoom));
}

static void
ml_status_bar_class_init (MlStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK_ALL;
  panel_class->view_changes = ML_VIEW_STATUS;
  panel_class->follows_selection = TRUE;
  panel_class->refresh = ml_status_bar_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-status-bar"));
  gtk_widget_class_bind_template_child (widget_class, MlStatusBar, hint);
  gtk_widget_class_bind_template_child (widget_class, MlStatusBar, position);
  gtk_widget_class_bind_template_child (widget_class, MlStatusBar, zoom);
  gtk_widget_class_install_action (widget_class, "status.zoom-by", "i", zoom_by);
  gtk_widget_class_install_action (widget_class, "status.zoom-to", "d", zoom_to);
}

static void
ml_status_bar_init (MlStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ml_status_bar_find_hint (GtkWidget *widget)
{
  GtkWidget *hint = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (ML_IS_STATUS_BAR (widget))
    return GTK_WIDGET (ML_STATUS_BAR (widget)->hint);

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && hint == NULL;
       child = gtk_widget_get_prev_sibling (child))
    hint = ml_status_bar_find_hint (child);
  return hint;
}
