#pragma once

#include "app/core/ml-workspace.h"
#include "app/games/conquer/balance/ml-balance-run.h"
#include "games/conquer/balance/ml-balance-report.h"

G_BEGIN_DECLS

/* The bots' games on one open map, and the search for a fix. It does nothing until it is asked to
 * play, and goes on while its page is hidden.
 *
 * Signal: changed (), a few times a second at most while it is at work */
#define ML_TYPE_BALANCE_SESSION (ml_balance_session_get_type ())
G_DECLARE_FINAL_TYPE (MlBalanceSession, ml_balance_session, ML, BALANCE_SESSION, GObject)

typedef enum
{
  ML_BALANCE_UNPLAYED,
  ML_BALANCE_PLAYING,
  ML_BALANCE_STOPPED,
  ML_BALANCE_COMPLETE,
  ML_BALANCE_OTHER_OPTIONS, /* than those of the figures have been chosen */
  ML_BALANCE_OUT_OF_DATE,   /* an edit has changed how the map plays */
} MlBalanceState;

/* For ml_workspace_add_service(). */
MlBalanceSession *ml_balance_session_new (MlWorkspace *workspace);

MlBalanceState ml_balance_session_get_state (MlBalanceSession *self);

/* For the next games. Their number of players is ignored. */
void ml_balance_session_set_options (MlBalanceSession *self, const MlMatchSettings *options);

/* The map's range of players, less those that make no teams. The first is for the next games, and
 * the second for the figures on show. */
MlPlayerCounts ml_balance_session_get_next_counts (MlBalanceSession *self);
MlPlayerCounts ml_balance_session_get_counts (MlBalanceSession *self);
/* The one on show, or 0 if there are none. */
guint ml_balance_session_get_n_players (MlBalanceSession *self);
void ml_balance_session_set_n_players (MlBalanceSession *self, guint n_players);

/* Begins, goes on, or plays as many again. After an edit it replays the same seeds, and keeps the
 * old figures to compare with. */
void ml_balance_session_play (MlBalanceSession *self);
void ml_balance_session_stop (MlBalanceSession *self);

/* NULL before the first games. What it holds lasts until the next signal. */
MlBalanceRun *ml_balance_session_get_run (MlBalanceSession *self);
/* That of the number of players on show, or NULL while it has no figures. */
MlBalanceSeries *ml_balance_session_get_series (MlBalanceSession *self);

gboolean ml_balance_session_has_figures (MlBalanceSession *self);
/* Of all the figures, marked if they are out of date. NULL if there are none. */
MlBalanceReport *ml_balance_session_make_report (MlBalanceSession *self);

/* The search for a change that makes one position fair. The games wait for it. */
typedef struct
{
  MlId position; /* 0 when there is no search */
  guint n_players;
  double progress;
  const MlBalanceFix *fix; /* NULL until it is done */
} MlFixSearch;

MlFixSearch ml_balance_session_get_search (MlBalanceSession *self);
/* @position is an index in the figures for @n_players. */
void ml_balance_session_search (MlBalanceSession *self, guint n_players, guint position);
void ml_balance_session_end_search (MlBalanceSession *self);

G_END_DECLS
