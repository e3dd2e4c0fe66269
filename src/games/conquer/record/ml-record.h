#pragma once

#include "base/ml-job.h"
#include "games/conquer/bots/ml-bot.h"
#include "games/conquer/record/ml-log.h"

G_BEGIN_DECLS

/* All that is chosen before a game. */
typedef struct
{
  MlMatchSettings settings;
  MlPlayers people;                      /* the other seats are bots */
  MlBotStyle styles[ML_MAX_PLAYERS + 1]; /* by player */
  gboolean has_fog;
  guint64 seed;
} MlRecordSetup;

/* A game with all of its moves so far, and a position among them. Its fields are read-only. */
typedef struct
{
  MlRecordSetup setup;
  MlDrop *holding;    /* that it starts from, or NULL for the drop of its seed */
  MlNotices *notices; /* from the dealer */

  MlMatch *match; /* as it stands at the position */
  guint position; /* the number of moves made */
  GArray *moves;  /* MlMatchMove; those from the position on lie ahead */
  MlLog *log;     /* as far as the position has ever been */

  GByteArray *movers;     /* by move, likewise */
  GPtrArray *checkpoints; /* MlMatch, at even steps from the start */
  guint viewer;           /* the person at the screen, or 0 */
} MlRecord;

/* @holding may be NULL, and may be for another version of the map or another number of players. */
MlRecord *ml_record_new (const MlPlayMap *map, const MlRecordSetup *setup, const MlDrop *holding);
void ml_record_free (MlRecord *record);

/* Makes a move in place of all that lay ahead. FALSE if it is not legal. */
gboolean ml_record_play (MlRecord *record, const MlMatchMove *move);
/* Forgets the moves that lie ahead. */
void ml_record_cut (MlRecord *record);
/* Goes to @position, or as near as there are moves. */
void ml_record_seek (MlRecord *record, guint position);

static inline gboolean
ml_record_has_moves_ahead (const MlRecord *record)
{
  return record->position < record->moves->len;
}

/* Goes on to the next move that shows, or as far as there are moves. Returns whether one showed. */
gboolean ml_record_step (MlRecord *record);
/* Positions to go back to: before the latest move that shows; before a person's latest, if there
 * is one; and the latest start of a turn. */
guint ml_record_find_step_back (const MlRecord *record);
guint ml_record_find_decision (const MlRecord *record);
guint ml_record_find_turn_start (const MlRecord *record);
/* The reverse of going back to a decision. */
void ml_record_redo (MlRecord *record);

/* The move that led to the position, or NULL. */
const MlMatchMove *ml_record_get_last_move (const MlRecord *record);
/* The latest entry of the present turn that shows, among @kinds of ML_MATCH_EVENT_BIT(); or NULL.
 */
const MlLogEntry *ml_record_find_latest (const MlRecord *record, guint kinds);

gboolean ml_record_is_persons_turn (const MlRecord *record);
/* The fog lifts when the game is over or no person is left in it. */
MlSight ml_record_get_sight (const MlRecord *record);
/* Whether the mover is a person who must not see what the one at the screen does, or the reverse.
 * Nothing shows until the handover. */
gboolean ml_record_awaits_handover (const MlRecord *record);
void ml_record_hand_over (MlRecord *record);

/* The bots' next moves, which can be worked out on any thread. */
typedef struct _MlBotMoves MlBotMoves;

/* @record has no moves ahead, and is not over. A bot plays this turn even if it is a person's. */
MlBotMoves *ml_bot_moves_new (const MlRecord *record);
void ml_bot_moves_free (MlBotMoves *moves);
/* Plays whole turns, until a person's or until there are some hundred moves. */
void ml_bot_moves_compute (MlBotMoves *moves, MlJob *job);
/* Puts them ahead. No move has been added to @record or cut from it since they were begun. */
void ml_record_add_bot_moves (MlRecord *record, const MlBotMoves *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRecord, ml_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBotMoves, ml_bot_moves_free)

G_END_DECLS
