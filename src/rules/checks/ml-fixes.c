#include "config.h"

#include "rules/checks/ml-fixes.h"

#include "rules/checks/ml-checks.h"

/* A corrected name can become a repeat or come out of order; no chain is longer than this. */
#define MAX_ROUNDS 8

static gboolean
is_gone (MlMap *map, MlId id)
{
  return id != 0 && ml_map_get (map, id) == NULL;
}

gboolean
ml_edit_fix_problem (MlEdit *edit, const MlProblem *problem, guint index)
{
  MlMap *map = ml_edit_get_map (edit);

  g_return_val_if_fail (index < ML_MAX_FIXES, FALSE);

  if (problem->fixes[index].apply == NULL || is_gone (map, problem->subject)
      || is_gone (map, problem->other) || is_gone (map, problem->fixes[index].ref.id))
    return FALSE;
  problem->fixes[index].apply (edit, problem, &problem->fixes[index]);
  return TRUE;
}

guint
ml_edit_fix_problems (MlEdit *edit, GPtrArray *problems)
{
  guint n_fixed = 0;

  /* From the end, so that removing an entry does not shift those still to be fixed. */
  for (guint i = problems->len; i-- > 0;)
    n_fixed += ml_edit_fix_problem (edit, g_ptr_array_index (problems, i), 0);
  return n_fixed;
}

static guint
fix_round (MlEdit *edit)
{
  g_autoptr (MlProblems) problems = ml_map_check (ml_edit_get_map (edit), NULL);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);

      if (problem->fixes[0].unambiguous && !problem->accepted)
        g_ptr_array_add (chosen, (gpointer) problem);
    }
  return ml_edit_fix_problems (edit, chosen);
}

guint
ml_edit_fix_unambiguous (MlEdit *edit)
{
  guint total = 0;

  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      guint n_fixed = fix_round (edit);

      if (n_fixed == 0)
        break;
      total += n_fixed;
    }
  return total;
}
