#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-colour-label.h"
#include "games/conquer/play/ml-odds-table.h"

struct _MlHeatTable
{
  MlPanel parent_instance;

  GtkBox *header;
  GtkStringList *titles;
  GtkWidget *column_buttons[ML_MAX_PLAYERS + 1];

  /* What the rows show */
  const MlOdds *odds;
  MlWho who;
  GArray *events;
};

G_DEFINE_FINAL_TYPE (MlHeatTable, ml_heat_table, ML_TYPE_PANEL)

static GtkWidget *
title_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "margin-end", 4, NULL);
}

static void
on_row_set_up (MlHeatTable *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);

  gtk_box_append (GTK_BOX (row), title_new (NULL));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_BUTTON, "child",
                                                 g_object_new (ML_TYPE_COLOUR_LABEL, NULL),
                                                 "has-frame", FALSE, NULL));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
show_cell (MlHeatTable *self, GtkWidget *button, MlEvent event, guint n_players)
{
  MlChance chance = ml_odds_get (self->odds, n_players, event, self->who);
  g_autofree char *figure = ml_chance_format (chance);
  /* Translators: a continent, a number of players, and a chance. */
  g_autofree char *name =
      g_strdup_printf (ngettext ("%s, %u player: %s", "%s, %u players: %s", n_players),
                       ml_event_get_title (self->odds->rules, event), n_players, figure);

  ml_colour_label_set_chance (ML_COLOUR_LABEL (gtk_button_get_child (GTK_BUTTON (button))), chance);
  gtk_widget_set_tooltip_text (button, name);
  ml_widget_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", n_players, event);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.show-example");
}

static void
on_row_bound (MlHeatTable *self, GtkListItem *item)
{
  MlEvent event = g_array_index (self->events, MlEvent, gtk_list_item_get_position (item));
  const char *title = ml_event_get_title (self->odds->rules, event);
  GtkWidget *child = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  gtk_label_set_text (GTK_LABEL (child), title);
  gtk_widget_set_tooltip_text (child, title);
  gtk_widget_set_css_classes (
      child, (const char *[]){ event < ML_EVENT_ZONE ? "caption-heading" : "caption", NULL });
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    {
      child = gtk_widget_get_next_sibling (child);
      show_cell (self, child, event, n);
    }
}

static void
forget_rows (MlHeatTable *self)
{
  g_clear_pointer (&self->odds, ml_odds_unref);
  g_clear_pointer (&self->events, g_array_unref);
}

static void
show_rows (MlHeatTable *self, const MlOdds *odds, MlWho who)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) titles = NULL;

  forget_rows (self);
  self->odds = ml_odds_ref (odds);
  self->who = who;
  self->events = ml_odds_list_rows (odds);

  ML_FOR_EACH (const MlEvent, event, self->events)
    g_strv_builder_add (builder, ml_event_get_title (odds->rules, *event));
  titles = g_strv_builder_end (builder);
  gtk_string_list_splice (self->titles, 0, g_list_model_get_n_items (G_LIST_MODEL (self->titles)),
                          (const char *const *) titles);
}

static void
ml_heat_table_refresh (MlPanel *panel)
{
  MlHeatTable *self = ML_HEAT_TABLE (panel);
  MlDropSession *session = ml_panel_get_drop_session (self);
  const MlOdds *odds = ml_drop_session_get_odds (session);

  gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (self->column_buttons[ml_drop_session_get_n_players (session)]), TRUE);
  if (odds != NULL && (odds != self->odds || ml_drop_session_get_who (session) != self->who))
    show_rows (self, odds, ml_drop_session_get_who (session));
}

static void
show_example (GtkWidget *widget, const char *name, GVariant *cell)
{
  MlHeatTable *self = ML_HEAT_TABLE (widget);
  MlDropSession *session = ml_panel_get_drop_session (self);
  guint n_players, event;
  MlChance chance;

  g_variant_get (cell, "(uu)", &n_players, &event);
  if (self->odds != ml_drop_session_get_odds (session)
      || ml_drop_session_show_example (session, n_players, event))
    return;

  chance = ml_odds_get (self->odds, n_players, event, ML_ANY_PLAYER);
  ml_workspace_notify (ml_panel_get_workspace (self), "%s",
                       chance.value == 0 && ml_chance_is_exact (chance)
                           ? _ ("That never happens with this many players")
                           : _ ("No such drop was found"));
}

static void
on_column_clicked (MlHeatTable *self, GtkWidget *button)
{
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    if (self->column_buttons[n] == button)
      ml_drop_session_set_n_players (ml_panel_get_drop_session (self), n);
  ml_drop_session_end_example (ml_panel_get_drop_session (self));
}

static void
add_column_button (MlHeatTable *self, guint n_players)
{
  g_autofree char *label = g_strdup_printf ("%u", n_players);
  g_autofree char *name = g_strdup_printf (
      ngettext ("Tint the Map for %u Player", "Tint the Map for %u Players", n_players), n_players);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (label), "has-frame", FALSE,
                    "tooltip-text", name, "group", self->column_buttons[ML_MIN_PLAYERS], NULL);

  ml_widget_set_accessible_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_column_clicked), self);
  gtk_box_append (self->header, button);
  self->column_buttons[n_players] = button;
}

static void
ml_heat_table_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  ml_panel_follow_drop_session (panel, "changed::odds");
}

static void
ml_heat_table_finalize (GObject *object)
{
  forget_rows (ML_HEAT_TABLE (object));

  G_OBJECT_CLASS (ml_heat_table_parent_class)->finalize (object);
}

static void
ml_heat_table_class_init (MlHeatTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_heat_table_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_heat_table_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_heat_table_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-heat-table"));
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, header);
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, titles);
  gtk_widget_class_bind_template_callback (widget_class, on_row_set_up);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bound);
  gtk_widget_class_install_action (widget_class, "table.show-example", "(uu)", show_example);
}

static void
ml_heat_table_init (MlHeatTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    add_column_button (self, n);
}
