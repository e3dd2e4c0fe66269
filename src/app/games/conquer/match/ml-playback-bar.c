#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_SPEED 1

static const struct
{
  const char *title;
  guint milliseconds;
} speeds[] = {
  { NC_ ("speed", "Slow"), 1000 },
  { NC_ ("speed", "Steady"), 350 },
  { NC_ ("speed", "Fast"), 100 },
  { NC_ ("speed", "Fastest"), 10 },
};

struct _MlPlaybackBar
{
  MlPanel parent_instance;

  GtkButton *watch;
  GtkDropDown *speed;
  GtkRange *moves;
};

G_DEFINE_FINAL_TYPE (MlPlaybackBar, ml_playback_bar, ML_TYPE_PANEL)

static void
describe_button (gpointer button, const char *icon_name, const char *name, const char *key)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("%s (%s)"), name, key);

  g_object_set (button, "icon-name", icon_name, "tooltip-text", tooltip, NULL);
  ml_widget_set_accessible_name (button, name);
}

static void
ml_playback_bar_refresh (MlPanel *panel)
{
  MlPlaybackBar *self = ML_PLAYBACK_BAR (panel);
  const MlRecord *record = ml_panel_get_record (self);
  gboolean is_paused = ml_play_session_is_paused (ml_panel_get_play_session (self));
  const char *icon_name =
      is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (self->watch), icon_name) != 0)
    describe_button (self->watch, icon_name,
                     is_paused ? _ ("Watch the Bots") : _ ("Pause the Bots"), "W");
  gtk_adjustment_configure (gtk_range_get_adjustment (self->moves), record->position, 0,
                            MAX (1, record->moves->len), 1, 10, 0);
}

static void
on_slider_moved (MlPlaybackBar *self)
{
  if (!ml_panel_is_refreshing (self))
    ml_play_session_seek (ml_panel_get_play_session (self),
                          (guint) lround (gtk_range_get_value (self->moves)));
}

static void
on_speed_selected (MlPlaybackBar *self)
{
  ml_play_session_set_delay (ml_panel_get_play_session (self),
                             speeds[gtk_drop_down_get_selected (self->speed)].milliseconds);
}

static void
ml_playback_bar_set_up (MlPanel *panel)
{
  MlPlaybackBar *self = ML_PLAYBACK_BAR (panel);

  ml_panel_follow_play_session (self, "changed::position");
  g_signal_connect_swapped (self->speed, "notify::selected", G_CALLBACK (on_speed_selected), self);
  gtk_drop_down_set_selected (self->speed, USUAL_SPEED);
}

static void
ml_playback_bar_class_init (MlPlaybackBarClass *klass)
{
  ML_PANEL_CLASS (klass)->set_up = ml_playback_bar_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_playback_bar_refresh;
}

static GtkButton *
add_button (GtkBox *box, const char *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click", FALSE, NULL);

  gtk_box_append (box, button);
  return GTK_BUTTON (button);
}

static void
ml_playback_bar_init (MlPlaybackBar *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  describe_button (add_button (box, "play.start"), "media-skip-backward-symbolic",
                   _ ("Back to the Start"), _ ("Alt+Home"));
  describe_button (add_button (box, "play.back"), "go-previous-symbolic", _ ("Back a Move"),
                   _ ("Alt+Left"));
  self->watch = add_button (box, "play.watch");
  describe_button (add_button (box, "play.step"), "go-next-symbolic", _ ("On a Move"),
                   _ ("Alt+Right"));
  describe_button (add_button (box, "play.run"), "media-skip-forward-symbolic",
                   _ ("Run Until a Person Is to Move"), _ ("Alt+End"));

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_append (titles, g_dpgettext2 (NULL, "speed", speeds[i].title));
  self->speed = g_object_new (GTK_TYPE_DROP_DOWN, "model", titles, "focus-on-click", FALSE, NULL);
  ml_widget_set_tooltip_and_name (self->speed, _ ("Speed of the Bots"));
  gtk_box_append (box, GTK_WIDGET (self->speed));

  self->moves = g_object_new (GTK_TYPE_SCALE, "hexpand", TRUE, "round-digits", 0, "focus-on-click",
                              FALSE, NULL);
  ml_widget_set_tooltip_and_name (self->moves, _ ("All Moves So Far"));
  g_signal_connect_swapped (self->moves, "value-changed", G_CALLBACK (on_slider_moved), self);
  gtk_box_append (box, GTK_WIDGET (self->moves));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
