#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* In the order in which they are told. */
typedef enum
{
  ML_BALANCE_EMPTY_START,
  ML_BALANCE_CUT_OFF,
  ML_BALANCE_STALEMATE,
  ML_BALANCE_NO_SURVIVOR,
  ML_BALANCE_TRAPPED,
  ML_BALANCE_STRONG_POSITION,
  ML_BALANCE_WEAK_POSITION,
  ML_BALANCE_EARLY_OUT,
  ML_BALANCE_QUICK_WIN,
  ML_BALANCE_DEALT_BONUS,
  ML_BALANCE_STRONG_SEAT,
  ML_BALANCE_WEAK_SEAT,

  /* These may be the fault of the bots. */
  ML_BALANCE_UNUSED_OBJECTIVE,
  ML_BALANCE_UNUSED_BONUS,
  ML_BALANCE_UNTOUCHED_NEUTRAL,
  ML_BALANCE_UNUSED_TERRITORY,
  ML_BALANCE_UNUSED_LINK,
  ML_N_BALANCE_FINDING_KINDS,
} MlBalanceFindingKind;

/* For scripts, so never translated: "strong-position". */
const char *ml_balance_finding_kind_get_code (MlBalanceFindingKind kind);

static inline MlLevel
ml_balance_finding_kind_get_level (MlBalanceFindingKind kind)
{
  return kind < ML_BALANCE_STRONG_SEAT ? ML_LEVEL_WARNING : ML_LEVEL_NOTE;
}

typedef struct
{
  MlId from, to;
  guint type;
} MlBalanceLink;

typedef struct
{
  MlBalanceFindingKind kind;
  char *subject; /* a name or several; empty if it is about the whole map */
  char *message; /* whole sentences, with the number of players */

  GArray *territories; /* MlId: its place on the map, if it has one */
  GArray *links;       /* MlBalanceLink */
  MlId item;           /* the one position, continent, rule or objective that it is about, or 0 */
  guint position;      /* an unfair one, for ml_balance_fix_search(), or ML_NO_SLOT */
  MlSighting example;
} MlBalanceFinding;

/* Appends one without a place to @findings. It takes @subject, which may be NULL, and @message. */
MlBalanceFinding *ml_balance_findings_add (GPtrArray *findings,
                                           MlBalanceFindingKind kind,
                                           char *subject,
                                           char *message,
                                           MlSighting example);
void ml_balance_finding_free (MlBalanceFinding *finding);

/* Adds to its place the territories that @is_marked, by slot, and those that count towards the
 * zones that it marks, which it marks too. */
void
ml_balance_finding_place (MlBalanceFinding *finding, const MlRulebook *rules, guint8 *is_marked);

G_END_DECLS
