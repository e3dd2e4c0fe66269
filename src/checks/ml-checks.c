#include "config.h"

#include "checks/ml-checks.h"

#include "checks/ml-acceptance.h"
#include "checks/ml-board-checks.h"
#include "checks/ml-check-pictures.h"
#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/play/ml-advice.h"
#include "games/battleland/ml-battleland-checks.h"
#include "games/jdip/checks/ml-jdip-checks.h"

static const struct
{
  const char *game;
  MlCheckScope scope;
  MlChecker run;
} checkers[] = {
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_names },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_lists },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_locks },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_starts },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_values },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_continents },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_nesting },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_segments },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_markers },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_pictures },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_scaling },
  { "conquer-club", ML_CHECKS_QUICK, ml_conquer_check_form },
  { "conquer-club", ML_CHECKS_SLOW, ml_check_drops },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_mentions },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_provinces },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_borders },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_variants },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_setup },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_drawings },
  { "jdip", ML_CHECKS_QUICK, ml_jdip_check_flaws },
  { "jdip", ML_CHECKS_QUICK, ml_check_pictures },
  { "battleland", ML_CHECKS_QUICK, ml_battleland_check },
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
        && g_str_equal (checkers[i].game, ml_map_get_game (map)->id)
        && !g_cancellable_is_cancelled (options->cancellable))
      checkers[i].run (problems, options);

  if (options->scope & ML_CHECKS_QUICK)
    ml_find_leftovers (problems);
  ml_problems_finish (problems);
  ml_problems_mark_accepted (problems);
  return problems;
}
