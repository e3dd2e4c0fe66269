#pragma once

#include "games/conquer/engine/ml-cards.h"
#include "games/conquer/engine/ml-dice.h"

G_BEGIN_DECLS

typedef enum
{
  ML_ENDING_ELIMINATION, /* the last rival lost every territory */
  ML_ENDING_REQUIREMENT, /* the last rival met a losing condition */
  ML_ENDING_OBJECTIVE,
  ML_ENDING_ROUND_LIMIT,

  /* These are unfinished, and have no winner. */
  ML_ENDING_ENDLESS,     /* given up after ML_MAX_ROUNDS, or after millions of rolls */
  ML_ENDING_CUT_OFF,     /* the same, and no player has a way to a rival */
  ML_ENDING_EMPTY_START, /* fewer than two sides were dealt anything */
  ML_ENDING_NO_SURVIVOR, /* one set of spoils put everyone out */
  ML_N_ENDINGS,
} MlEnding;

static inline gboolean
ml_ending_is_finished (MlEnding ending)
{
  return ending < ML_ENDING_ENDLESS;
}

/* Each is told once it has happened. The comments name the fields that it fills besides `player`,
 * who is the one to move unless they say otherwise. */
typedef enum
{
  ML_MATCH_DEALT,      /* nothing has been played, and `player` is 0 */
  ML_MATCH_REVERTED,   /* to: a killer neutral; troops: those lost on it */
  ML_MATCH_TURN,       /* troops: the income. Autodeploy and decay are done */
  ML_MATCH_TRADED,     /* cards, troops. Bonuses on the cards' territories are placed */
  ML_MATCH_NUKED,      /* to, other: its owner before. Also for zombie spoils */
  ML_MATCH_DEPLOYED,   /* to, troops */
  ML_MATCH_ROLLED,     /* from, to, other: the defender; is_bombardment, roll, losses */
  ML_MATCH_FOUGHT,     /* the same without roll, after all rolls of one move */
  ML_MATCH_CONQUERED,  /* from, to, other: its owner before; is_bombardment */
  ML_MATCH_ELIMINATED, /* player: the loser; other: who takes their cards, or 0; cause */
  ML_MATCH_ADVANCED,   /* from, to, troops: beyond the first, and never 0 */
  ML_MATCH_REINFORCED, /* from, to, troops */
  ML_MATCH_DREW,       /* cards: the first only */
  ML_MATCH_ENDED,      /* player: the winner, or 0; cause */
} MlMatchEventKind;

#define ML_MATCH_EVENT_BIT(kind) (1U << (kind))
#define ML_ALL_MATCH_EVENTS G_MAXUINT

typedef struct
{
  MlMatchEventKind kind;
  guint player, other;
  guint from, to; /* slots */
  int troops;
  int attacker_losses, defender_losses;
  gboolean is_bombardment;
  MlEnding cause; /* of an elimination: ELIMINATION, REQUIREMENT or EMPTY_START */
  MlRoll roll;
  const MlCard *cards; /* only for the length of the call */
} MlMatchEvent;

G_END_DECLS
