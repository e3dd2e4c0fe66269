#pragma once

#include "app/games/conquer/balance/ml-balance-session.h"
#include "app/games/conquer/balance/ml-charts.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The panels of the Balance page. */

static inline MlBalanceSession *
ml_panel_get_balance_session (gpointer panel)
{
  return ml_view_get_service (ml_panel_get_view (panel), ML_TYPE_BALANCE_SESSION);
}

/* Refreshes @panel whenever its session changes. It suits MlPanelClass.set_up. */
static inline void
ml_panel_follow_balance_session (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_balance_session (panel), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

/* The button that plays and stops, the count of games, and warnings about the figures. */
#define ML_TYPE_RUN_BAR (ml_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (MlRunBar, ml_run_bar, ML, RUN_BAR, MlPanel)

/* One tab of charts. The wins go with those for other numbers of players, and the endings with the
 * games' lengths. */
#define ML_TYPE_CHART_PANEL (ml_chart_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlChartPanel, ml_chart_panel, ML, CHART_PANEL, MlPanel)

GtkWidget *ml_chart_panel_new (MlChartFunc chart);

/* The findings for all numbers of players, and what an edit has changed. */
#define ML_TYPE_FINDINGS_PANEL (ml_findings_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlFindingsPanel, ml_findings_panel, ML, FINDINGS_PANEL, MlPanel)

/* A finding, which may hold for several numbers of players, and where it leads. */
#define ML_TYPE_FINDING_CARD (ml_finding_card_get_type ())
G_DECLARE_FINAL_TYPE (MlFindingCard, ml_finding_card, ML, FINDING_CARD, GtkBox)

/* @finding is among @findings, those for @n_players, which the card keeps. @others says for
 * which numbers of players it holds. */
void ml_finding_card_show (MlFindingCard *self,
                           GPtrArray *findings,
                           const MlBalanceFinding *finding,
                           guint n_players,
                           const char *others);

/* The session's search for a fix: its progress, and then its result. */
#define ML_TYPE_FIX_PANEL (ml_fix_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlFixPanel, ml_fix_panel, ML, FIX_PANEL, MlPanel)

G_END_DECLS
