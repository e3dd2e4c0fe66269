#include "config.h"

#include "checks/ml-problems.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/ml-describe.h"

struct _MlProblems
{
  MlMap *map;
  MlLinkGraph *graph;
  GPtrArray *list; /* into @data */
  GStringChunk *strings;
  GPtrArray *data;
  GSList *included; /* the lists that own the text of included problems */
};

MlProblems *
ml_problems_new (MlMap *map)
{
  MlProblems *self = g_atomic_rc_box_new0 (MlProblems);

  self->map = g_object_ref (map);
  self->list = g_ptr_array_new ();
  self->data = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (16384);
  return self;
}

MlProblems *
ml_problems_ref (MlProblems *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
problems_clear (gpointer data)
{
  MlProblems *self = data;

  g_object_unref (self->map);
  g_clear_pointer (&self->graph, ml_link_graph_free);
  g_ptr_array_unref (self->list);
  g_ptr_array_unref (self->data);
  g_slist_free_full (self->included, (GDestroyNotify) ml_problems_unref);
  g_string_chunk_free (self->strings);
}

void
ml_problems_unref (MlProblems *self)
{
  g_atomic_rc_box_release_full (self, problems_clear);
}

MlMap *
ml_problems_get_map (MlProblems *self)
{
  return self->map;
}

const MlLinkGraph *
ml_problems_get_graph (MlProblems *self)
{
  if (self->graph == NULL)
    self->graph = ml_link_graph_new (self->map);
  return self->graph;
}

guint
ml_problems_count (MlProblems *self)
{
  return self->list->len;
}

const MlProblem *
ml_problems_get (MlProblems *self, guint index)
{
  return ml_problems_modify (self, index);
}

MlProblem *
ml_problems_modify (MlProblems *self, guint index)
{
  g_return_val_if_fail (index < self->list->len, NULL);

  return g_ptr_array_index (self->list, index);
}

G_GNUC_PRINTF (2, 0)
static const char *
keep_valist (MlProblems *self, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);

  return g_string_chunk_insert (self->strings, text);
}

const char *
ml_problems_keep (MlProblems *self, const char *format, ...)
{
  const char *text;
  va_list arguments;

  va_start (arguments, format);
  text = keep_valist (self, format, arguments);
  va_end (arguments);
  return text;
}

gconstpointer
ml_problems_keep_data (MlProblems *self, gconstpointer data, gsize size)
{
  gpointer copy = g_memdup2 (data, size);

  g_ptr_array_add (self->data, copy);
  return copy;
}

const char *
ml_problems_name (MlProblems *self, MlId id)
{
  const MlItem *item = ml_map_get (self->map, id);
  g_autofree char *title = NULL;

  if (item != NULL && *item->name != '\0')
    return item->name;
  title = item != NULL ? ml_map_dup_title (self->map, item) : NULL;
  return title != NULL ? ml_problems_keep (self, "%s", title) : _ ("(no name)");
}

MlProblem *
ml_problems_add (MlProblems *self,
                 const MlCheck *check,
                 MlId subject,
                 MlOrigin origin,
                 const char *format,
                 ...)
{
  const MlItem *item = ml_map_get (self->map, subject);
  MlProblem *problem = g_new (MlProblem, 1);
  va_list arguments;

  *problem = (MlProblem){ .check = check,
                          .level = check->level,
                          .subject = subject,
                          .origin = origin.line == 0 && item != NULL ? item->origin : origin };
  va_start (arguments, format);
  problem->message = keep_valist (self, format, arguments);
  va_end (arguments);

  g_ptr_array_add (self->data, problem);
  g_ptr_array_add (self->list, problem);
  return problem;
}

MlProblem *
ml_problems_add_sentence (MlProblems *self,
                          const MlCheck *check,
                          MlId subject,
                          MlOrigin origin,
                          const char *sentence,
                          const char *const names[3])
{
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  return ml_problems_add (self, check, subject, origin, sentence, names[0], names[1], names[2]);
#pragma GCC diagnostic pop
}

MlFix *
ml_problem_offer (MlProblem *problem, MlFix fix)
{
  MlFix *slot = problem->fixes;

  while (slot->apply != NULL && slot < problem->fixes + ML_MAX_FIXES - 1)
    slot++;
  *slot = fix;
  return slot;
}

void
ml_problems_include (MlProblems *self,
                     MlProblems *other,
                     MlProblemPredicate wanted,
                     gpointer user_data)
{
  MlProblem *copies = g_new (MlProblem, other->list->len);

  g_ptr_array_add (self->data, copies);
  self->included = g_slist_prepend (self->included, ml_problems_ref (other));
  for (guint i = 0; i < other->list->len; i++)
    if (wanted (ml_problems_get (other, i), user_data))
      {
        copies[i] = *ml_problems_get (other, i);
        g_ptr_array_add (self->list, &copies[i]);
      }
}

static int
compare_numbers (guint a, guint b)
{
  return (a > b) - (a < b);
}

static int
compare_places (const MlProblem *a, const MlProblem *b)
{
  int order = compare_numbers (a->origin.source, b->origin.source);

  if (order == 0)
    order = compare_numbers (a->origin.line, b->origin.line);
  if (order == 0)
    order = compare_numbers (a->origin.element, b->origin.element);
  if (order == 0)
    order = compare_numbers (a->subject, b->subject);
  return order != 0 ? order : strcmp (a->check->code, b->check->code);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  return compare_places (*(MlProblem *const *) a, *(MlProblem *const *) b);
}

/* Entries made in the editor borrow their item's origin, so only the other item tells them apart.
 */
static gboolean
repeats (const MlProblem *problem, const MlProblem *previous)
{
  return problem->origin.element != 0 && problem->other == previous->other && problem->n_parts == 0
         && compare_places (problem, previous) == 0;
}

void
ml_problems_finish (MlProblems *self)
{
  gpointer *problems;
  guint n_kept = 0;

  g_clear_pointer (&self->graph, ml_link_graph_free);
  g_ptr_array_sort (self->list, compare_problems);
  problems = self->list->pdata;
  for (guint i = 0; i < self->list->len; i++)
    if (n_kept == 0 || !repeats (problems[i], problems[n_kept - 1]))
      problems[n_kept++] = problems[i];
  g_ptr_array_set_size (self->list, (int) n_kept);
}
