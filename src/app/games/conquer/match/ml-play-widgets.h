#pragma once

#include "app/games/conquer/match/ml-play-session.h"
#include "app/games/conquer/play/ml-drop-page.h"
#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* The panels of the Play page, and their small pieces. There is a game whenever one is refreshed.
 */

static inline MlPlaySession *
ml_panel_get_play_session (gpointer panel)
{
  return ml_view_get_service (ml_panel_get_view (panel), ML_TYPE_PLAY_SESSION);
}

static inline const MlRecord *
ml_panel_get_record (gpointer panel)
{
  return ml_play_session_get_record (ml_panel_get_play_session (panel));
}

/* Refreshes @panel on a signal of its session, such as "changed::position". */
static inline void
ml_panel_follow_play_session (gpointer panel, const char *signal)
{
  g_signal_connect_object (ml_panel_get_play_session (panel), signal,
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

/* Gives @page the actions under "play." and their keys. Buttons made before that miss them. */
void ml_play_actions_add (MlPanel *page);
void ml_play_actions_update (MlPanel *page);

/* The buttons that go back and on, the speed of watching, and a slider over all moves. */
#define ML_TYPE_PLAYBACK_BAR (ml_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (MlPlaybackBar, ml_playback_bar, ML, PLAYBACK_BAR, MlPanel)

/* A row of figures for each player. Signal: chosen (guint player) */
#define ML_TYPE_STANDINGS_PANEL (ml_standings_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlStandingsPanel, ml_standings_panel, ML, STANDINGS_PANEL, MlPanel)

/* Whose turn it is, what they can do, and the buttons for it. */
#define ML_TYPE_TURN_PANEL (ml_turn_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlTurnPanel, ml_turn_panel, ML, TURN_PANEL, MlPanel)

/* The cards that lie open, of which the mover picks a set. */
#define ML_TYPE_HAND_PANEL (ml_hand_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlHandPanel, ml_hand_panel, ML, HAND_PANEL, MlPanel)

/* The last roll of a battle. The die that lost in each pair is struck out. */
#define ML_TYPE_DICE_VIEW (ml_dice_view_get_type ())
G_DECLARE_FINAL_TYPE (MlDiceView, ml_dice_view, ML, DICE_VIEW, GtkWidget)

void ml_dice_view_show (MlDiceView *self, const MlMatchEvent *battle);

/* The log up to the position. Activating a line goes back to it. */
#define ML_TYPE_LOG_PANEL (ml_log_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlLogPanel, ml_log_panel, ML, LOG_PANEL, MlPanel)

/* One player's income, line by line. */
#define ML_TYPE_EARNINGS_PANEL (ml_earnings_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlEarningsPanel, ml_earnings_panel, ML, EARNINGS_PANEL, MlPanel)

void ml_earnings_panel_show_player (MlEarningsPanel *self, guint player);

/* The form for a new game. */
#define ML_TYPE_NEW_GAME_PANEL (ml_new_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlNewGamePanel, ml_new_game_panel, ML, NEW_GAME_PANEL, MlPanel)

/* Starts a game as the form says, but from @start. */
void ml_new_game_panel_start_from (MlNewGamePanel *self, const MlStart *start);

G_END_DECLS
