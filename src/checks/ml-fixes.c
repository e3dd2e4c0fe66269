#include "config.h"

#include "checks/ml-fixes.h"

#include <glib/gi18n.h>

#include "checks/ml-checks.h"

/* A corrected name can bring a subcontinent out of order; no chain is longer than this. */
#define MAX_ROUNDS 8

static void
free_applied_fix (gpointer data)
{
  MlAppliedFix *fix = data;

  g_free (fix->message);
  g_free (fix->label);
  g_free (fix);
}

MlAppliedFixes *
ml_applied_fixes_new (void)
{
  return g_ptr_array_new_with_free_func (free_applied_fix);
}

static void
add_applied (MlAppliedFixes *applied, const MlProblem *problem, const char *label)
{
  MlAppliedFix fix = { problem->check, problem->subject, problem->origin,
                       g_strdup (problem->message), g_strdup (label) };

  g_ptr_array_add (applied, g_memdup2 (&fix, sizeof fix));
}

void
ml_applied_fixes_add_saving (MlAppliedFixes *applied, MlMap *map)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (ml_problems_get (problems, i)->fixed_by_saving)
      add_applied (applied, ml_problems_get (problems, i), _ ("Fixed by Saving"));
}

static gboolean
is_gone (MlMap *map, MlId id)
{
  return id != 0 && ml_map_get (map, id) == NULL;
}

static gboolean
apply (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);

  if (fix->apply == NULL || is_gone (map, problem->subject) || is_gone (map, problem->other)
      || is_gone (map, fix->ref.id))
    return FALSE;
  fix->apply (edit, problem, fix);
  return TRUE;
}

gboolean
ml_edit_fix_problem (MlEdit *edit, const MlProblem *problem, guint index, GError **error)
{
  g_return_val_if_fail (index < ML_MAX_FIXES, FALSE);

  return apply (edit, problem, &problem->fixes[index])
         && (problem->fixes[index].finish == NULL || problem->fixes[index].finish (edit, error));
}

static gboolean
finish_alike (gconstpointer a, gconstpointer b)
{
  return ((const MlFix *) a)->finish == ((const MlFix *) b)->finish;
}

/* Finishes each kind of fix once, and remembers the outcome. The first error is the one kept. */
static gboolean
finish_once (MlEdit *edit, const MlFix *fix, GPtrArray *finished, GPtrArray *failed, GError **error)
{
  gboolean is_done;

  if (fix->finish == NULL || g_ptr_array_find_with_equal_func (finished, fix, finish_alike, NULL))
    return TRUE;
  if (g_ptr_array_find_with_equal_func (failed, fix, finish_alike, NULL))
    return FALSE;

  is_done = fix->finish (edit, error != NULL && *error == NULL ? error : NULL);
  g_ptr_array_add (is_done ? finished : failed, (gpointer) fix);
  return is_done;
}

guint
ml_edit_fix_problems (MlEdit *edit, GPtrArray *problems, MlAppliedFixes *applied, GError **error)
{
  g_autoptr (GPtrArray) fixed = g_ptr_array_new ();
  g_autoptr (GPtrArray) finished = g_ptr_array_new ();
  g_autoptr (GPtrArray) failed = g_ptr_array_new ();
  guint n_fixed = 0;

  /* From the end, so that removing an entry does not shift those still to be fixed. */
  for (guint i = problems->len; i-- > 0;)
    {
      const MlProblem *problem = g_ptr_array_index (problems, i);

      if (apply (edit, problem, problem->fixes))
        g_ptr_array_add (fixed, (gpointer) problem);
    }

  for (guint i = fixed->len; i-- > 0;)
    {
      const MlProblem *problem = g_ptr_array_index (fixed, i);

      if (!finish_once (edit, problem->fixes, finished, failed, error))
        continue;
      n_fixed++;
      if (applied != NULL)
        add_applied (applied, problem, problem->fixes[0].label);
    }
  return n_fixed;
}

static guint
fix_round (MlEdit *edit, MlAppliedFixes *applied, GError **error)
{
  g_autoptr (MlProblems) problems = ml_map_check (ml_edit_get_map (edit), NULL);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (ml_problem_is_obvious (ml_problems_get (problems, i)))
      g_ptr_array_add (chosen, (gpointer) ml_problems_get (problems, i));
  return ml_edit_fix_problems (edit, chosen, applied, error);
}

guint
ml_edit_fix_unambiguous (MlEdit *edit, MlAppliedFixes *applied, GError **error)
{
  guint total = 0;

  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      guint n_fixed = fix_round (edit, applied, error);

      if (n_fixed == 0)
        break;
      total += n_fixed;
    }
  return total;
}
