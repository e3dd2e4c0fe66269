#include "config.h"

#include "app/problems/ml-problem-model.h"

#include "base/ml-array.h"

/* Larger groups start closed. */
#define MAX_OPEN_GROUP 3

struct _MlProblemModel
{
  MlArrayModel parent_instance;

  MlProblems *problems;
  GPtrArray *groups;    /* each a GPtrArray of const MlProblem */
  GHashTable *expanded; /* by code, where the user has chosen */
};

G_DEFINE_FINAL_TYPE (MlProblemModel, ml_problem_model, ML_TYPE_ARRAY_MODEL)

static GPtrArray *
ensure_group (GPtrArray *groups, const MlProblem *problem)
{
  guint i = 0;

  for (; i < groups->len; i++)
    {
      GPtrArray *group = g_ptr_array_index (groups, i);
      const MlProblem *first = g_ptr_array_index (group, 0);

      if (first->level < problem->level)
        break;
      if (first->level == problem->level && g_str_equal (first->check->code, problem->check->code))
        return group;
    }
  g_ptr_array_insert (groups, (int) i, g_ptr_array_new ());
  return g_ptr_array_index (groups, i);
}

static void
add_lines (MlProblemModel *self, GPtrArray *group, GArray *lines)
{
  const MlProblem *first = g_ptr_array_index (group, 0);
  gpointer is_expanded = GINT_TO_POINTER (group->len <= MAX_OPEN_GROUP);
  gboolean has_heading = group->len > 1;

  if (g_hash_table_contains (self->expanded, first->check->code))
    is_expanded = g_hash_table_lookup (self->expanded, first->check->code);

  if (has_heading)
    g_array_append_vals (lines, &(MlProblemLine){ first, group, is_expanded != NULL }, 1);
  for (guint i = 0; i < group->len && (is_expanded != NULL || !has_heading); i++)
    g_array_append_vals (
        lines, &(MlProblemLine){ g_ptr_array_index (group, i), .is_nested = has_heading }, 1);
}

static gboolean
look_alike (gconstpointer first, gconstpointer second)
{
  const MlProblemLine *a = first, *b = second;

  return (a->group != NULL ? a->group->len : 0) == (b->group != NULL ? b->group->len : 0)
         && a->is_expanded == b->is_expanded && a->is_nested == b->is_nested
         && a->problem->level == b->problem->level && a->problem->accepted == b->problem->accepted
         && g_str_equal (a->problem->message, b->problem->message)
         && g_strcmp0 (a->problem->fixes[0].label, b->problem->fixes[0].label) == 0;
}

static void
update_lines (MlProblemModel *self)
{
  GArray *lines = ml_array_new (MlProblemLine);

  for (guint i = 0; i < self->groups->len; i++)
    add_lines (self, g_ptr_array_index (self->groups, i), lines);
  ml_array_model_take (ML_ARRAY_MODEL (self), lines);
}

static void
ml_problem_model_finalize (GObject *object)
{
  MlProblemModel *self = ML_PROBLEM_MODEL (object);

  g_clear_pointer (&self->problems, ml_problems_unref);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_hash_table_unref (self->expanded);

  G_OBJECT_CLASS (ml_problem_model_parent_class)->finalize (object);
}

static void
ml_problem_model_class_init (MlProblemModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_problem_model_finalize;
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = look_alike;
}

static void
ml_problem_model_init (MlProblemModel *self)
{
  self->expanded = g_hash_table_new (g_str_hash, g_str_equal);
}

MlProblemModel *
ml_problem_model_new (void)
{
  return g_object_new (ML_TYPE_PROBLEM_MODEL, NULL);
}

void
ml_problem_model_set_problems (MlProblemModel *self, MlProblems *problems, gboolean accepted)
{
  /* The old lines point into these until they have been compared with the new. */
  MlProblems *old_problems = g_steal_pointer (&self->problems);
  GPtrArray *old_groups = g_steal_pointer (&self->groups);

  self->problems = ml_problems_ref (problems);
  self->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);

      if (!problem->accepted == !accepted)
        g_ptr_array_add (ensure_group (self->groups, problem), (gpointer) problem);
    }
  update_lines (self);

  g_clear_pointer (&old_groups, g_ptr_array_unref);
  g_clear_pointer (&old_problems, ml_problems_unref);
}

const MlProblemLine *
ml_problem_model_get_line (MlProblemModel *self, guint position)
{
  return ml_array_model_get (ML_ARRAY_MODEL (self), position);
}

void
ml_problem_model_toggle (MlProblemModel *self, guint position)
{
  const MlProblemLine *line = ml_problem_model_get_line (self, position);

  g_hash_table_insert (self->expanded, (gpointer) line->problem->check->code,
                       GINT_TO_POINTER (!line->is_expanded));
  update_lines (self);
}

GPtrArray *
ml_problem_line_list (const MlProblemLine *line)
{
  GPtrArray *problems = g_ptr_array_new ();

  if (line->group != NULL)
    g_ptr_array_extend (problems, line->group, NULL, NULL);
  else
    g_ptr_array_add (problems, (gpointer) line->problem);
  return problems;
}
