#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-holding-tool.h"
#include "app/widgets/ml-item-picker.h"
#include "games/conquer/model/ml-rule.h"
#include "games/conquer/play/ml-drop-looks.h"

#define OPEN_COLOUR ML_COLOUR_RGB (0x57E389)
#define GATE_WIDTH 3

struct _MlWhatIfPanel
{
  MlPanel parent_instance;

  GtkDropDown *player;
  GtkMenuButton *add_button;
  GtkWidget *hint;
  GtkBox *statement;

  MlHoldingTool *tool;
  MlIncome *income;
};

G_DEFINE_FINAL_TYPE (MlWhatIfPanel, ml_what_if_panel, ML_TYPE_PANEL)

MlDrop *
ml_what_if_panel_make_drop (MlWhatIfPanel *self)
{
  return ml_holding_tool_make_drop (self->tool,
                                    ml_drop_session_get_rules (ml_panel_get_drop_session (self)));
}

static void
ml_what_if_panel_refresh (MlPanel *panel)
{
  MlWhatIfPanel *self = ML_WHAT_IF_PANEL (panel);
  g_autoptr (MlDrop) drop = ml_what_if_panel_make_drop (self);
  guint player = ml_holding_tool_get_player (self->tool);
  /* Translators: %s is a player's colour. */
  g_autofree char *heading = g_strdup_printf (_ ("Income of %s"), ml_player_get_name (player));

  g_clear_pointer (&self->income, ml_income_free);
  self->income = ml_income_new (drop, player);

  gtk_widget_set_visible (self->hint, drop->counts[player] == 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "what-if.clear",
                                 drop->counts[0] < drop->rules->n_territories);
  ml_statement_list_fill (self->statement, self->income, heading);

  ml_panel_show_drop (self, drop, ML_DROP_DISCS);
  ml_view_set_tool (ml_panel_get_view (self), ML_TOOL (self->tool));
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
draw_open_border (const MlRulebook *rules,
                  const MlConditionalBorder *border,
                  const MlSheetView *on,
                  cairo_t *cr)
{
  MlLinkKey key = { ml_rulebook_get_item (rules, border->from)->id,
                    ml_rulebook_get_item (rules, border->to)->id, ML_LINK_BORDER };
  MlLinkShape shape;

  if (!ml_scene_get_link_shape (on->scene, key, &shape))
    return;

  shape.colour = OPEN_COLOUR;
  ml_link_shape_draw (&shape, cr, on->zoom, ml_scene_get_marker_radius (on->scene, on->zoom) + 1,
                      GATE_WIDTH);
}

static void
draw_overlay (MlWhatIfPanel *self, const MlSheetView *on, cairo_t *cr)
{
  if (self->income == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  ML_FOR_EACH (const MlConditionalBorder, border, self->income->borders)
    if (border->is_open)
      draw_open_border (self->income->rules, border, on, cr);
}

static void
on_player_selected (MlWhatIfPanel *self)
{
  ml_holding_tool_set_player (self->tool, gtk_drop_down_get_selected (self->player) + 1);
}

static void
on_item_chosen (MlWhatIfPanel *self, MlId id)
{
  ml_holding_tool_toggle (self->tool, ml_drop_session_get_rules (ml_panel_get_drop_session (self)),
                          id);
}

static void
clear (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_holding_tool_reset (ML_WHAT_IF_PANEL (widget)->tool, NULL);
}

static void
copy_drop (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_holding_tool_reset (ML_WHAT_IF_PANEL (widget)->tool,
                         ml_drop_session_get_drop (ml_panel_get_drop_session (widget)));
}

static void
ml_what_if_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_overlay),
                           panel, G_CONNECT_SWAPPED);
}

static void
ml_what_if_panel_dispose (GObject *object)
{
  MlWhatIfPanel *self = ML_WHAT_IF_PANEL (object);

  g_clear_pointer (&self->income, ml_income_free);
  g_clear_object (&self->tool);

  G_OBJECT_CLASS (ml_what_if_panel_parent_class)->dispose (object);
}

static void
ml_what_if_panel_class_init (MlWhatIfPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_what_if_panel_dispose;
  ML_PANEL_CLASS (klass)->set_up = ml_what_if_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_what_if_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-what-if-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlWhatIfPanel, player);
  gtk_widget_class_bind_template_child (widget_class, MlWhatIfPanel, add_button);
  gtk_widget_class_bind_template_child (widget_class, MlWhatIfPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, MlWhatIfPanel, statement);
  gtk_widget_class_bind_template_callback (widget_class, on_player_selected);
  gtk_widget_class_install_action (widget_class, "what-if.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "what-if.copy-drop", NULL, copy_drop);
}

static void
ml_what_if_panel_init (MlWhatIfPanel *self)
{
  MlItemPicker *picker = ml_item_picker_new (ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP)
                                             | ML_MASK (ML_KIND_SET));

  self->tool = g_object_new (ML_TYPE_HOLDING_TOOL, NULL);
  g_signal_connect_object (self->tool, "changed", G_CALLBACK (ml_panel_queue_refresh), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_set_accessible_name (self->player, _ ("Player"));
  for (guint player = 1; player <= ML_MAX_PLAYERS; player++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->player)),
                            ml_player_get_name (player));

  gtk_menu_button_set_popover (self->add_button, GTK_WIDGET (picker));
  g_signal_connect_swapped (picker, "chosen", G_CALLBACK (on_item_chosen), self);
}
