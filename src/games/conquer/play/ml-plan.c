/* Remedies that were found one by one do not add up: one neutral may serve two bonuses, and each
 * shrinks the pool, which moves every other chance. So each is sought on a copy of the map that
 * has the earlier ones, and the copy is judged again until nothing more can be done. */

#include "config.h"

#include "games/conquer/play/ml-plan.h"

#include <glib/gi18n.h>

#include "model/ml-describe.h"

#define MAX_ROUNDS 4
#define MAX_SEARCHES 60
/* All the remedies together make at most one territory in this many neutral. */
#define TERRITORIES_PER_NEUTRAL 5

typedef struct
{
  MlPlan *plan;
  MlMap *map; /* the copy */
  MlFairness fairness;
  MlJob *job;
  const MlOdds *odds;      /* as the round began */
  const MlRulebook *rules; /* as the copy is now */
  guint neutrals_left, searches_left;
} Planner;

static char *
describe_step (const MlRemedy *remedy, MlMap *map)
{
  g_autofree char *change = ml_remedy_describe (remedy, map);
  const MlItem *bonus = ml_map_get (map, remedy->bonus);
  g_autofree char *title = bonus != NULL ? ml_map_dup_title (map, bonus) : NULL;

  /* Translators: the last %s is a change, such as "Start neutral: Alder". */
  return bonus != NULL ? g_strdup_printf (_ ("For “%s” — %s"), title, change)
                       : g_strdup_printf (_ ("For the first turn — %s"), change);
}

static void
add_step (Planner *planner, MlRemedy *remedy)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (planner->map, "");

  g_ptr_array_add (planner->plan->remedies, remedy);
  g_ptr_array_add (planner->plan->steps, describe_step (remedy, planner->map));
  if (remedy->kind == ML_REMEDY_NEUTRAL)
    planner->neutrals_left -= remedy->territories->len;

  ml_remedy_apply (remedy, edit);
  ml_edit_commit (edit);
  ml_rulebook_unref (planner->rules);
  planner->rules = ml_rulebook_new (planner->map);
}

static void
remedy_each (Planner *planner, const MlCheck *check)
{
  MlProblems *problems = planner->plan->left;

  for (guint i = 0; i < ml_problems_count (problems) && !ml_job_is_cancelled (planner->job); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);
      MlRemedy *remedy;

      if (problem->check != check || problem->accepted || planner->searches_left == 0)
        continue;

      planner->searches_left--;
      remedy = ml_remedy_find_gentle (planner->odds, planner->rules, problem, planner->fairness,
                                      planner->neutrals_left, planner->job);
      if (remedy != NULL)
        add_step (planner, remedy);
    }
}

static MlProblems *
judge (const Planner *planner, const MlOdds *odds)
{
  g_autoptr (MlMap) snapshot = ml_map_snapshot (planner->map);

  return ml_advice_list_problems (odds, snapshot, planner->fairness);
}

static guint
count_warnings (MlProblems *problems)
{
  guint count = 0;

  for (guint i = 0; i < ml_problems_count (problems); i++)
    count += ml_problems_get (problems, i)->level != ML_LEVEL_NOTE;
  return count;
}

/* Returns whether another round might do more. */
static gboolean
run_round (Planner *planner)
{
  guint n_steps = planner->plan->steps->len;
  MlOddsOptions options = { .seed = planner->odds->seed,
                            .players = planner->fairness.players,
                            .is_rough = TRUE };
  g_autoptr (MlProblems) left = NULL;

  /* The size of the pool is settled last, since the bonuses' remedies change it. */
  remedy_each (planner, &ml_check_likely_bonus);
  if (planner->plan->steps->len == n_steps)
    remedy_each (planner, &ml_check_first_turn_advantage);

  if (planner->plan->steps->len == n_steps)
    return FALSE;

  ml_odds_unref (planner->odds);
  planner->odds = ml_odds_compute (planner->rules, &options, planner->job);
  left = planner->odds != NULL ? judge (planner, planner->odds) : NULL;
  /* A fairer drop is not worth a game that someone cannot start. */
  if (left == NULL || count_warnings (left) > count_warnings (planner->plan->left))
    {
      g_ptr_array_set_size (planner->plan->remedies, (int) n_steps);
      g_ptr_array_set_size (planner->plan->steps, (int) n_steps);
      return FALSE;
    }

  ml_problems_unref (planner->plan->left);
  planner->plan->left = g_steal_pointer (&left);
  return TRUE;
}

MlPlan *
ml_plan_new (const MlOdds *odds, MlMap *map, MlFairness fairness, MlJob *job)
{
  g_autoptr (MlPlan) plan = g_new0 (MlPlan, 1);
  g_autoptr (MlMap) copy = ml_map_snapshot (map);
  Planner planner = { plan,
                      copy,
                      fairness,
                      job,
                      ml_odds_ref (odds),
                      ml_rulebook_ref (odds->rules),
                      MAX (ml_remedy_count_gentle_neutrals (odds->rules),
                           odds->rules->n_territories / TERRITORIES_PER_NEUTRAL),
                      MAX_SEARCHES };

  plan->remedies = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_remedy_free);
  plan->steps = g_ptr_array_new_with_free_func (g_free);
  plan->left = judge (&planner, odds);
  for (guint round = 0; round < MAX_ROUNDS; round++)
    if (!run_round (&planner))
      break;

  g_clear_pointer (&planner.odds, ml_odds_unref);
  ml_rulebook_unref (planner.rules);
  return ml_job_is_cancelled (job) ? NULL : g_steal_pointer (&plan);
}

void
ml_plan_free (MlPlan *plan)
{
  g_ptr_array_unref (plan->remedies);
  g_ptr_array_unref (plan->steps);
  ml_problems_unref (plan->left);
  g_free (plan);
}

guint
ml_plan_count_left (const MlPlan *plan)
{
  guint count = 0;

  for (guint i = 0; i < ml_problems_count (plan->left); i++)
    count += !ml_problems_get (plan->left, i)->accepted;
  return count;
}

void
ml_plan_apply (const MlPlan *plan, MlEdit *edit)
{
  for (guint i = 0; i < plan->remedies->len; i++)
    ml_remedy_apply (g_ptr_array_index (plan->remedies, i), edit);
}
