#pragma once

#include "games/conquer/balance/ml-balance.h"
#include "games/conquer/balance/ml-tweak.h"

G_BEGIN_DECLS

/* What came of searching for a small change that makes a starting position fair. */
typedef struct
{
  gboolean is_found;      /* a change was confirmed on fresh seeds */
  char *change;           /* "Start Keep with 4 troops instead of 6", or NULL if none is found */
  char *outcome;          /* sentences: the wins before and after, or that nothing helped */
  MlChance before, after; /* the position's wins on the fresh seeds, if one is found */
  GArray *territories;    /* MlId: where the change is */
  MlTweak tweak;
} MlBalanceFix;

/* Plays the lineup of @balance on changed copies of its map. Blocks for some thousands
 * of games, and gives NULL when @job was cancelled. @n_threads is 0 for all cores.
 */
MlBalanceFix *
ml_balance_fix_search (const MlBalance *balance, guint position, guint n_threads, MlJob *job);
void ml_balance_fix_free (MlBalanceFix *fix);

/* For its undo step. */
const char *ml_balance_fix_get_name (const MlBalanceFix *fix);
/* The map of @edit is the one that was searched; ml_play_map_is_affected_by() says when it no
 * longer is. */
void ml_balance_fix_apply (const MlBalanceFix *fix, MlEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBalanceFix, ml_balance_fix_free)

G_END_DECLS
