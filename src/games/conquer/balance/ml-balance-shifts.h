#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* Before and after: the figures of one lineup on two versions of a map. */

typedef enum
{
  ML_SHIFT_POSITION, /* wins */
  ML_SHIFT_SEAT,     /* wins */
  ML_SHIFT_UNFINISHED,
  ML_SHIFT_OBJECTIVE, /* games that one ends */
  ML_SHIFT_EARLY_OUT,
  ML_SHIFT_TRAPPED,
  ML_SHIFT_ROUNDS,    /* the mean of the finished games; the only one that is no share */
  ML_SHIFT_BONUS,     /* held */
  ML_SHIFT_TERRITORY, /* conquered */
  ML_N_SHIFT_KINDS,
} MlShiftKind;

/* For scripts, so never translated. */
const char *ml_shift_kind_get_code (MlShiftKind kind);

typedef struct
{
  MlShiftKind kind;
  guint index; /* of the position, player, bonus or slot, in the newer figures */
  char *title; /* a name, "Seat 1" or "Unfinished games" */
  MlChance before, after;
  gboolean is_clear; /* the difference clears its margin, allowing for how many are compared */
  char *message;     /* a sentence if it is clear, else NULL */
} MlBalanceShift;

/* A GPtrArray of MlBalanceShift, by kind, for all that both versions have; but of the territories
 * only the few that moved most clearly. Items are paired as in ml_comparison_new(), whose error
 * this gives for unrelated maps. */
GPtrArray *ml_balance_list_shifts (const MlBalance *before, const MlBalance *after, GError **error);

/* Or NULL. */
const MlBalanceShift *ml_balance_shifts_find (GPtrArray *shifts, MlShiftKind kind, guint index);

G_END_DECLS
