#pragma once

#include "games/conquer/balance/ml-balance-finding.h"

G_BEGIN_DECLS

/* The parts of ml_balance_list_findings(). Each appends to @findings. */

/* Positions, seats and dealt bonuses that win more or less than their share. */
void ml_find_unfair_starts (const MlBalance *balance, GPtrArray *findings);
/* Games that end too soon or not at all, and players who cannot take part. */
void ml_find_spoilt_games (const MlBalance *balance, GPtrArray *findings);
/* Whatever no game made use of. */
void ml_find_unused_parts (const MlBalance *balance, GPtrArray *findings);

/* For ml_balance_finding_place(). */
static inline guint8 *
ml_slot_marks_new (const MlRulebook *rules)
{
  return g_new0 (guint8, ml_rulebook_count_slots (rules) + 1);
}

G_END_DECLS
