#include "config.h"

#include "checks/ml-digest.h"

#include "base/ml-array.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-bundles.h"
#include "checks/ml-checks.h"

typedef struct
{
  MlMap *map;
  MlId saved_id_limit;
} Present;

static gboolean
still_applies (const MlProblem *problem, gpointer user_data)
{
  const Present *present = user_data;

  if (problem->fixed_by_saving && problem->origin.source < present->saved_id_limit)
    return FALSE;
  return problem->subject == 0 || ml_map_get (present->map, problem->subject) != NULL;
}

static void
raise_level (GArray *levels, MlId id, MlLevel level)
{
  if (id == 0 || level == ML_LEVEL_NOTE)
    return;
  if (id >= levels->len)
    g_array_set_size (levels, id + 1);
  g_array_index (levels, MlLevel, id) = MAX (g_array_index (levels, MlLevel, id), level);
}

static void
count_problem (MlDigest *self, const MlProblem *problem)
{
  const MlGroup *group = ml_map_get_group (ml_problems_get_map (self->problems), problem->subject);

  self->tally.counts[problem->level]++;
  self->tally.n_obvious += ml_problem_is_obvious (problem);
  if (self->tally.worst == NULL || problem->level > self->tally.worst->level)
    self->tally.worst = problem;

  raise_level (self->levels, problem->subject, problem->level);
  if (group != NULL)
    raise_level (self->levels, group->head, problem->level);
}

MlDigest *
ml_digest_new (MlProblems *quick, MlProblems *slow, MlMap *map, MlId saved_id_limit)
{
  g_autoptr (MlProblems) all = ml_problems_new (ml_problems_get_map (quick));
  Present present = { map, saved_id_limit };
  MlDigest *self = g_new0 (MlDigest, 1);

  ml_problems_include (all, quick, still_applies, &present);
  if (slow != NULL)
    ml_problems_include (all, slow, still_applies, &present);
  /* A warning may have been accepted since the slow checks ran. */
  ml_problems_mark_accepted (all);

  self->problems = ml_problems_bundle (all);
  self->levels = ml_array_new (MlLevel);
  for (guint i = 0; i < ml_problems_count (self->problems); i++)
    if (ml_problems_get (self->problems, i)->accepted)
      self->tally.n_accepted++;
    else
      count_problem (self, ml_problems_get (self->problems, i));
  return self;
}

void
ml_digest_free (MlDigest *self)
{
  ml_problems_unref (self->problems);
  g_array_unref (self->levels);
  g_free (self);
}
