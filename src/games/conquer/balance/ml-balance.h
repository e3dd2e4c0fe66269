#pragma once

#include "games/conquer/balance/ml-lineup.h"
#include "games/conquer/balance/ml-share.h"

G_BEGIN_DECLS

/* What came of many games on one map with one number of players. Wins are always shares of the
 * finished games, and a player wins with their team. Plain counts are of games. */

/* How many games there were for each round. The last stands for any later one too. */
typedef struct
{
  guint counts[ML_MAX_ROUNDS + 1];
} MlRounds;

guint ml_rounds_count (const MlRounds *rounds);
/* The first round by which @fraction of the games are counted: 0.5 for the median. 0 for none. */
guint ml_rounds_get_percentile (const MlRounds *rounds, double fraction);

typedef struct
{
  MlShare wins;      /* of the games in which it was dealt as a position */
  MlShare early_out; /* likewise: its player was out before their second turn */
} MlPositionFigures;

/* A bonus with its helpers. It counts as held when it pays, or costs, at the start of a turn. */
typedef struct
{
  const MlZone *zone;
  MlShare held;
  guint64 first_rounds;      /* summed over the games in which it was held */
  guint64 n_payments;        /* turns */
  gint64 troops;             /* paid in all games together */
  MlShare first_holder_wins; /* which proves nothing, since leaders collect bonuses */
  MlShare dealt_wins;        /* of the sides that were dealt it */
} MlBonusFigures;

typedef struct
{
  guint n_conquered; /* by assault */
  guint n_attacked;  /* by assault or bombardment */
  guint n_used;      /* it was attacked, or attacked from */
  guint n_neutral;   /* it started so */
  guint n_neutral_attacked;
  guint n_trapped;     /* it belonged to the first player who was left without a move */
  guint64 troops_lost; /* by both sides in attacks on it, in all games together */
} MlTerritoryFigures;

typedef struct
{
  guint n_attacked;   /* assaults or bombardments, as the edge's type says */
  guint n_reinforced; /* a chain is taken to go the shortest way */
  guint n_used;       /* either */
} MlEdgeFigures;

typedef struct
{
  const MlPlayMap *map;
  MlLineup lineup;
  MlNotices *notices; /* what the games leave out, and the dealer's warning */
  guint n_games, n_finished;

  MlShare seats[ML_MAX_PLAYERS + 1]; /* wins, by player */
  MlShare bots[ML_MAX_PLAYERS];      /* wins in the lineup's contests, by its bot */
  MlShare dealt_bonus;               /* wins of the sides that were dealt any bonus */

  MlShare endings[ML_N_ENDINGS];
  MlShare unfinished;
  MlRounds rounds;      /* in which the finished games ended */
  MlRounds lead_rounds; /* from whose end on the winning side had the most troops */
  MlShare quick;        /* it was won within ML_QUICK_ROUNDS */
  MlShare early_out;    /* someone was out before their second turn */
  MlShare trapped;      /* someone began a turn with nothing that they could attack */
  MlShare empty_start;  /* someone was dealt nothing */

  MlPositionFigures *positions; /* as in the rulebook */
  guint n_bonuses;
  MlBonusFigures *bonuses;         /* as in ml_rulebook_list_bonuses() */
  guint *n_paid;                   /* by continent, helpers too, each for itself */
  guint *n_objective_wins;         /* by objective */
  MlTerritoryFigures *territories; /* by slot */
  MlEdgeFigures *edges;            /* in step with MlLinkGraph.out.edges */
} MlBalance;

#define ML_QUICK_ROUNDS 3

/* Of no games yet. ml-playtest.h fills one. */
MlBalance *ml_balance_new (const MlPlayMap *map, const MlLineup *lineup);
MlBalance *ml_balance_copy (const MlBalance *balance);
const MlBalance *ml_balance_ref (const MlBalance *balance);
void ml_balance_unref (const MlBalance *balance);

/* What a seat, a position or a dealt bonus would win if it made no difference. */
static inline double
ml_balance_get_fair_share (const MlBalance *balance)
{
  return 1.0 / ml_match_settings_count_teams (&balance->lineup.settings);
}

/* How far @wins are above the fair share. 0 if there is no game to tell by. */
static inline double
ml_balance_get_excess (const MlBalance *balance, const MlShare *wins)
{
  return ml_share_count_tries (wins) > 0
             ? ml_share_get (wins).value - ml_balance_get_fair_share (balance)
             : 0;
}

/* @n_games as a share of all. */
static inline MlChance
ml_balance_get_share (const MlBalance *balance, guint n_games)
{
  return ml_share_estimate (n_games, balance->n_games);
}

/* Means: the round in which it first pays, and its troops in a turn and in a game in which it
 * does. 0 if it never does. */
double ml_bonus_figures_get_first_round (const MlBonusFigures *bonus);
double ml_bonus_figures_get_pay_per_turn (const MlBonusFigures *bonus);
double ml_bonus_figures_get_pay_per_game (const MlBonusFigures *bonus);

/* The games in which the link of @type between two slots was used, in the busier direction. */
guint ml_balance_count_link_uses (const MlBalance *balance, guint a, guint b, guint type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBalance, ml_balance_unref)

G_END_DECLS
