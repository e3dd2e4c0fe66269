#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>

#include "games/conquer/record/ml-record-looks.h"

struct _MlEarningsPanel
{
  MlPanel parent_instance;

  GtkStringList *choices; /* the mover, and then each player */
  GtkDropDown *player;
  GtkBox *statement;
};

G_DEFINE_FINAL_TYPE (MlEarningsPanel, ml_earnings_panel, ML_TYPE_PANEL)

static void
offer_players (MlEarningsPanel *self)
{
  guint n_players = ml_panel_get_record (self)->setup.settings.n_players;
  guint n_offered = g_list_model_get_n_items (G_LIST_MODEL (self->choices)) - 1;

  if (n_offered > n_players)
    gtk_string_list_splice (self->choices, n_players + 1, n_offered - n_players, NULL);
  for (guint player = n_offered + 1; player <= n_players; player++)
    gtk_string_list_append (self->choices, ml_player_get_name (player));
}

static void
ml_earnings_panel_refresh (MlPanel *panel)
{
  MlEarningsPanel *self = ML_EARNINGS_PANEL (panel);
  const MlRecord *record = ml_panel_get_record (self);
  guint chosen = gtk_drop_down_get_selected (self->player);
  guint player = chosen >= 1 && chosen <= record->setup.settings.n_players
                     ? chosen
                     : MAX (1, record->match->player);
  gboolean is_in = (record->match->alive & ML_PLAYER_BIT (player)) != 0;
  g_autoptr (MlIncome) income = is_in ? ml_record_explain_income (record, player) : NULL;
  const char *name = ml_player_get_name (player);
  g_autofree char *text = income != NULL ? g_strdup_printf (_ ("Income of %s"), name)
                          : is_in ? g_strdup_printf (_ ("The fog hides the income of %s."), name)
                                  : g_strdup_printf (_ ("%s is out."), name);

  if (income != NULL)
    ml_statement_list_fill (self->statement, income, text);
  else
    {
      ml_box_clear (self->statement);
      gtk_box_append (self->statement, ml_paragraph_new (text, "dim-label"));
    }
}

static void
ml_earnings_panel_set_up (MlPanel *panel)
{
  ml_panel_follow_play_session (panel, "changed::position");
  g_signal_connect_object (ml_panel_get_play_session (panel), "changed::game",
                           G_CALLBACK (offer_players), panel, G_CONNECT_SWAPPED);
}

static void
ml_earnings_panel_class_init (MlEarningsPanelClass *klass)
{
  ML_PANEL_CLASS (klass)->set_up = ml_earnings_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_earnings_panel_refresh;
}

static void
ml_earnings_panel_init (MlEarningsPanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->choices = gtk_string_list_new ((const char *[]){ _ ("Whoever Is to Move"), NULL });
  self->player = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (self->choices), NULL));
  self->statement = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  ml_widget_set_accessible_name (self->player, _ ("Player"));
  g_signal_connect_swapped (self->player, "notify::selected", G_CALLBACK (ml_panel_queue_refresh),
                            self);

  gtk_widget_add_css_class (GTK_WIDGET (box), "drop-tab");
  gtk_box_append (box, GTK_WIDGET (self->player));
  gtk_box_append (box, GTK_WIDGET (self->statement));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

void
ml_earnings_panel_show_player (MlEarningsPanel *self, guint player)
{
  gtk_drop_down_set_selected (self->player, player);
}
