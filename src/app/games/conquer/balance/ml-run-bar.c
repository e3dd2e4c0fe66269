#include "config.h"

#include "app/games/conquer/balance/ml-balance-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "base/ml-table.h"

struct _MlRunBar
{
  MlPanel parent_instance;

  GtkButton *button;
  GtkLabel *count;
  GtkProgressBar *progress;
  GtkWidget *outdated_bar, *left_out_bar;
  GtkLabel *outdated, *left_out;
};

G_DEFINE_FINAL_TYPE (MlRunBar, ml_run_bar, ML_TYPE_PANEL)

static void
show_button (MlRunBar *self, MlBalanceState state)
{
  static const struct
  {
    const char *label, *tooltip;
    gboolean is_suggested;
  } looks[] = {
    [ML_BALANCE_UNPLAYED] = { N_ ("Play Games"), N_ ("Let Bots Play Thousands of Games"), TRUE },
    [ML_BALANCE_PLAYING] = { N_ ("Stop"), N_ ("Stop, and Keep the Figures So Far") },
    [ML_BALANCE_STOPPED] = { N_ ("Play On"), N_ ("Play the Rest of the Games"), TRUE },
    [ML_BALANCE_COMPLETE] = { N_ ("Play More"), N_ ("Play as Many Again, for Narrower Margins") },
    [ML_BALANCE_OTHER_OPTIONS] = { N_ ("Play Games"), N_ ("Let Bots Play Thousands of Games"),
                                   TRUE },
    [ML_BALANCE_OUT_OF_DATE] = { N_ ("Play Again"), N_ ("Play the Same Games on the Edited Map"),
                                 TRUE },
  };

  gtk_button_set_label (self->button, _ (looks[state].label));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), _ (looks[state].tooltip));
  ml_widget_set_css_class (self->button, "suggested-action", looks[state].is_suggested);
}

/* Why there is nothing to play, or NULL. */
static const char *
find_obstacle (MlRunBar *self)
{
  if (ml_map_count (ml_panel_get_map (self), ML_KIND_PLACE) == 0)
    return _ ("Add territories in the Edit view first");
  if (ml_balance_session_get_next_counts (ml_panel_get_balance_session (self)) == 0)
    return _ ("No number of players in the range makes such teams");
  return NULL;
}

static void
show_count (MlRunBar *self, MlBalanceSession *session, MlBalanceState state)
{
  const MlBalanceRun *run = ml_balance_session_get_run (session);
  MlPlayerCounts counts = ml_balance_session_get_counts (session);
  guint n_played = run != NULL ? ml_balance_run_count_games (run, counts) : 0, n_wanted = 0;
  g_autofree char *played = ml_format_count (n_played), *wanted = NULL, *text = NULL;

  ML_FOR_EACH_PLAYER_COUNT (n, run != NULL ? counts : 0)
    n_wanted += run->n_wanted;
  wanted = ml_format_count (n_wanted);

  if (find_obstacle (self) != NULL)
    text = g_strdup (find_obstacle (self));
  else if (state == ML_BALANCE_PLAYING || state == ML_BALANCE_STOPPED)
    text = g_strdup_printf (ngettext ("%s of %s game", "%s of %s games", n_wanted), played, wanted);
  else if (run != NULL)
    text = g_strdup_printf (ngettext ("%s game", "%s games", n_played), played);

  gtk_label_set_text (self->count, text != NULL ? text : "");
  gtk_progress_bar_set_fraction (self->progress, (double) n_played / MAX (1, n_wanted));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), state == ML_BALANCE_PLAYING);
}

/* Those of the figures on show may add a warning from the dealer. */
static const MlNotices *
get_left_out (MlBalanceSession *session)
{
  const MlBalanceSeries *series = ml_balance_session_get_series (session);
  const MlBalanceRun *run = ml_balance_session_get_run (session);

  return series != NULL ? series->balance->notices : run != NULL ? run->map->left_out : NULL;
}

static void
show_warnings (MlRunBar *self, MlBalanceSession *session, MlBalanceState state)
{
  const MlNotices *notices = get_left_out (session);
  guint count = notices != NULL ? notices->len : 0;
  g_autofree char *text =
      g_strdup_printf (ngettext ("These games leave out %u thing in the map",
                                 "These games leave out %u things in the map", count),
                       count);

  gtk_label_set_text (self->left_out,
                      count == 1 ? ((MlNotice *) notices->pdata[0])->message : text);
  gtk_widget_set_visible (self->left_out_bar, count > 0);

  gtk_label_set_text (self->outdated,
                      state == ML_BALANCE_OUT_OF_DATE
                          ? _ ("Out of date: the map has changed. Play the same games again to see "
                               "before and after.")
                          : _ ("These figures are from games with other options."));
  gtk_widget_set_visible (self->outdated_bar,
                          state == ML_BALANCE_OUT_OF_DATE || state == ML_BALANCE_OTHER_OPTIONS);
}

static void
ml_run_bar_refresh (MlPanel *panel)
{
  MlRunBar *self = ML_RUN_BAR (panel);
  MlBalanceSession *session = ml_panel_get_balance_session (self);
  MlBalanceState state = ml_balance_session_get_state (session);

  show_button (self, state);
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), find_obstacle (self) == NULL);
  show_count (self, session, state);
  show_warnings (self, session, state);
}

static void
on_details_clicked (MlRunBar *self)
{
  ml_show_notices (GTK_WIDGET (self), _ ("Left Out of the Games"),
                   get_left_out (ml_panel_get_balance_session (self)));
}

static gboolean
ml_run_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ML_RUN_BAR (widget)->button));
}

static void
on_play_clicked (MlRunBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "balance.play-or-stop", NULL);
}

static void
ml_run_bar_class_init (MlRunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ml_run_bar_grab_focus;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_PLACE);
  ML_PANEL_CLASS (klass)->set_up = ml_panel_follow_balance_session;
  ML_PANEL_CLASS (klass)->refresh = ml_run_bar_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-run-bar"));
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, button);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, count);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, outdated_bar);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, outdated);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, left_out_bar);
  gtk_widget_class_bind_template_child (widget_class, MlRunBar, left_out);
  gtk_widget_class_bind_template_callback (widget_class, on_details_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
}

static void
ml_run_bar_init (MlRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
