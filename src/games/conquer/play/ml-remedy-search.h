#pragma once

#include "games/conquer/play/ml-advice.h"
#include "games/conquer/play/ml-remedy.h"

G_BEGIN_DECLS

/* These take a finding of ml_advice_list_problems(). They block, and once @job is cancelled their
 * result means nothing. */

/* Whether it is worth searching. */
gboolean ml_problem_may_have_remedies (const MlProblem *problem);

/* A GPtrArray of MlRemedy, the best first. A drastic one comes only after a gentle one. */
GPtrArray *
ml_remedies_find (const MlOdds *odds, const MlProblem *problem, MlFairness fairness, MlJob *job);

/* The best remedy that suffices, leaves the legend true and has at most @max_neutrals, for @rules
 * that may have changed since @odds. NULL if there is none, or if the finding no longer holds. */
MlRemedy *ml_remedy_find_gentle (const MlOdds *odds,
                                 const MlRulebook *rules,
                                 const MlProblem *problem,
                                 MlFairness fairness,
                                 guint max_neutrals,
                                 MlJob *job);

/* The most neutrals that one gentle remedy adds to a map of this size. */
guint ml_remedy_count_gentle_neutrals (const MlRulebook *rules);

G_END_DECLS
