#pragma once

#include "checks/ml-problems.h"

G_BEGIN_DECLS

typedef struct
{
  guint counts[ML_LEVEL_ERROR + 1]; /* of those not accepted */
  guint n_accepted;
  guint n_obvious;
  const MlProblem *worst; /* the first of the highest level, or NULL */
} MlTally;

/* The findings of the quick and the slow checks as people see them. It is made in one go, on any
 * thread, so that showing it takes no walk over the problems. */
typedef struct
{
  MlProblems *problems; /* bundled */
  GArray *levels;       /* MlLevel, by id: the worst of each item, and of a group's helpers */
  MlTally tally;
} MlDigest;

/* @slow may be NULL. Either list may be older than @map: problems of items that have gone from it
 * are left out, as are those that saving has repaired in sources below @saved_id_limit. */
MlDigest *ml_digest_new (MlProblems *quick, MlProblems *slow, MlMap *map, MlId saved_id_limit);
void ml_digest_free (MlDigest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlDigest, ml_digest_free)

G_END_DECLS
