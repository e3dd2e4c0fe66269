#pragma once

#include "games/conquer/engine/ml-legal-moves.h"

G_BEGIN_DECLS

/* The engine. A game depends only on the map, the settings, its drop, its seed and the moves. */

/* It is over until it is started, and can be started any number of times. */
MlMatch *ml_match_new (const MlPlayMap *map, const MlMatchSettings *settings);
void ml_match_free (MlMatch *match);

/* @events is made of ML_MATCH_EVENT_BIT(). Observing changes no result. */
void ml_match_observe (MlMatch *match, guint events, MlMatchObserver observer, gpointer data);
/* From now on appends each move to @moves, a GArray of MlMatchMove that it borrows, or NULL. */
void ml_match_record (MlMatch *match, GArray *moves);

/* Sets up @drop, which is for the same rulebook and number of players, and begins the first turn.
 * The drop that belongs to @seed is that of ml_preview_deal(). */
void ml_match_start (MlMatch *match, const MlDrop *drop, guint64 seed);
/* Makes @match go on from where @source stands. Both have the same map and settings. */
void ml_match_copy (MlMatch *match, const MlMatch *source);

/* Returns FALSE, and changes nothing, if @move is not legal. */
gboolean ml_match_play (MlMatch *match, const MlMatchMove *move);

/* Numbers for choosing the next move, apart from the streams of the drop, dice and cards. */
MlRandom ml_match_seed_choices (const MlMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlMatch, ml_match_free)

G_END_DECLS
