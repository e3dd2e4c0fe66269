#pragma once

#include "games/conquer/engine/ml-holdings.h"
#include "games/conquer/engine/ml-match-events.h"

G_BEGIN_DECLS

typedef enum
{
  ML_PHASE_TRADE,     /* the mover has a set; going on to the next phase declines it */
  ML_PHASE_DEPLOY,    /* until the reserve is empty */
  ML_PHASE_ASSAULT,   /* until the mover reinforces or ends the turn */
  ML_PHASE_ADVANCE,   /* after a conquest, if any troops could follow */
  ML_PHASE_REINFORCE, /* the mover has reinforced, and may again only if that is unlimited */
  ML_PHASE_OVER,
} MlPhase;

typedef enum
{
  ML_MOVE_TRADE,     /* set */
  ML_MOVE_DEPLOY,    /* to, troops */
  ML_MOVE_ASSAULT,   /* from, to; rolls at least once, until `from` is down to `troops` */
  ML_MOVE_BOMBARD,   /* likewise */
  ML_MOVE_ADVANCE,   /* troops, which may be 0 */
  ML_MOVE_REINFORCE, /* from, to, troops */
  ML_MOVE_END_TURN,
} MlMatchMoveKind;

/* For the `troops` of an attack. Assumed of the site: auto-assault stops at 3. */
#define ML_ROLL_ONCE G_MAXINT
#define ML_AUTO_ASSAULT 3
#define ML_FIGHT_TO_THE_END 1

typedef struct
{
  MlMatchMoveKind kind;
  guint from, to; /* slots */
  int troops;
  MlCardSet set;
} MlMatchMove;

typedef struct _MlMatch MlMatch;

typedef void (*MlMatchObserver) (const MlMatch *match, const MlMatchEvent *event, gpointer data);

/* One game being played; MlGame is the kind of game. Players are numbered by seat, in the order of
 * their turns. Only ml-match.h changes the fields. */
struct _MlMatch
{
  const MlPlayMap *map;
  MlMatchSettings settings;
  MlPlayers teams[ML_MAX_PLAYERS + 1]; /* by player, with that player */

  guint64 seed;
  MlHoldings *holdings;
  int *troops; /* by territory */
  MlPlayers alive;
  MlHand hands[ML_MAX_PLAYERS + 1];
  guint n_traded; /* sets, by everyone */

  guint round, turn; /* both count from 1 through the game */
  guint player;      /* who is to move */
  MlPhase phase;
  int reserve; /* troops to deploy */
  gboolean has_earned_card;
  guint advance_from, advance_to;
  guint *conquered_in; /* by territory: the latest turn in which it was, or 0 */

  MlEnding ending; /* once it is over */
  guint winner;    /* 0 if there is none; their team wins with them */

  MlRandom dice, cards;
  guint first_to_join; /* the player who wins a tie; the others follow in turn */
  guint64 n_moves, n_rolls;
  guint *n_in_hands; /* by territory: the cards that name it */

  /* These are no part of the game, so they are neither reset nor copied. */
  struct
  {
    MlMatchObserver observer;
    gpointer data;
    guint events;
    GArray *moves;
    guint *queue; /* room for a search */
    guint8 *is_reached;
  } tools;
};

static inline guint
ml_match_get_owner (const MlMatch *match, guint slot)
{
  return match->holdings->owner[slot];
}

/* Whether @other is @player or a teammate. @other may be 0. */
static inline gboolean
ml_match_is_friend (const MlMatch *match, guint player, guint other)
{
  return (match->teams[player] & ML_PLAYER_BIT (other)) != 0;
}

G_END_DECLS
