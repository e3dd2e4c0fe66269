#pragma once

#include "games/conquer/play/ml-remedy-search.h"

G_BEGIN_DECLS

/* Gentle remedies for as many of a map's findings as have one, chosen to work together. They
 * change only how the game starts, so the legend stays true. */
typedef struct
{
  GPtrArray *remedies; /* MlRemedy, in the order to apply them; without odds before and after */
  GPtrArray *steps;    /* for each, a sentence that says what it does and why */
  MlProblems *left;    /* the findings on the map that results */
} MlPlan;

/* The arguments are those of ml_advice_list_problems(). Accepted findings are left alone. Blocks,
 * and gives NULL when @job was cancelled. */
MlPlan *ml_plan_new (const MlOdds *odds, MlMap *map, MlFairness fairness, MlJob *job);
void ml_plan_free (MlPlan *plan);

/* Of the findings that are left, those not accepted. */
guint ml_plan_count_left (const MlPlan *plan);
void ml_plan_apply (const MlPlan *plan, MlEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlPlan, ml_plan_free)

G_END_DECLS
