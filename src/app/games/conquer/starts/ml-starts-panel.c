#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-dialog.h"
#include "generate/starts/ml-starts.h"

#define MIN_BADGE_RADIUS 4

struct _MlStartsPanel
{
  MlPanel parent_instance;

  GtkScrolledWindow *table;
};

G_DEFINE_FINAL_TYPE (MlStartsPanel, ml_starts_panel, ML_TYPE_PANEL)

static void
draw_position (const MlSheetView *on, cairo_t *cr, const MlGroup *position, guint side)
{
  double radius = MAX (ml_scene_get_marker_radius (on->scene, on->zoom), MIN_BADGE_RADIUS);
  MlPoint at;

  ML_FOR_EACH (const MlMember, member, position->members)
    if (ml_scene_get_centre (on->scene, member->ref.id, 0, &at))
      {
        at = ml_sheet_view_scale (on, at);
        if (cairo_in_clip (cr, at.x, at.y))
          ml_start_badge_draw (cr, at, radius, side);
      }
}

/* While the table is on screen, the map shows the positions' badges. */
static void
draw_overlay (MlStartsPanel *self, const MlSheetView *on, cairo_t *cr)
{
  guint side = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  ML_FOR_EACH_ITEM (MlGroup, position, ml_panel_get_map (self), ML_KIND_POSITION)
    draw_position (on, cr, position, ++side);
}

static void
ml_starts_panel_set_up (MlPanel *panel)
{
  MlView *view = ml_panel_get_view (panel);

  g_signal_connect_object (view, "draw-overlay", G_CALLBACK (draw_overlay), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "map", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "unmap", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
}

static void
ml_starts_panel_refresh (MlPanel *panel)
{
  MlStartsPanel *self = ML_STARTS_PANEL (panel);
  g_autoptr (GArray) figures = ml_map_measure_starts (ml_panel_get_map (self));

  gtk_scrolled_window_set_child (self->table, GTK_WIDGET (ml_start_table_new (figures)));
  gtk_widget_set_visible (GTK_WIDGET (self->table), figures->len > 1);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ml_starts_panel_class_init (MlStartsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds =
      ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP) | ML_MASK (ML_KIND_POSITION);
  panel_class->set_up = ml_starts_panel_set_up;
  panel_class->refresh = ml_starts_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-starts-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlStartsPanel, table);
}

static void
ml_starts_panel_init (MlStartsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
open_dialog (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_editor_show_page (editor, "edit");
  ml_editor_show_side_page (editor, "starts");
  ml_generator_dialog_open (editor, ml_starts_generator_new (ml_editor_get_view (editor)));
}

static void
start_marking (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  gboolean pins = g_str_equal (g_action_get_name (G_ACTION (action)), "pin-territories");

  ml_editor_show_page (ML_EDITOR (gtk_widget_get_ancestor (banner, ML_TYPE_EDITOR)), "edit");
  ml_marks_banner_start (banner, pins ? ML_MARK_PINS : ML_MARK_TAGS);
}

void
ml_starts_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "fair-starts", open_dialog } };
  static const GActionEntry banner_entries[] = { { "paint-terrain", start_marking },
                                                 { "pin-territories", start_marking } };
  GtkWidget *banner = g_object_new (ML_TYPE_MARKS_BANNER, NULL);

  ml_stage_add_banner (ml_editor_get_stage (editor), banner);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  g_action_map_add_action_entries (G_ACTION_MAP (ml_editor_get_actions (editor)), banner_entries,
                                   G_N_ELEMENTS (banner_entries), banner);
  ml_editor_add_menu_item (editor, ML_MENU_GENERATE, _ ("_Fair Starts…"), "win.fair-starts");
}
