#pragma once

#include "base/ml-job.h"
#include "games/conquer/compare/ml-comparison.h"

G_BEGIN_DECLS

/* The drop odds that differ between two versions, as sentences, the largest shift first: "North, 3
 * players: 2.4%, now 7.1%". Each is the chance for any player, at the number of players where it
 * moved most. NULL when @job was cancelled. */
GStrv ml_comparison_list_odds_shifts (const MlComparison *self, MlJob *job);

/* A post: the differences under a heading, and @shifts, which may be NULL, under another. */
char *ml_comparison_write_post (const MlComparison *self, const char *const *shifts);

G_END_DECLS
