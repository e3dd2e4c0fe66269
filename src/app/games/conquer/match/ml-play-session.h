#pragma once

#include "app/core/ml-workspace.h"
#include "games/conquer/record/ml-move-picker.h"
#include "games/conquer/record/ml-record.h"

G_BEGIN_DECLS

/* What the panels of the Play page share: the game, and how it is moving on. Bots think on another
 * thread, and only while the page is on screen.
 *
 * Signal: changed (), with the detail "game" for another one, "position" within it, or "picker" */
#define ML_TYPE_PLAY_SESSION (ml_play_session_get_type ())
G_DECLARE_FINAL_TYPE (MlPlaySession, ml_play_session, ML, PLAY_SESSION, GObject)

typedef struct
{
  MlRecord *record;
  gboolean is_outdated; /* the map's rules are no longer those that it began with */
  gboolean is_replay;
  char *caption;  /* of a replay, or NULL */
  GArray *places; /* the ids of those that a replay points out, or NULL */
} MlPlayedGame;

/* For ml_workspace_add_service(). It has no game until one is started. */
MlPlaySession *ml_play_session_new (MlWorkspace *workspace);

/* Both are NULL before the first game. */
const MlPlayedGame *ml_play_session_get_game (MlPlaySession *self);
const MlRecord *ml_play_session_get_record (MlPlaySession *self);

/* These set aside a game that a person has moved in and not finished. See ml_record_new(). */
void ml_play_session_start (MlPlaySession *self, const MlRecordSetup *setup, const MlDrop *holding);
/* @map is NULL for the map as it is. @items are ids of territories or groups, or NULL. */
void ml_play_session_start_replay (MlPlaySession *self,
                                   const MlPlayMap *map,
                                   const MlRecordSetup *setup,
                                   const char *caption,
                                   GArray *items);
/* With the same seed, on the map as it is now. */
void ml_play_session_restart (MlPlaySession *self);
gboolean ml_play_session_has_game_aside (MlPlaySession *self);
void ml_play_session_return (MlPlaySession *self);

/* NULL unless a person may move. Call the second after changing it. */
MlMovePicker *ml_play_session_get_picker (MlPlaySession *self);
void ml_play_session_picker_changed (MlPlaySession *self);
/* A person's move. The turn ends by itself when nothing else is left to do. */
void ml_play_session_play (MlPlaySession *self, const MlMatchMove *move);
void ml_play_session_hand_over (MlPlaySession *self);
void ml_play_session_let_bot_finish_turn (MlPlaySession *self);

/* These stop the game from moving on, until a person moves or it is watched again. */
void ml_play_session_seek (MlPlaySession *self, guint position);
void ml_play_session_redo (MlPlaySession *self);

/* These go through the moves ahead and then those of bots, and stop when a person must move. */
gboolean ml_play_session_can_go_on (MlPlaySession *self);
void ml_play_session_step (MlPlaySession *self);
void ml_play_session_run_to_next_turn (MlPlaySession *self);
/* G_MAXUINT runs to the end. */
void ml_play_session_run_to_round (MlPlaySession *self, guint round);
void ml_play_session_watch (MlPlaySession *self);
void ml_play_session_pause (MlPlaySession *self);
gboolean ml_play_session_is_paused (MlPlaySession *self);
gboolean ml_play_session_is_running (MlPlaySession *self);
/* Between the moves that are watched. */
void ml_play_session_set_delay (MlPlaySession *self, guint milliseconds);
void ml_play_session_set_shown (MlPlaySession *self, gboolean is_shown);

G_END_DECLS
