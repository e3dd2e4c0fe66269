#include "config.h"

#include "app/games/conquer/match/ml-match-options.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

#define CHOICE_WIDTH 160

/* Those that the site offers. */
static const guint round_limits[] = { 0, 20, 30, 50, 100 };

struct _MlMatchOptions
{
  GtkBox parent_instance;

  GtkDropDown *spoils, *reinforce, *teams, *round_limit;
  GtkSwitch *trench;
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (MlMatchOptions, ml_match_options, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_changed (MlMatchOptions *self)
{
  if (!self->is_setting)
    g_signal_emit (self, changed_signal, 0);
}

static void
ml_match_options_class_init (MlMatchOptionsClass *klass)
{
  changed_signal = g_signal_new ("changed", ML_TYPE_MATCH_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

GtkWidget *
ml_option_row_new (const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "height-request", 30, NULL);
  GtkWidget *label = ml_paragraph_new (title, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  if (!GTK_IS_SWITCH (control))
    gtk_widget_set_size_request (control, CHOICE_WIDTH, -1);
  ml_widget_set_accessible_name (control, title);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), control);
  return row;
}

static GtkDropDown *
add_choice (MlMatchOptions *self, const char *title, GtkStringList *choices)
{
  GtkWidget *choice = gtk_drop_down_new (G_LIST_MODEL (choices), NULL);

  gtk_box_append (GTK_BOX (self), ml_option_row_new (title, choice));
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_changed), self);
  return GTK_DROP_DOWN (choice);
}

static void
ml_match_options_init (MlMatchOptions *self)
{
  GtkStringList *spoils = gtk_string_list_new (NULL), *reinforce = gtk_string_list_new (NULL);
  GtkStringList *teams = gtk_string_list_new (
      (const char *[]){ C_ ("teams", "None"), C_ ("teams", "Doubles"), C_ ("teams", "Triples"),
                        C_ ("teams", "Quadruples"), NULL });
  GtkStringList *limits =
      gtk_string_list_new ((const char *[]){ C_ ("round limit", "None"), NULL });

  for (MlSpoils i = 0; i < ML_N_SPOILS; i++)
    gtk_string_list_append (spoils, ml_spoils_get_title (i));
  for (MlReinforceRule i = 0; i < ML_N_REINFORCE_RULES; i++)
    gtk_string_list_append (reinforce, ml_reinforce_rule_get_title (i));
  for (gsize i = 1; i < G_N_ELEMENTS (round_limits); i++)
    gtk_string_list_take (limits, g_strdup_printf ("%u", round_limits[i]));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->spoils = add_choice (self, _ ("Spoils"), spoils);
  self->reinforce = add_choice (self, _ ("Reinforcement"), reinforce);
  self->teams = add_choice (self, _ ("Teams"), teams);
  self->round_limit = add_choice (self, _ ("Round limit"), limits);
  self->trench = GTK_SWITCH (gtk_switch_new ());
  gtk_box_append (GTK_BOX (self), ml_option_row_new (_ ("Trench"), GTK_WIDGET (self->trench)));
  g_signal_connect_swapped (self->trench, "notify::active", G_CALLBACK (on_changed), self);
}

MlMatchSettings
ml_match_options_get (MlMatchOptions *self, guint n_players)
{
  guint teams = gtk_drop_down_get_selected (self->teams);

  return (MlMatchSettings){
    .n_players = n_players,
    .spoils = gtk_drop_down_get_selected (self->spoils),
    .reinforce = gtk_drop_down_get_selected (self->reinforce),
    .is_trench = gtk_switch_get_active (self->trench),
    .team_size = teams > 0 ? teams + 1 : 0,
    .round_limit = round_limits[gtk_drop_down_get_selected (self->round_limit)],
  };
}

void
ml_match_options_set (MlMatchOptions *self, const MlMatchSettings *settings)
{
  guint limit = G_N_ELEMENTS (round_limits) - 1;

  while (round_limits[limit] > settings->round_limit)
    limit--;

  self->is_setting = TRUE;
  gtk_drop_down_set_selected (self->spoils, settings->spoils);
  gtk_drop_down_set_selected (self->reinforce, settings->reinforce);
  gtk_drop_down_set_selected (self->teams, MAX (1, settings->team_size) - 1);
  gtk_drop_down_set_selected (self->round_limit, limit);
  gtk_switch_set_active (self->trench, settings->is_trench);
  self->is_setting = FALSE;
}
