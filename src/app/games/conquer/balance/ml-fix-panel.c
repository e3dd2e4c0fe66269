#include "config.h"

#include "app/games/conquer/balance/ml-balance-panels.h"

#include <glib/gi18n.h>

struct _MlFixPanel
{
  MlPanel parent_instance;

  GtkLabel *change, *outcome;
  GtkProgressBar *progress;
  MlChartRow *before, *after;
  GtkWidget *wins, *apply_button;
  GtkButton *cancel_button;
};

G_DEFINE_FINAL_TYPE (MlFixPanel, ml_fix_panel, ML_TYPE_PANEL)

static void
show_wins (MlFixPanel *self, const MlBalanceFix *fix, const MlBalance *balance)
{
  g_autoptr (GArray) figures = ml_chart_new ();
  double fair = ml_balance_get_fair_share (balance);

  ml_chart_add_chance (figures, _ ("Wins now"), fix->before, NULL)->lengths.fair = fair;
  ml_chart_add_chance (figures, _ ("With the change"), fix->after, NULL)->lengths.fair = fair;
  ml_chart_stretch (figures, 0);
  ml_chart_row_show (self->before, &g_array_index (figures, MlChartEntry, 0));
  ml_chart_row_show (self->after, &g_array_index (figures, MlChartEntry, 1));
}

static void
ml_fix_panel_refresh (MlPanel *panel)
{
  MlFixPanel *self = ML_FIX_PANEL (panel);
  MlBalanceSession *session = ml_panel_get_balance_session (self);
  MlFixSearch search = ml_balance_session_get_search (session);
  gboolean is_found = search.fix != NULL && search.fix->is_found;

  gtk_label_set_text (self->change, is_found             ? search.fix->change
                                    : search.fix != NULL ? _ ("No Fix Was Found")
                                                         : _ ("Trying Small Changes…"));
  gtk_label_set_text (self->outcome,
                      search.fix != NULL
                          ? search.fix->outcome
                          : _ ("The bots play each on a copy of the map. The best is then "
                               "confirmed in games that the search has not seen."));
  gtk_progress_bar_set_fraction (self->progress, search.progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), search.fix == NULL);
  gtk_button_set_label (self->cancel_button, search.fix == NULL ? _ ("Cancel") : _ ("Close"));
  gtk_widget_set_visible (self->wins, is_found);
  gtk_widget_set_visible (self->apply_button, is_found);
  if (is_found)
    show_wins (self, search.fix,
               ml_balance_session_get_run (session)->series[search.n_players].balance);
}

/* The edit ends the search, and with it the fix. */
static void
on_apply_clicked (MlFixPanel *self)
{
  const MlBalanceFix *fix = ml_balance_session_get_search (ml_panel_get_balance_session (self)).fix;
  g_autoptr (MlEdit) edit = NULL;
  g_autofree char *change = NULL;

  if (fix == NULL || !fix->is_found)
    return;

  change = g_strdup (fix->change);
  edit = ml_edit_begin (ml_panel_get_map (self), ml_balance_fix_get_name (fix));
  ml_balance_fix_apply (fix, edit);
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self), "%s", change);
  gtk_widget_activate_action (GTK_WIDGET (self), "balance.focus-play", NULL);
}

static void
on_cancel_clicked (MlFixPanel *self)
{
  ml_balance_session_end_search (ml_panel_get_balance_session (self));
}

static void
ml_fix_panel_class_init (MlFixPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->set_up = ml_panel_follow_balance_session;
  ML_PANEL_CLASS (klass)->refresh = ml_fix_panel_refresh;

  g_type_ensure (ML_TYPE_CHART_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-fix-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, change);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, wins);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, before);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, after);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, apply_button);
  gtk_widget_class_bind_template_child (widget_class, MlFixPanel, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
ml_fix_panel_init (MlFixPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
