#pragma once

#include "games/conquer/engine/ml-match-state.h"

G_BEGIN_DECLS

/* What the player to move may do. Searches use room in the match, so these are for one thread. */

gboolean ml_match_is_legal (const MlMatch *match, const MlMatchMove *move);

static inline gboolean
ml_match_must_trade (const MlMatch *match)
{
  return match->phase == ML_PHASE_TRADE && match->hands[match->player].count >= ML_FULL_HAND;
}

/* Whether nothing has to be traded, deployed or advanced first, and reinforcing has not begun. */
static inline gboolean
ml_match_is_free_to_attack (const MlMatch *match)
{
  return match->phase == ML_PHASE_ASSAULT
         || (match->phase == ML_PHASE_TRADE && match->reserve == 0 && !ml_match_must_trade (match));
}

/* Whether the trench rule keeps @slot from attacking in this turn. Assumed of the site: it governs
 * bombardments too. */
static inline gboolean
ml_match_is_entrenched (const MlMatch *match, guint slot)
{
  return match->settings.is_trench && match->conquered_in[slot] == match->turn
         && !match->map->is_killer[slot];
}

/* Sets @targets, by territory, to whether troops of the mover on @from have a way there by the
 * game's rule of reinforcement. It asks neither for the phase nor for troops to spare. */
void ml_match_mark_reinforce_targets (const MlMatch *match, guint from, guint8 *targets);

/* Sets @seen, by territory, to whether @player sees it through fog. */
void ml_match_mark_visible (const MlMatch *match, guint player, guint8 *seen);

/* Whether @player could fight a way to some rival, were every condition met. */
gboolean ml_match_can_reach_rival (const MlMatch *match, guint player);

G_END_DECLS
