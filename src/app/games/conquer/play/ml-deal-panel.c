#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-statement.h"

/* As wide as the headings in the template. */
#define COLUMN_WIDTH 72

typedef struct
{
  GtkWidget *row;
  GtkLabel *continents, *territories, *troops, *income;
} PlayerRow;

struct _MlDealPanel
{
  MlPanel parent_instance;

  MlField *seed;
  GtkListBox *players;
  GtkBox *statement;

  PlayerRow rows[ML_MAX_PLAYERS + 1];
  guint player;       /* whose income is spelt out */
  guint example_seed; /* of the last example shown */
};

G_DEFINE_FINAL_TYPE (MlDealPanel, ml_deal_panel, ML_TYPE_PANEL)

static GtkLabel *
append_label (GtkWidget *box, GtkWidget *label)
{
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_row (MlDealPanel *self, guint player)
{
  PlayerRow *row = &self->rows[player];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), ml_player_badge_new (player));
  append_label (box, gtk_label_new (ml_player_get_name (player)));
  row->continents =
      append_label (box, g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "css-classes",
                                       (const char *[]){ "dim-label", NULL }, NULL));
  row->territories = append_label (box, ml_figure_new (NULL, COLUMN_WIDTH / 2));
  row->troops = append_label (box, ml_figure_new (NULL, COLUMN_WIDTH));
  row->income = append_label (box, ml_figure_new (NULL, COLUMN_WIDTH));
  gtk_widget_add_css_class (GTK_WIDGET (row->income), "heading");

  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", player > 0,
                           "activatable", FALSE, NULL);
  gtk_list_box_append (self->players, row->row);
}

static void
show_number (GtkLabel *label, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  gtk_label_set_text (label, text);
}

static void
show_holding (PlayerRow *row, const MlDrop *drop, guint player)
{
  g_autofree char *size = ml_drop_describe_size (drop, player);
  g_autofree char *name = g_strdup_printf ("%s: %s", ml_player_get_name (player), size);

  show_number (row->territories, drop->counts[player]);
  show_number (row->troops, ml_drop_count_troops (drop, player));
  ml_widget_set_accessible_name (row->row, name);
}

static void
show_income (MlDealPanel *self, const MlDrop *drop, guint player)
{
  g_autoptr (MlIncome) income = ml_income_new (drop, player);
  g_autofree char *continents = ml_income_describe_continents (income);
  /* Translators: %s is a player's colour. */
  g_autofree char *heading =
      g_strdup_printf (_ ("First Income of %s"), ml_player_get_name (player));
  PlayerRow *row = &self->rows[player];

  show_number (row->income, income->total);
  gtk_label_set_text (row->continents, continents != NULL ? continents : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->continents), continents);
  if (player == self->player)
    ml_statement_list_fill (self->statement, income, heading);
}

static void
choose_player (MlDealPanel *self, const MlDrop *drop, const MlExample *example)
{
  if (example != NULL && example->seed != self->example_seed)
    self->player = example->player;
  self->example_seed = example != NULL ? example->seed : 0;
  self->player = CLAMP (self->player, 1, drop->n_players);
  gtk_list_box_select_row (self->players, GTK_LIST_BOX_ROW (self->rows[self->player].row));
}

static void
ml_deal_panel_refresh (MlPanel *panel)
{
  MlDealPanel *self = ML_DEAL_PANEL (panel);
  MlDropSession *session = ml_panel_get_drop_session (self);
  const MlDrop *drop = ml_drop_session_get_drop (session);
  const MlExample *example = ml_drop_session_get_example (session);

  ml_field_set_number (self->seed, example != NULL
                                       ? &(MlNumber){ 0 }
                                       : &ML_NUMBER (ml_drop_session_get_seed (session)));
  for (guint player = 0; player <= ML_MAX_PLAYERS; player++)
    gtk_widget_set_visible (self->rows[player].row, player <= drop->n_players);

  ml_panel_show_drop (self, drop, 0);
  choose_player (self, drop, example);
  for (guint player = 0; player <= drop->n_players; player++)
    show_holding (&self->rows[player], drop, player);
  for (guint player = 1; player <= drop->n_players; player++)
    show_income (self, drop, player);
}

static void
on_row_selected (MlDealPanel *self, GtkListBoxRow *row)
{
  if (row == NULL || ml_panel_is_refreshing (self))
    return;

  self->player = gtk_list_box_row_get_index (row) + 1;
  ml_panel_queue_refresh (self);
}

static void
on_seed_committed (MlDealPanel *self)
{
  MlNumber seed = { 0 };

  ml_field_read_number (self->seed, &seed);
  if (seed.is_valid && seed.value >= 0)
    ml_drop_session_deal (ml_panel_get_drop_session (self), ml_number_to_int (&seed, 0));
  else if (ml_number_is_present (&seed))
    ml_workspace_notify (ml_panel_get_workspace (self), _ ("A seed is a whole number from 0 to %d"),
                         ML_NUMBER_MAX);
  ml_panel_queue_refresh (self);
}

static void
ml_deal_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
}

static void
ml_deal_panel_class_init (MlDealPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->set_up = ml_deal_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_deal_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-deal-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlDealPanel, seed);
  gtk_widget_class_bind_template_child (widget_class, MlDealPanel, players);
  gtk_widget_class_bind_template_child (widget_class, MlDealPanel, statement);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_committed);
}

static void
ml_deal_panel_init (MlDealPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint player = 1; player <= ML_MAX_PLAYERS; player++)
    add_row (self, player);
  add_row (self, 0);
}
