#pragma once

#include "base/ml-job.h"
#include "checks/ml-problems.h"

G_BEGIN_DECLS

typedef enum
{
  ML_CHECKS_QUICK = 1 << 0,
  ML_CHECKS_SLOW = 1 << 1, /* those that simulate drops */
} MlCheckScope;

struct _MlCheckOptions
{
  MlCheckScope scope;
  double likely_share; /* of games, above which a dealt bonus is noted; 0 for the default */
  MlJob *job;          /* may be NULL; a cancelled run gives an incomplete list */
};

/* Runs the checks of the map's game; the quick ones when @options is NULL. Any thread may do so
 * on a snapshot. */
MlProblems *ml_map_check (MlMap *map, const MlCheckOptions *options);

G_END_DECLS
