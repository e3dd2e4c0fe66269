#include "config.h"

#include "app/picture/ml-picture-page.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "app/picture/ml-borders-panel.h"
#include "app/picture/ml-mismatch-list.h"
#include "app/picture/ml-region-tool.h"
#include "imaging/regions/ml-region-edits.h"

/* What the canvas shows besides picture and markers, which must not hide what is being edited. */
typedef enum
{
  LAYERS_ALL,
  LAYERS_LINKS,
  LAYERS_NONE,
} Layers;

enum
{
  PROP_SECTION = 1,
  PROP_TASK,
  PROP_FLOW,
  PROP_ABOUT_REGIONS,
};

struct _MlPicturePage
{
  MlPanel parent_instance;

  GtkStack *stack;
  GtkWidget *home;
  GtkWidget *panel; /* NULL until one is shown */
  AdwBin *section, *task, *flow, *about_regions;
  MlBordersPanel *borders;
  GtkButton *trace_button;
  GtkWidget *remove_button;
  GtkToggleButton *brush_button, *divider_button;
  GtkAdjustment *brush_size;
  GtkWidget *progress_box;
  GtkProgressBar *progress_bar;

  MlTool *brush, *divider;
  Layers layers;
  gboolean returns_to_flow;
};

G_DEFINE_FINAL_TYPE (MlPicturePage, ml_picture_page, ML_TYPE_PANEL)

static MlAnalysis *
get_analysis (MlPicturePage *self)
{
  return ml_view_get_service (ml_panel_get_view (self), ML_TYPE_ANALYSIS);
}

gpointer
ml_picture_page_show_task (MlPicturePage *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->task));
  return adw_bin_get_child (self->task);
}

void
ml_picture_page_show_flow (MlPicturePage *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->flow));
}

static gboolean
shows_flow (MlPicturePage *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->flow);
}

void
ml_picture_page_show_borders (MlPicturePage *self)
{
  self->returns_to_flow = shows_flow (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->borders));
  ml_borders_panel_start (self->borders);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MlPicturePage *self = ML_PICTURE_PAGE (widget);

  ml_analysis_cancel (get_analysis (self), self->borders);
  if (adw_bin_get_child (self->task) != NULL)
    ml_analysis_cancel (get_analysis (self), adw_bin_get_child (self->task));
  if (self->returns_to_flow
      && gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->borders))
    {
      ml_picture_page_show_flow (self);
      return;
    }
  gtk_stack_set_visible_child (self->stack, self->home);
  ml_view_focus (ml_panel_get_view (self));
}

static void
cancel (MlPicturePage *self)
{
  ml_analysis_cancel (get_analysis (self), NULL);
  if (!shows_flow (self))
    go_back (GTK_WIDGET (self), NULL, NULL);
}

static void
on_traced (gpointer self, MlReading *reading)
{
  MlWorkspace *workspace = ml_panel_get_workspace (self);
  g_autoptr (MlEdit) edit = NULL;

  if (reading->findings->regions == NULL)
    {
      ml_workspace_notify (workspace, _ ("The picture shows no outlines between the territories"));
      return;
    }
  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Trace Regions"));
  ml_edit_keep_regions (edit, reading->findings->regions);
  if (ml_edit_is_empty (edit))
    {
      ml_workspace_notify (workspace, _ ("Unlock a hand-drawn shape to change it"));
      return;
    }
  ml_edit_commit (edit);
  if (gtk_widget_get_mapped (ML_PICTURE_PAGE (self)->home))
    ml_view_borrow_tool (ml_panel_get_view (self), ML_PICTURE_PAGE (self)->brush);
  ml_workspace_notify_edit (workspace, _ ("Traced the regions"));
}

static void
trace_regions (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MlPicturePage *self = ML_PICTURE_PAGE (widget);

  ml_analysis_start (
      get_analysis (self),
      &(MlReading){ ml_view_choose_traced_sheet (ml_panel_get_view (self)), .wants_borders = TRUE },
      on_traced, self);
}

static void
remove_regions (MlPicturePage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Remove Regions"));

  ml_edit_remove_regions (edit, ml_view_choose_traced_sheet (ml_panel_get_view (self)));
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self), _ ("Removed the regions"));
}

static void
on_tool_toggled (MlPicturePage *self, GtkToggleButton *button)
{
  MlTool *tool = button == self->brush_button ? self->brush : self->divider;

  if (ml_panel_is_refreshing (self))
    return;
  ml_view_borrow_tool (ml_panel_get_view (self),
                       gtk_toggle_button_get_active (button) ? tool : NULL);
  ml_view_focus (ml_panel_get_view (self));
}

/* A region tool must not stay active once its button is hidden. */
static void
drop_region_tool (MlPicturePage *self)
{
  if (ML_IS_REGION_TOOL (ml_view_get_tool (ml_panel_get_view (self))))
    ml_view_borrow_tool (ml_panel_get_view (self), NULL);
}

/* Regions that are kept in the game's own files are not part of the scene. */
static gboolean
shows_regions (MlPicturePage *self)
{
  return ml_map_get_game (ml_panel_get_map (self))->tracing != NULL
         && gtk_widget_get_mapped (self->home);
}

static void
draw_regions (MlPicturePage *self, const MlSheetView *on, cairo_t *cr)
{
  if (shows_regions (self) && !ML_IS_REGION_TOOL (ml_view_get_tool (ml_panel_get_view (self))))
    ml_region_tool_draw_regions (ML_REGION_TOOL (self->brush), on, cr);
}

static void
choose_layers (MlPicturePage *self)
{
  MlView *view = ml_panel_get_view (self);
  Layers before = self->layers;

  if (gtk_widget_get_mapped (GTK_WIDGET (self->task))
      || (self->panel != NULL && gtk_widget_get_mapped (self->panel))
      || ML_IS_REGION_TOOL (ml_view_get_tool (view)))
    self->layers = LAYERS_NONE;
  else
    self->layers = ML_IS_MISMATCH_TOOL (ml_view_get_tool (view)) ? LAYERS_LINKS : LAYERS_ALL;
  if (self->layers != before)
    ml_view_restyle (view);
}

void
ml_picture_page_show_panel (MlPicturePage *self, GType type)
{
  if (self->panel == NULL || G_OBJECT_TYPE (self->panel) != type)
    {
      if (self->panel != NULL)
        gtk_stack_remove (self->stack, self->panel);
      self->panel = g_object_new (type, NULL);
      gtk_stack_add_child (self->stack, self->panel);
      g_signal_connect_object (self->panel, "map", G_CALLBACK (choose_layers), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      g_signal_connect_object (self->panel, "unmap", G_CALLBACK (choose_layers), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  gtk_stack_set_visible_child (self->stack, self->panel);
}

static void
hide_layers (MlPicturePage *self, MlSceneStyle *style)
{
  if (self->layers == LAYERS_ALL)
    return;
  style->names = style->groups = FALSE;
  style->links = self->layers == LAYERS_LINKS && style->links;
  style->without_badges = TRUE;
}

static gboolean
follow_progress (GtkWidget *bar, GdkFrameClock *clock, gpointer self)
{
  double fraction;
  gboolean is_busy = ml_analysis_get_progress (get_analysis (self), &fraction);

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), fraction);
  gtk_widget_set_visible (ML_PICTURE_PAGE (self)->progress_box, is_busy);
  return is_busy;
}

static void
ml_picture_page_refresh (MlPanel *panel)
{
  MlPicturePage *self = ML_PICTURE_PAGE (panel);
  MlTool *tool = ml_view_get_tool (ml_panel_get_view (self));
  gboolean has_regions = ml_map_is_traced (ml_panel_get_map (self),
                                           ml_view_choose_traced_sheet (ml_panel_get_view (self)));
  double fraction;

  gtk_button_set_label (self->trace_button, has_regions ? _ ("Trace Again") : _ ("Trace Regions"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picture.trace",
                                 ml_map_count (ml_panel_get_map (self), ML_KIND_PLACE) > 0);
  gtk_widget_set_sensitive (self->remove_button, has_regions);
  gtk_toggle_button_set_active (self->brush_button, tool == self->brush);
  gtk_toggle_button_set_active (self->divider_button, tool == self->divider);

  if (ml_analysis_get_progress (get_analysis (self), &fraction)
      && !gtk_widget_get_visible (self->progress_box))
    {
      gtk_widget_set_visible (self->progress_box, TRUE);
      gtk_widget_add_tick_callback (GTK_WIDGET (self->progress_bar), follow_progress, self, NULL);
    }
}

static void
ml_picture_page_set_up (MlPanel *panel)
{
  MlPicturePage *self = ML_PICTURE_PAGE (panel);
  MlView *view = ml_panel_get_view (self);

  self->brush = ml_region_brush_new (view, self->brush_size);
  self->divider = ml_region_divider_new (view);
  g_signal_connect_object (self->home, "unmap", G_CALLBACK (drop_region_tool), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->task, "map", G_CALLBACK (choose_layers), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->task, "unmap", G_CALLBACK (choose_layers), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->home, "map", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->home, "unmap", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "draw-overlay", G_CALLBACK (draw_regions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "changed", G_CALLBACK (choose_layers), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "adjust-style", G_CALLBACK (hide_layers), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_analysis (self), "changed", G_CALLBACK (ml_panel_queue_refresh),
                           self, G_CONNECT_SWAPPED);
}

static void
ml_picture_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlPicturePage *self = ML_PICTURE_PAGE (object);
  AdwBin *bin = id == PROP_SECTION ? self->section
                : id == PROP_TASK  ? self->task
                : id == PROP_FLOW  ? self->flow
                                   : self->about_regions;

  adw_bin_set_child (bin, g_value_get_object (value));
  gtk_widget_set_visible (GTK_WIDGET (bin), TRUE);
}

static void
ml_picture_page_finalize (GObject *object)
{
  g_clear_object (&ML_PICTURE_PAGE (object)->brush);
  g_clear_object (&ML_PICTURE_PAGE (object)->divider);

  G_OBJECT_CLASS (ml_picture_page_parent_class)->finalize (object);
}

static void
ml_picture_page_class_init (MlPicturePageClass *klass)
{
  static const char *const slots[] = { "section", "task", "flow", "about-regions" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_picture_page_finalize;
  G_OBJECT_CLASS (klass)->set_property = ml_picture_page_set_property;
  panel_class->kinds =
      ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_REGIONS);
  panel_class->view_changes = ML_VIEW_SHEETS | ML_VIEW_TOOL;
  panel_class->set_up = ml_picture_page_set_up;
  panel_class->refresh = ml_picture_page_refresh;

  for (guint id = PROP_SECTION; id <= PROP_ABOUT_REGIONS; id++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), id,
        g_param_spec_object (slots[id - PROP_SECTION], NULL, NULL, GTK_TYPE_WIDGET,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "picture.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "picture.trace", NULL, trace_regions);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "picture.back", NULL);

  g_type_ensure (ML_TYPE_BORDERS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-picture-page"));
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, stack);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, home);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, task);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, flow);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, borders);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, section);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, about_regions);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, trace_button);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, brush_button);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, divider_button);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, brush_size);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, progress_box);
  gtk_widget_class_bind_template_child (widget_class, MlPicturePage, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, remove_regions);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_toggled);
}

static void
ml_picture_page_init (MlPicturePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
