#include "config.h"

#include "app/games/conquer/balance/ml-balance-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/balance/ml-chart-list.h"
#include "app/games/conquer/balance/ml-column-chart.h"

struct _MlChartPanel
{
  MlPanel parent_instance;

  MlChartFunc chart;
  MlChartList *list;

  /* Or NULL */
  GtkWidget *lengths;
  MlChartRow *lengths_heading;
  MlColumnChart *columns;
};

G_DEFINE_FINAL_TYPE (MlChartPanel, ml_chart_panel, ML_TYPE_PANEL)

static void
show_lengths (MlChartPanel *self, MlBalanceSeries *series)
{
  g_autoptr (GArray) heading = ml_chart_new ();
  g_autoptr (GArray) columns = ml_chart_new ();

  gtk_widget_set_visible (self->lengths, series != NULL);
  if (series == NULL)
    return;

  ml_chart_add_heading (heading, _ ("How Many Rounds Games Last"), ml_describe_lengths (series));
  ml_chart_row_show (self->lengths_heading, &g_array_index (heading, MlChartEntry, 0));
  ml_chart_add_lengths (series, columns);
  ml_column_chart_show (self->columns, columns);
}

static void
ml_chart_panel_refresh (MlPanel *panel)
{
  MlChartPanel *self = ML_CHART_PANEL (panel);
  MlBalanceSession *session = ml_panel_get_balance_session (self);
  MlBalanceSeries *series = ml_balance_session_get_series (session);
  MlPlayerCounts counts = ml_balance_session_get_counts (session);
  GArray *figures = ml_chart_new ();

  if (series != NULL)
    self->chart (series, figures);
  else
    ml_chart_add (figures, ML_CHART_TEXT,
                  ml_balance_session_get_state (session) == ML_BALANCE_PLAYING
                      ? _ ("The first games are being played…")
                      : _ ("No game has been played with this number of players. Press the "
                           "button above to play some."));
  if (series != NULL && self->chart == ml_chart_add_wins && (counts & (counts - 1)) != 0)
    ml_chart_add_first_movers (ml_balance_session_get_run (session), counts, figures);
  ml_chart_list_take (self->list, figures);
  if (self->lengths != NULL)
    show_lengths (self, series);
}

static void
ml_chart_panel_class_init (MlChartPanelClass *klass)
{
  ML_PANEL_CLASS (klass)->set_up = ml_panel_follow_balance_session;
  ML_PANEL_CLASS (klass)->refresh = ml_chart_panel_refresh;
}

static void
ml_chart_panel_init (MlChartPanel *self)
{
}

GtkWidget *
ml_chart_panel_new (MlChartFunc chart)
{
  MlChartPanel *self = g_object_new (ML_TYPE_CHART_PANEL, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->chart = chart;
  self->list = g_object_new (ML_TYPE_CHART_LIST, NULL);
  if (chart == ml_chart_add_endings)
    {
      self->lengths = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      self->lengths_heading = g_object_new (ML_TYPE_CHART_ROW, NULL);
      self->columns = g_object_new (ML_TYPE_COLUMN_CHART, NULL);
      gtk_box_append (GTK_BOX (self->lengths), GTK_WIDGET (self->lengths_heading));
      gtk_box_append (GTK_BOX (self->lengths), GTK_WIDGET (self->columns));
      gtk_box_append (box, self->lengths);
    }
  gtk_box_append (box, GTK_WIDGET (self->list));

  /* Without a scroller, the window would have to be as high as the heading is at its narrowest. */
  adw_bin_set_child (ADW_BIN (self),
                     self->lengths == NULL
                         ? GTK_WIDGET (box)
                         : g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return GTK_WIDGET (self);
}
