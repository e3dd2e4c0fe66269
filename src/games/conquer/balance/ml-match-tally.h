#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* What happened in one game, and room for one thread to play it in. */

typedef enum
{
  ML_SEEN_NEUTRAL = 1 << 0, /* at the drop */
  ML_SEEN_ATTACKED = 1 << 1,
  ML_SEEN_NEUTRAL_ATTACKED = 1 << 2,
  ML_SEEN_ATTACKING = 1 << 3,
  ML_SEEN_CONQUERED = 1 << 4,
  ML_SEEN_TRAPPED = 1 << 5,
  ML_SEEN_REINFORCED = 1 << 6,
} MlSeen;

typedef struct
{
  MlPlayers dealt_to;
  MlSighting first; /* payment */
  guint last_turn, n_payments;
  gint64 troops;
} MlBonusTally;

/* How a search for a chain of reinforcement came to a territory. */
typedef struct
{
  guint from;
  const MlEdge *edge;
} MlChainStep;

typedef struct
{
  const MlBalance *balance; /* only for what never changes in it */
  MlMatch *match;
  MlBot *bot;
  MlDrop *drop;
  MlNotices *dealer_notices;
  guint *bonus_indices; /* by continent: the bonus that it pays for */
  guint *queue;
  MlChainStep *steps; /* by territory; none has an edge between searches */

  guint8 *territories, *edges; /* MlSeen */
  guint64 *troops_lost;        /* by territory */
  guint8 *has_paid;            /* by continent */
  MlBonusTally *bonuses;

  struct
  {
    guint number;
    MlBotMatch setup;
    guint n_turns[ML_MAX_PLAYERS + 1], out_in[ML_MAX_PLAYERS + 1]; /* by player; a round or 0 */
    MlPlayers early_out;
    MlSighting first_early_out, trapped, empty_start;
    guint round;                 /* of the latest turn */
    guint leader, leading_since; /* the side's first player or 0, and a round */
  } game;
} MlMatchTally;

MlMatchTally *ml_match_tally_new (const MlBalance *balance);
void ml_match_tally_free (MlMatchTally *self);

/* Returns FALSE if @job was cancelled before the game was over. */
gboolean ml_match_tally_play (MlMatchTally *self, guint game, MlJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlMatchTally, ml_match_tally_free)

G_END_DECLS
