#include "config.h"

#include "app/picture/ml-hint-bar.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "app/picture/ml-hint-tool.h"
#include "render/ml-paint.h"

struct _MlHintBar
{
  MlPanel parent_instance;

  GtkToggleButton *buttons[ML_N_HINT_KINDS];
  GtkWidget *clear_button;

  MlTool *tools[ML_N_HINT_KINDS];
  MlTool *earlier_tool; /* to go back to */
  GArray *hints;
  cairo_surface_t *alike[ML_N_SPOT_HINTS];
};

G_DEFINE_FINAL_TYPE (MlHintBar, ml_hint_bar, ML_TYPE_PANEL)

static guint changed_signal;

static gboolean
has_lent_tool (MlHintBar *self)
{
  return ML_IS_HINT_TOOL (ml_view_get_tool (ml_panel_get_view (self)));
}

static void
take_back_tool (MlHintBar *self)
{
  if (has_lent_tool (self))
    ml_view_borrow_tool (ml_panel_get_view (self), self->earlier_tool);
}

static void
on_toggled (MlHintBar *self, GtkToggleButton *button)
{
  MlView *view = ml_panel_get_view (self);
  MlId sheet = ml_view_choose_traced_sheet (view);

  if (ml_panel_is_refreshing (self))
    return;
  if (!gtk_toggle_button_get_active (button))
    {
      take_back_tool (self);
      return;
    }

  if (!has_lent_tool (self))
    g_set_object (&self->earlier_tool, ml_view_get_tool (view));
  if (ml_view_get_shown_sheet (view, 0) != sheet && ml_view_get_shown_sheet (view, 1) != sheet)
    ml_view_show_sheets (view, sheet, 0);
  for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
    if (self->buttons[kind] == button)
      ml_view_borrow_tool (view, self->tools[kind]);
  ml_view_focus (view);
}

static void
clear_hints (MlHintBar *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Remove Hints"));

  ML_FOR_EACH (const MlHint, hint, self->hints)
    if (ml_map_get (ml_panel_get_map (self), hint->note) != NULL)
      ml_edit_remove (edit, hint->note);
  ml_edit_commit (edit);
}

/* A hint that changes gets a new note. */
static gboolean
have_same_notes (GArray *a, GArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    if (g_array_index (a, MlHint, i).note != g_array_index (b, MlHint, i).note)
      return FALSE;
  return a->len == b->len;
}

static void
ml_hint_bar_refresh (MlPanel *panel)
{
  MlHintBar *self = ML_HINT_BAR (panel);
  MlView *view = ml_panel_get_view (self);
  g_autoptr (GArray) earlier = self->hints;

  self->hints = ml_map_list_hints (ml_panel_get_map (self), ml_view_choose_traced_sheet (view));
  for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
    gtk_toggle_button_set_active (self->buttons[kind],
                                  ml_view_get_tool (view) == self->tools[kind]);
  gtk_widget_set_sensitive (self->clear_button, self->hints->len > 0);
  if (!have_same_notes (earlier, self->hints))
    {
      ml_view_queue_overlay (view);
      g_signal_emit (self, changed_signal, 0);
    }
}

void
ml_hint_bar_show_findings (MlHintBar *self, const MlBorderFindings *findings)
{
  for (MlHintKind kind = 0; kind < ML_N_SPOT_HINTS; kind++)
    {
      cairo_surface_destroy (self->alike[kind]);
      self->alike[kind] = cairo_surface_reference (findings->alike[kind]);
    }
}

static void
draw_hints (MlHintBar *self, const MlSheetView *on, cairo_t *cr)
{
  MlSize size = ml_scene_get_size (on->scene);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || on->sheet != ml_view_choose_traced_sheet (ml_panel_get_view (self)))
    return;
  for (MlHintKind kind = 0; kind < ML_N_SPOT_HINTS; kind++)
    if (self->alike[kind] != NULL)
      {
        cairo_save (cr);
        cairo_scale (cr, on->zoom * size.width / cairo_image_surface_get_width (self->alike[kind]),
                     on->zoom * size.height / cairo_image_surface_get_height (self->alike[kind]));
        ml_paint_set_colour (
            cr, ml_colour_with_alpha (ml_hint_get_colour (kind), kind == ML_HINT_SEA ? 0.3 : 0.7));
        cairo_mask_surface (cr, self->alike[kind], 0, 0);
        cairo_restore (cr);
      }
  ML_FOR_EACH (const MlHint, hint, self->hints)
    ml_hint_draw (hint, on, cr);
}

static void
ml_hint_bar_set_up (MlPanel *panel)
{
  MlHintBar *self = ML_HINT_BAR (panel);

  for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
    {
      self->tools[kind] = ml_hint_tool_new (ml_panel_get_view (self), kind);
      g_signal_connect_object (self->tools[kind], "done", G_CALLBACK (take_back_tool), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_swapped (self->buttons[kind], "toggled", G_CALLBACK (on_toggled), self);
    }
  g_signal_connect (self, "unmap", G_CALLBACK (take_back_tool), NULL);
  g_signal_connect_object (ml_panel_get_view (self), "draw-overlay", G_CALLBACK (draw_hints), self,
                           G_CONNECT_SWAPPED);
}

static void
ml_hint_bar_finalize (GObject *object)
{
  MlHintBar *self = ML_HINT_BAR (object);

  for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
    g_clear_object (&self->tools[kind]);
  for (MlHintKind kind = 0; kind < ML_N_SPOT_HINTS; kind++)
    cairo_surface_destroy (self->alike[kind]);
  g_clear_object (&self->earlier_tool);
  g_array_unref (self->hints);

  G_OBJECT_CLASS (ml_hint_bar_parent_class)->finalize (object);
}

static void
ml_hint_bar_class_init (MlHintBarClass *klass)
{
  static const char *const buttons[ML_N_HINT_KINDS] = {
    [ML_HINT_SEA] = "sea_button",
    [ML_HINT_BARRIER] = "barrier_button",
    [ML_HINT_IGNORE] = "ignore_button",
    [ML_HINT_INSET] = "inset_button",
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_hint_bar_finalize;
  panel_class->kinds = ML_MASK (ML_KIND_NOTE);
  panel_class->view_changes = ML_VIEW_SHEETS | ML_VIEW_TOOL;
  panel_class->set_up = ml_hint_bar_set_up;
  panel_class->refresh = ml_hint_bar_refresh;

  changed_signal = g_signal_new ("changed", ML_TYPE_HINT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-hint-bar"));
  for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
    gtk_widget_class_bind_template_child_full (
        widget_class, buttons[kind], FALSE, offsetof (MlHintBar, buttons) + kind * sizeof (void *));
  gtk_widget_class_bind_template_child (widget_class, MlHintBar, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, clear_hints);
}

static void
ml_hint_bar_init (MlHintBar *self)
{
  self->hints = ml_array_new (MlHint);
  gtk_widget_init_template (GTK_WIDGET (self));
}
