#pragma once

#include "games/conquer/bots/ml-bot-weights.h"
#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

/* What things are worth to the player who is to move, in troops. Whatever rests on the map's rules
 * is found by trying the change on a copy of the holdings, so no kind of bonus needs a case. */
typedef struct
{
  MlMatch *match;
  const MlPlayMap *map;
  const MlBotWeights *weights;
  guint me;
  MlPlayers rivals; /* who are still in */
  MlRandom random;

  MlHoldings *holdings; /* as each will begin their next turn, so without killer neutrals */
  float *noise;         /* by territory: a little, so that no tie is settled by the file's order */
  MlBattleOdds *battles;

  float slope;       /* the income of one territory, on average */
  float horizon;     /* the turns for which income is counted */
  float troop_price; /* falls below 1 when troops are of no use where they stand */
  float card, victory, objective;

  /* By player */
  gint64 troops[ML_MAX_PLAYERS + 1];
  float enmity[ML_MAX_PLAYERS + 1]; /* what the loss of one of their troops is worth */
  float prize[ML_MAX_PLAYERS + 1];  /* for putting them out */
  float fresh[ML_MAX_PLAYERS + 1];  /* the troops that they can expect to deploy */
} MlOutlook;

/* A territory changing hands. */
typedef struct
{
  guint slot;
  guint8 before, after;
} MlTransfer;

MlOutlook *ml_outlook_new (const MlPlayMap *map, guint n_players);
void ml_outlook_free (MlOutlook *outlook);

void ml_outlook_begin_turn (MlOutlook *outlook, MlMatch *match, const MlBotWeights *weights);
/* After a trade or an elimination. A conquest needs only ml_outlook_note_conquest(). */
void ml_outlook_update (MlOutlook *outlook);
void ml_outlook_note_conquest (MlOutlook *outlook, guint slot);

/* What @transfers are worth, apart from the troops that die. @hold is the share of the mover's own
 * gain that can be expected to last. */
float
ml_outlook_appraise (MlOutlook *outlook, const MlTransfer *transfers, guint count, float hold);
/* What the mover would lose with @slot. */
float ml_outlook_appraise_loss (MlOutlook *outlook, guint slot);
/* The troops that should stay on the mover's @slot, at least 1. */
int ml_outlook_count_guards (MlOutlook *outlook, guint slot);

/* Like ml_battle_compute_odds(), but quick and rough for large stacks. */
MlBattleOdds ml_outlook_guess_battle (const MlOutlook *outlook, int attackers, float defenders);

/* Whether the game hangs on something of this @worth. */
static inline gboolean
ml_outlook_is_vital (const MlOutlook *outlook, float worth)
{
  return worth > outlook->victory / 2;
}

static inline gboolean
ml_outlook_is_mine (const MlOutlook *outlook, guint slot)
{
  return ml_match_get_owner (outlook->match, slot) == outlook->me;
}

static inline gboolean
ml_outlook_is_rival (const MlOutlook *outlook, guint slot)
{
  return (outlook->match->holdings->owners[slot] & outlook->rivals) != 0;
}

/* A rival's or neutral. */
static inline gboolean
ml_outlook_is_target (const MlOutlook *outlook, guint slot)
{
  return (outlook->match->holdings->owners[slot] & outlook->match->teams[outlook->me]) == 0;
}

static inline gboolean
ml_outlook_is_open (const MlOutlook *outlook, const MlEdge *edge)
{
  return ml_holdings_opens (outlook->match->holdings, outlook->me, edge);
}

/* How many territories of a holding a rival can attack, where that is not counted. */
#define ML_USUAL_EXPOSURE 2

/* The share of a gain that can be expected to last. */
static inline float
ml_outlook_guess_hold (const MlOutlook *outlook, guint n_exposed)
{
  return 1 / (1 + outlook->weights->exposure * (float) n_exposed);
}

/* The attackers that a defender costs on average, against three dice. */
#define ML_LOSS_RATE 0.853F
/* The last defender rolls one die, and so counts for this much less. */
#define ML_LAST_DEFENDER_DISCOUNT 0.4F

/* The troops that taking @slot uses up, with the one that stays there. */
static inline float
ml_outlook_get_cost (const MlOutlook *outlook, guint slot)
{
  return ML_LOSS_RATE * ((float) outlook->match->troops[slot] - ML_LAST_DEFENDER_DISCOUNT) + 1
         + outlook->noise[slot];
}

G_END_DECLS
