#include "config.h"

#include "rules/checks/ml-checks.h"

static const struct
{
  const char *game;
  MlCheckScope scope;
  MlChecker run;
} checkers[] = {
  { NULL },
};

MlProblems *
ml_map_check (MlMap *map, const MlCheckOptions *options)
{
  static const MlCheckOptions quick = { .scope = ML_CHECKS_QUICK };
  MlProblems *problems = ml_problems_new (map);

  if (options == NULL)
    options = &quick;

  for (gsize i = 0; i < G_N_ELEMENTS (checkers); i++)
    if ((checkers[i].scope & options->scope)
        && g_strcmp0 (checkers[i].game, ml_map_get_game (map)->id) == 0
        && !g_cancellable_is_cancelled (options->cancellable))
      checkers[i].run (problems, options);

  ml_problems_finish (problems);
  return problems;
}
