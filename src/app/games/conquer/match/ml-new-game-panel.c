#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/match/ml-match-options.h"
#include "generate/ml-script.h"

#define SEATS_IN_A_ROW 2

/* A seat's choices are a person, and then the styles. */
#define PERSON 0

enum
{
  FROM_DROP,
  FROM_HOLDING,
};

struct _MlNewGamePanel
{
  MlPanel parent_instance;

  GtkBox *form;
  GtkWidget *trouble;
  GtkWidget *start;
  GtkDropDown *players;
  GtkDropDown *seats[ML_MAX_PLAYERS + 1];
  MlMatchOptions *options;
  GtkSwitch *fog;
  GtkDropDown *origin;
  MlField *seed;

  MlDrop *holding; /* the latest that came from the Drop page */
};

G_DEFINE_FINAL_TYPE (MlNewGamePanel, ml_new_game_panel, ML_TYPE_PANEL)

/* Its seed is left at 0. */
static MlRecordSetup
read_form (MlNewGamePanel *self)
{
  guint n_players = ML_MIN_PLAYERS + gtk_drop_down_get_selected (self->players);
  MlRecordSetup setup = { ml_match_options_get (self->options, n_players),
                          .has_fog = gtk_switch_get_active (self->fog) };

  for (guint player = 1; player <= n_players; player++)
    if (gtk_drop_down_get_selected (self->seats[player]) == PERSON)
      setup.people |= ML_PLAYER_BIT (player);
    else
      setup.styles[player] = gtk_drop_down_get_selected (self->seats[player]) - 1;
  return setup;
}

static void
ml_new_game_panel_refresh (MlPanel *panel)
{
  MlNewGamePanel *self = ML_NEW_GAME_PANEL (panel);
  MlRecordSetup setup = read_form (self);
  gboolean fits = ml_team_size_fits (setup.settings.team_size, setup.settings.n_players);

  for (guint player = 1; player <= ML_MAX_PLAYERS; player++)
    {
      GtkWidget *seat = GTK_WIDGET (self->seats[player]);

      gtk_widget_set_visible (gtk_widget_get_parent (seat), player <= setup.settings.n_players);
      gtk_widget_set_tooltip_text (seat, setup.people & ML_PLAYER_BIT (player)
                                             ? NULL
                                             : ml_bot_style_describe (setup.styles[player]));
    }
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->origin)), self->holding != NULL);
  gtk_widget_set_visible (self->trouble, !fits);
  gtk_widget_set_sensitive (self->start, fits);
}

/* A replay is not the user's choice, so it leaves the form alone. */
static void
on_game_changed (MlNewGamePanel *self)
{
  const MlPlayedGame *game = ml_play_session_get_game (ml_panel_get_play_session (self));
  const MlRecordSetup *setup = &game->record->setup;

  if (game->is_replay)
    return;

  gtk_drop_down_set_selected (self->players, setup->settings.n_players - ML_MIN_PLAYERS);
  for (guint player = 1; player <= setup->settings.n_players; player++)
    gtk_drop_down_set_selected (self->seats[player], setup->people & ML_PLAYER_BIT (player)
                                                         ? PERSON
                                                         : setup->styles[player] + 1);
  ml_match_options_set (self->options, &setup->settings);
  gtk_switch_set_active (self->fog, setup->has_fog);
  gtk_drop_down_set_selected (self->origin,
                              game->record->holding != NULL ? FROM_HOLDING : FROM_DROP);
  ml_field_set_number (self->seed, &ML_NUMBER ((gint64) setup->seed));
  ml_panel_queue_refresh (self);
}

static void
on_start_clicked (MlNewGamePanel *self)
{
  MlRecordSetup setup = read_form (self);
  MlNumber seed = { 0 };

  ml_field_commit_focused (GTK_WIDGET (self));
  ml_field_read_number (self->seed, &seed);
  if (ml_number_is_present (&seed) && !(seed.is_valid && seed.value >= 0))
    {
      ml_workspace_notify (ml_panel_get_workspace (self),
                           _ ("A seed is a whole number from 0 to %d"), ML_NUMBER_MAX);
      return;
    }

  setup.seed = seed.is_valid ? (guint64) ml_number_to_int (&seed, 0) : ml_seed_new ();
  ml_play_session_start (ml_panel_get_play_session (self), &setup,
                         gtk_drop_down_get_selected (self->origin) == FROM_HOLDING ? self->holding
                                                                                   : NULL);
}

static void
on_new_seed_clicked (MlNewGamePanel *self)
{
  ml_field_set_number (self->seed, &ML_NUMBER ((gint64) ml_seed_new ()));
}

static void
ml_new_game_panel_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_play_session (panel), "changed::game",
                           G_CALLBACK (on_game_changed), panel, G_CONNECT_SWAPPED);
}

static void
ml_new_game_panel_dispose (GObject *object)
{
  g_clear_pointer (&ML_NEW_GAME_PANEL (object)->holding, ml_drop_free);

  G_OBJECT_CLASS (ml_new_game_panel_parent_class)->dispose (object);
}

static void
ml_new_game_panel_class_init (MlNewGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_new_game_panel_dispose;
  ML_PANEL_CLASS (klass)->set_up = ml_new_game_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_new_game_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-new-game-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlNewGamePanel, form);
  gtk_widget_class_bind_template_child (widget_class, MlNewGamePanel, trouble);
  gtk_widget_class_bind_template_child (widget_class, MlNewGamePanel, start);
  gtk_widget_class_bind_template_child (widget_class, MlNewGamePanel, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_new_seed_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static GtkDropDown *
make_choice (MlNewGamePanel *self, GtkStringList *choices, guint selected)
{
  GtkDropDown *choice = g_object_new (GTK_TYPE_DROP_DOWN, "model", choices, NULL);

  gtk_drop_down_set_selected (choice, selected);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (ml_panel_queue_refresh), self);
  return choice;
}

static GtkWidget *
make_seats (MlNewGamePanel *self)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *[]){ _ ("Person"), NULL });
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                "row-spacing", 6, "margin-bottom", 6, NULL);

  for (MlBotStyle style = 0; style < ML_N_BOT_STYLES; style++)
    /* Translators: %s is a bot's style, such as "Raider". */
    gtk_string_list_take (choices, g_strdup_printf (_ ("Bot: %s"), ml_bot_style_get_title (style)));

  for (guint player = 1; player <= ML_MAX_PLAYERS; player++)
    {
      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
      /* Translators: %s is a player's colour. */
      g_autofree char *name = g_strdup_printf (_ ("Seat of %s"), ml_player_get_name (player));

      self->seats[player] = make_choice (self, choices, player == 1 ? PERSON : ML_BOT_BEST + 1);
      gtk_widget_set_hexpand (GTK_WIDGET (self->seats[player]), TRUE);
      ml_widget_set_accessible_name (self->seats[player], name);
      gtk_box_append (box, ml_player_badge_new (player));
      gtk_box_append (box, GTK_WIDGET (self->seats[player]));
      gtk_grid_attach (grid, GTK_WIDGET (box), (int) (player - 1) % SEATS_IN_A_ROW,
                       (int) (player - 1) / SEATS_IN_A_ROW, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static void
ml_new_game_panel_init (MlNewGamePanel *self)
{
  g_autoptr (GtkStringList) counts = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) origins =
      gtk_string_list_new ((const char *[]){ _ ("The Seed’s Drop"), _ ("The Holding"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    gtk_string_list_take (counts, g_strdup_printf ("%u", n));

  self->players = make_choice (self, counts, 0);
  self->options = g_object_new (ML_TYPE_MATCH_OPTIONS, NULL);
  self->fog = GTK_SWITCH (gtk_switch_new ());
  self->origin = make_choice (self, origins, FROM_DROP);
  g_signal_connect_swapped (self->options, "changed", G_CALLBACK (ml_panel_queue_refresh), self);

  gtk_box_append (self->form, ml_option_row_new (_ ("Players"), GTK_WIDGET (self->players)));
  gtk_box_append (self->form, make_seats (self));
  gtk_box_append (self->form, GTK_WIDGET (self->options));
  gtk_box_append (self->form, ml_option_row_new (_ ("Fog"), GTK_WIDGET (self->fog)));
  gtk_box_append (self->form, ml_option_row_new (_ ("Start from"), GTK_WIDGET (self->origin)));
}

void
ml_new_game_panel_start_from (MlNewGamePanel *self, const MlStart *start)
{
  MlRecordSetup setup;

  gtk_drop_down_set_selected (self->players, start->n_players - ML_MIN_PLAYERS);
  setup = read_form (self);
  setup.seed = start->seed;
  if (!ml_team_size_fits (setup.settings.team_size, start->n_players))
    setup.settings.team_size = 0;
  if (start->holding != NULL)
    {
      g_clear_pointer (&self->holding, ml_drop_free);
      self->holding = ml_drop_transfer (start->holding, start->holding->rules, start->n_players);
    }
  ml_play_session_start (ml_panel_get_play_session (self), &setup, start->holding);
}
