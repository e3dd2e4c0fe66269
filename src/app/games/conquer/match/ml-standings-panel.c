#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/record/ml-record-looks.h"

#define N_COLUMNS 4

typedef struct
{
  GtkWidget *row;
  GtkLabel *seat;
  GtkLabel *figures[N_COLUMNS];
} PlayerRow;

struct _MlStandingsPanel
{
  MlPanel parent_instance;

  GtkListBox *list;
  GtkSizeGroup *columns[N_COLUMNS];
  PlayerRow rows[ML_MAX_PLAYERS + 1]; /* each made when first needed */
};

G_DEFINE_FINAL_TYPE (MlStandingsPanel, ml_standings_panel, ML_TYPE_PANEL)

static guint chosen_signal;

static GtkLabel *
append_figure (MlStandingsPanel *self, GtkBox *box, guint column, const char *text)
{
  GtkWidget *figure = ml_figure_new (text, -1);

  gtk_size_group_add_widget (self->columns[column], figure);
  gtk_box_append (box, figure);
  return GTK_LABEL (figure);
}

static void
add_row (MlStandingsPanel *self, guint player)
{
  PlayerRow *row = &self->rows[player];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  row->seat = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL);
  gtk_box_append (box, ml_player_badge_new (player));
  gtk_widget_add_css_class (GTK_WIDGET (row->seat), "seat");
  gtk_box_append (box, gtk_label_new (ml_player_get_name (player)));
  gtk_box_append (box, GTK_WIDGET (row->seat));
  for (guint column = 0; column < N_COLUMNS; column++)
    row->figures[column] = append_figure (self, box, column, NULL);
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
  gtk_list_box_append (self->list, row->row);
}

static void
show_seat (PlayerRow *row, const MlRecordSetup *setup, guint player)
{
  guint n_teams = ml_match_settings_count_teams (&setup->settings);
  const char *seat = setup->people & ML_PLAYER_BIT (player)
                         ? _ ("Person")
                         : ml_bot_style_get_title (setup->styles[player]);
  g_autofree char *text = n_teams < setup->settings.n_players
                              ? g_strdup_printf ("%c · %s", 'A' + (player - 1) % n_teams, seat)
                              : g_strdup (seat);

  gtk_label_set_text (row->seat, text);
}

static void
show_player (PlayerRow *row, const MlRecord *record, guint player)
{
  MlPlayerFigures own = ml_record_get_figures (record, player);
  gint64 figures[N_COLUMNS] = { own.territories, own.troops, own.income, own.cards };
  gboolean is_out = !(record->match->alive & ML_PLAYER_BIT (player));
  g_autofree char *name = NULL;

  show_seat (row, &record->setup, player);
  for (guint column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, figures[column]);

      gtk_label_set_text (row->figures[column], is_out                                ? "–"
                                                : figures[column] == ML_HIDDEN_FIGURE ? "?"
                                                                                      : text);
    }

  name = g_strdup_printf (
      _ ("%s: territories %s, troops %s, income %s, cards %s"), ml_player_get_name (player),
      gtk_label_get_text (row->figures[0]), gtk_label_get_text (row->figures[1]),
      gtk_label_get_text (row->figures[2]), gtk_label_get_text (row->figures[3]));
  ml_widget_set_accessible_name (row->row, name);
  ml_widget_set_css_class (row->row, "dim-label", is_out);
  ml_widget_set_css_class (
      row->row, "mover", player == record->match->player && record->match->phase != ML_PHASE_OVER);
}

static void
ml_standings_panel_refresh (MlPanel *panel)
{
  MlStandingsPanel *self = ML_STANDINGS_PANEL (panel);
  const MlRecord *record = ml_panel_get_record (self);

  for (guint player = 1; player <= ML_MAX_PLAYERS; player++)
    {
      PlayerRow *row = &self->rows[player];
      gboolean plays = player <= record->setup.settings.n_players;

      if (plays && row->row == NULL)
        add_row (self, player);
      if (plays)
        show_player (row, record, player);
      if (row->row != NULL)
        gtk_widget_set_visible (row->row, plays);
    }
}

static void
on_row_activated (MlStandingsPanel *self, GtkListBoxRow *row)
{
  g_signal_emit (self, chosen_signal, 0, gtk_list_box_row_get_index (row) + 1);
}

static void
ml_standings_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_play_session (panel, "changed::position");
}

static void
ml_standings_panel_dispose (GObject *object)
{
  for (guint column = 0; column < N_COLUMNS; column++)
    g_clear_object (&ML_STANDINGS_PANEL (object)->columns[column]);

  G_OBJECT_CLASS (ml_standings_panel_parent_class)->dispose (object);
}

static void
ml_standings_panel_class_init (MlStandingsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_standings_panel_dispose;
  ML_PANEL_CLASS (klass)->set_up = ml_standings_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_standings_panel_refresh;

  chosen_signal = g_signal_new ("chosen", ML_TYPE_STANDINGS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ml_standings_panel_init (MlStandingsPanel *self)
{
  const char *titles[N_COLUMNS] = { _ ("Territories"), _ ("Troops"), _ ("Income"), _ ("Cards") };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkBox *headings = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "standings");
  gtk_widget_add_css_class (GTK_WIDGET (headings), "headings");
  for (guint column = 0; column < N_COLUMNS; column++)
    {
      self->columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
      append_figure (self, headings, column, titles[column]);
    }

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  ml_widget_set_accessible_name (self->list, _ ("Players"));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_box_append (box, GTK_WIDGET (headings));
  gtk_box_append (box, GTK_WIDGET (self->list));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
