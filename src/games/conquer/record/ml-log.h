#pragma once

#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

/* What can be seen of a game: all of it, or in fog what `viewer` sees, who may be nobody. */
typedef struct
{
  gboolean is_fogged;
  guint viewer;
} MlSight;

static inline gboolean
ml_sight_is_among (MlSight sight, MlPlayers watchers)
{
  return !sight.is_fogged || (watchers & ML_PLAYER_BIT (sight.viewer)) != 0;
}

/* An event without its cards. All rolls of one move make one ML_MATCH_FOUGHT, with the last of them
 * in `roll`. */
typedef struct
{
  MlMatchEvent event;
  guint position; /* the number of moves made by then */
  guint round;
  guint n_rolls;
  gboolean is_conquest;
  MlPlayers from_watchers, to_watchers; /* who saw those territories just before */
} MlLogEntry;

/* What has happened in a match, and who saw it. Its fields are read-only. */
typedef struct
{
  GArray *entries;     /* MlLogEntry */
  MlPlayers people;    /* whose sight is followed */
  MlPlayers *watchers; /* by territory */
  MlRoll roll;         /* of the battle under way */
  guint n_rolls;
} MlLog;

MlLog *ml_log_new (const MlPlayMap *map, MlPlayers people);
void ml_log_free (MlLog *log);

/* An MlMatchObserver for all events. */
void ml_log_observe (const MlMatch *match, const MlMatchEvent *event, gpointer log);
/* Forgets what came after the present position of @match. */
void ml_log_cut (MlLog *log, const MlMatch *match);

static inline const MlLogEntry *
ml_log_get (const MlLog *log, guint index)
{
  return &g_array_index (log->entries, MlLogEntry, index);
}

/* The number of entries up to and including those of @position. */
guint ml_log_count (const MlLog *log, guint position);

/* What happens wholly in the fog is not told at all. */
gboolean ml_log_entry_is_seen (const MlLogEntry *entry, MlSight sight);

G_END_DECLS
