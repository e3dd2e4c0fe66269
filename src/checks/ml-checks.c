#include "config.h"

#include "checks/ml-checks.h"

#include "checks/ml-acceptance.h"
#include "checks/ml-board-checks.h"

static void
run_all (const MlChecker *checkers, MlProblems *problems, const MlCheckOptions *options)
{
  for (; checkers != NULL && *checkers != NULL; checkers++)
    if (!ml_job_is_cancelled (options->job))
      (*checkers) (problems, options);
}

MlProblems *
ml_map_check (MlMap *map, const MlCheckOptions *options)
{
  static const MlCheckOptions quick = { .scope = ML_CHECKS_QUICK };
  MlProblems *problems = ml_problems_new (map);

  if (options == NULL)
    options = &quick;

  if (options->scope & ML_CHECKS_QUICK)
    {
      run_all (ml_map_get_game (map)->checkers, problems, options);
      ml_find_leftovers (problems);
    }
  if (options->scope & ML_CHECKS_SLOW)
    run_all (ml_map_get_game (map)->slow_checkers, problems, options);

  ml_problems_finish (problems);
  ml_problems_mark_accepted (problems);
  return problems;
}
