#include "config.h"

#include "app/problems/ml-problem-model.h"

#include "base/ml-array.h"

/* Larger groups start closed. */
#define MAX_OPEN_GROUP 3

struct _MlProblemModel
{
  GObject parent_instance;

  MlProblems *problems;
  GPtrArray *groups;    /* each a GPtrArray of const MlProblem */
  GArray *lines;        /* MlProblemLine */
  GHashTable *expanded; /* by code, where the user has chosen */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MlProblemModel,
                               ml_problem_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ML_PROBLEM_MODEL (model)->lines->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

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
add_lines (MlProblemModel *self, GPtrArray *group)
{
  const MlProblem *first = g_ptr_array_index (group, 0);
  gpointer is_expanded = GINT_TO_POINTER (group->len <= MAX_OPEN_GROUP);
  gboolean has_heading = group->len > 1;

  if (g_hash_table_contains (self->expanded, first->check->code))
    is_expanded = g_hash_table_lookup (self->expanded, first->check->code);

  if (has_heading)
    g_array_append_vals (self->lines, &(MlProblemLine){ first, group, is_expanded != NULL }, 1);
  for (guint i = 0; i < group->len && (is_expanded != NULL || !has_heading); i++)
    g_array_append_vals (
        self->lines, &(MlProblemLine){ g_ptr_array_index (group, i), .is_nested = has_heading }, 1);
}

static gboolean
look_alike (GArray *old_lines, guint old_index, GArray *lines, guint index)
{
  const MlProblemLine *a = &g_array_index (old_lines, MlProblemLine, old_index);
  const MlProblemLine *b = &g_array_index (lines, MlProblemLine, index);

  return (a->group != NULL ? a->group->len : 0) == (b->group != NULL ? b->group->len : 0)
         && a->is_expanded == b->is_expanded && a->is_nested == b->is_nested
         && a->problem->level == b->problem->level && a->problem->accepted == b->problem->accepted
         && g_str_equal (a->problem->message, b->problem->message)
         && g_strcmp0 (a->problem->fixes[0].label, b->problem->fixes[0].label) == 0;
}

/* Announces only the stretch that differs, so that the list keeps its place and its focus. */
static void
update_lines (MlProblemModel *self)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->lines);
  GArray *lines = self->lines = ml_array_new (MlProblemLine);
  guint head = 0, tail = 0;

  for (guint i = 0; i < self->groups->len; i++)
    add_lines (self, g_ptr_array_index (self->groups, i));

  while (head < MIN (old->len, lines->len) && look_alike (old, head, lines, head))
    head++;
  while (head + tail < MIN (old->len, lines->len)
         && look_alike (old, old->len - 1 - tail, lines, lines->len - 1 - tail))
    tail++;
  if (head + tail < MAX (old->len, lines->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                lines->len - head - tail);
}

static void
ml_problem_model_finalize (GObject *object)
{
  MlProblemModel *self = ML_PROBLEM_MODEL (object);

  g_clear_pointer (&self->problems, ml_problems_unref);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_array_unref (self->lines);
  g_hash_table_unref (self->expanded);

  G_OBJECT_CLASS (ml_problem_model_parent_class)->finalize (object);
}

static void
ml_problem_model_class_init (MlProblemModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_problem_model_finalize;
}

static void
ml_problem_model_init (MlProblemModel *self)
{
  self->lines = ml_array_new (MlProblemLine);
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
  return position < self->lines->len ? &g_array_index (self->lines, MlProblemLine, position) : NULL;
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
