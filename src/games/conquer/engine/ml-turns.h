#pragma once

#include "games/conquer/engine/ml-match-state.h"

G_BEGIN_DECLS

/* What happens between the moves of a match. For the engine only. */

static inline gboolean
ml_match_is_observed (const MlMatch *match, MlMatchEventKind kind)
{
  return (match->tools.events & ML_MATCH_EVENT_BIT (kind)) != 0;
}

/* The rest of the arguments initialise the event, which is only made if someone listens. */
#define ml_match_tell(match, event_kind, ...)                                                      \
  (ml_match_is_observed (match, event_kind) ? (match)->tools.observer (                            \
       match, &(MlMatchEvent){ event_kind, __VA_ARGS__ }, (match)->tools.data)                     \
                                            : (void) 0)

static inline void
ml_match_add_troops (MlMatch *match, guint slot, int troops)
{
  match->troops[slot] = CLAMP (match->troops[slot] + troops, 1, ML_MAX_TROOPS);
}

/* Puts out whoever was dealt nothing, and begins the first turn. */
void ml_turns_begin (MlMatch *match);
/* Begins the turn of the next player who is still in, or ends the game. */
void ml_turns_pass (MlMatch *match);
/* The phase in which the mover has a chance to trade, or else the next that has anything to do. */
void ml_turns_offer_trade (MlMatch *match);

/* Puts @player out if they have no territory or lack a requirement. @taker gets their cards, or is
 * 0. Assumed of the site: only a player who has just lost a territory is judged. */
void ml_turns_judge_loser (MlMatch *match, guint player, guint taker);
/* Ends the game if no two sides are left. Returns whether it did. */
gboolean ml_turns_judge_survivors (MlMatch *match);

G_END_DECLS
