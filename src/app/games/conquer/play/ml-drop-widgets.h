#pragma once

#include "app/games/conquer/play/ml-drop-session.h"
#include "app/widgets/ml-panel.h"
#include "games/conquer/play/ml-advice.h"
#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-income.h"

G_BEGIN_DECLS

/* The panels of the Drop page, and the small pieces that they share. */

static inline MlDropSession *
ml_panel_get_drop_session (gpointer panel)
{
  return ml_view_get_service (ml_panel_get_view (panel), ML_TYPE_DROP_SESSION);
}

/* Refreshes @panel on a signal of its session, such as "changed::drop". */
void ml_panel_follow_drop_session (gpointer panel, const char *signal);

MlDropStyle ml_get_preferred_drop_style (void);
/* See MlSceneStyle for @thin_out. */
void ml_panel_show_looks (gpointer panel, GArray *looks, gboolean thin_out);
/* These put a drop on the map, in the style that the user prefers together with @style. */
void ml_panel_show_drop (gpointer panel, const MlDrop *drop, MlDropStyle style);
void ml_panel_show_session_drop (gpointer panel);

/* A dot in the player's colour with the code letter on it. */
GtkWidget *ml_player_badge_new (guint player);
void ml_player_badge_set (GtkWidget *badge, guint player);

/* A right-aligned label for a column of figures. */
GtkWidget *ml_figure_new (const char *text, int width);

void ml_box_clear (GtkBox *box);

/* Fills @box with an income, line by line, in place of what it held. */
void ml_statement_list_fill (GtkBox *box, const MlIncome *income, const char *heading);

/* The drop on show, player by player, and the controls that deal another. */
#define ML_TYPE_DEAL_PANEL (ml_deal_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlDealPanel, ml_deal_panel, ML, DEAL_PANEL, MlPanel)

/* The heat table of the odds, and the spread of first incomes. */
#define ML_TYPE_ODDS_PANEL (ml_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlOddsPanel, ml_odds_panel, ML, ODDS_PANEL, MlPanel)

/* The session's odds, with a column for each number of players. Each cell is a button that shows a
 * drop in which it happens. Only the rows on screen have widgets. */
#define ML_TYPE_HEAT_TABLE (ml_heat_table_get_type ())
G_DECLARE_FINAL_TYPE (MlHeatTable, ml_heat_table, ML, HEAT_TABLE, MlPanel)

/* Shows a progress bar until the session has its odds, and then its "content" property. */
#define ML_TYPE_ODDS_PLACEHOLDER (ml_odds_placeholder_get_type ())
G_DECLARE_FINAL_TYPE (MlOddsPlaceholder, ml_odds_placeholder, ML, ODDS_PLACEHOLDER, MlPanel)

/* What is unfair about the drop, and remedies for it. */
#define ML_TYPE_ADVICE_PANEL (ml_advice_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlAdvicePanel, ml_advice_panel, ML, ADVICE_PANEL, MlPanel)

/* Sets the numbers of players that the map is meant for. It needs no session. */
#define ML_TYPE_PLAYER_RANGE_ROW (ml_player_range_row_get_type ())
G_DECLARE_FINAL_TYPE (MlPlayerRangeRow, ml_player_range_row, ML, PLAYER_RANGE_ROW, MlPanel)

/* The findings on show, and what they came from. */
typedef struct
{
  const MlOdds *odds;
  MlFairness fairness;
  MlProblems *problems; /* on a snapshot */
} MlAdviceSource;

MlAdviceSource ml_advice_source_copy (const MlAdviceSource *source);
void ml_advice_source_clear (MlAdviceSource *source);
/* FALSE once the rules have changed, as when a second click comes before the advice is renewed. */
gboolean ml_advice_source_is_current (const MlAdviceSource *source, MlView *view);

/* Looks for remedies for one finding in the background, and offers each with its odds before and
 * after. */
#define ML_TYPE_REMEDY_BOX (ml_remedy_box_get_type ())
G_DECLARE_FINAL_TYPE (MlRemedyBox, ml_remedy_box, ML, REMEDY_BOX, GtkBox)

/* It waits for a click on its button, or for ml_remedy_box_search(). */
MlRemedyBox *ml_remedy_box_new (const MlAdviceSource *source, const MlProblem *problem);
void ml_remedy_box_search (MlRemedyBox *self);

/* Looks for remedies for all the findings in the background, and offers them as one step. */
#define ML_TYPE_PLAN_CARD (ml_plan_card_get_type ())
G_DECLARE_FINAL_TYPE (MlPlanCard, ml_plan_card, ML, PLAN_CARD, GtkBox)

GtkWidget *ml_plan_card_new (const MlAdviceSource *source);

/* A holding that the user paints on the map, and its income line by line. */
#define ML_TYPE_WHAT_IF_PANEL (ml_what_if_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlWhatIfPanel, ml_what_if_panel, ML, WHAT_IF_PANEL, MlPanel)

MlDrop *ml_what_if_panel_make_drop (MlWhatIfPanel *self);

G_END_DECLS
