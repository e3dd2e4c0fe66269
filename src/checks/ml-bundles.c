#include "config.h"

#include "checks/ml-bundles.h"

#include <glib/gi18n.h>

#include "checks/ml-board-checks.h"
#include "checks/ml-fixes.h"

/* Fewer, from a territory that can be reached, are likely to be separate mistakes. */
#define MIN_BORDERS 5
#define MAX_NAMES 8

/* The warnings of one territory that are all accepted, or all not. */
typedef struct
{
  GPtrArray *parts; /* the borders, then @unreachable once it is a bundle */
  const MlProblem *unreachable;
} Candidate;

static gboolean
can_be_part (const MlProblem *problem)
{
  return problem->check == &ml_check_one_way_border
         || (problem->check == &ml_check_unreachable && problem->other == 0);
}

static gpointer
make_key (const MlProblem *problem)
{
  return GUINT_TO_POINTER (problem->subject * 2 + problem->accepted);
}

static void
free_candidate (gpointer candidate)
{
  g_ptr_array_unref (((Candidate *) candidate)->parts);
  g_free (candidate);
}

static void
add_part (GHashTable *candidates, const MlProblem *problem)
{
  Candidate *candidate = g_hash_table_lookup (candidates, make_key (problem));

  if (candidate == NULL)
    {
      candidate = g_new0 (Candidate, 1);
      candidate->parts = g_ptr_array_new ();
      g_hash_table_insert (candidates, make_key (problem), candidate);
    }

  if (problem->check == &ml_check_unreachable)
    candidate->unreachable = problem;
  else
    g_ptr_array_add (candidate->parts, (gpointer) problem);
}

static gboolean
is_too_small (gpointer key, gpointer value, gpointer user_data)
{
  const Candidate *candidate = value;

  return candidate->parts->len < (candidate->unreachable != NULL ? 1 : MIN_BORDERS);
}

static gboolean
stays_single (const MlProblem *problem, gpointer candidates)
{
  return !can_be_part (problem) || !g_hash_table_contains (candidates, make_key (problem));
}

static void
fix_parts (MlEdit *edit, const MlProblem *bundle, const MlFix *fix)
{
  for (guint i = 0; i < bundle->n_parts; i++)
    ml_edit_fix_problem (edit, bundle->parts[i], fix->number, NULL);
}

static char *
list_targets (MlProblems *problems, GPtrArray *borders)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (borders->len, MAX_NAMES); i++)
    g_string_append_printf (
        names, "%s%s", i > 0 ? ", " : "",
        ml_problems_name (problems, ((const MlProblem *) g_ptr_array_index (borders, i))->other));
  return g_string_free (g_string_append (names, borders->len > MAX_NAMES ? ", …" : ""), FALSE);
}

static void
add_bundle (gpointer key, gpointer value, gpointer problems)
{
  Candidate *candidate = value;
  const MlProblem *first = g_ptr_array_index (candidate->parts, 0);
  guint count = candidate->parts->len;
  g_autofree char *targets = list_targets (problems, candidate->parts);
  MlProblem *bundle = ml_problems_add (
      problems, &ml_check_one_way_border, first->subject, first->origin,
      candidate->unreachable != NULL
          ? ngettext (
              "Nothing borders “%s”, which has %u one-way border (%s). Make it two-way, or accept it.",
              "Nothing borders “%s”, which has %u one-way borders (%s). Make them two-way, or accept them.",
              count)
          : ngettext ("“%s” has %u one-way border (%s). Make it two-way, or accept it.",
                      "“%s” has %u one-way borders (%s). Make them two-way, or accept them.",
                      count),
      ml_problems_name (problems, first->subject), count, targets);

  if (candidate->unreachable != NULL)
    g_ptr_array_add (candidate->parts, (gpointer) candidate->unreachable);
  bundle->accepted = first->accepted;
  bundle->n_parts = candidate->parts->len;
  bundle->parts = ml_problems_keep_data (problems, candidate->parts->pdata,
                                         bundle->n_parts * sizeof (gpointer));
  ml_problem_offer (bundle, (MlFix){ fix_parts, first->fixes[0].label, .number = 0 });
  ml_problem_offer (
      bundle,
      (MlFix){ fix_parts, count > 1 ? _ ("Remove All") : first->fixes[1].label, .number = 1 });
}

/* One sentence could not cover several kinds. */
static gboolean
has_one_kind_of_border (const MlGame *game)
{
  guint count = 0;

  for (guint type = 0; type < game->n_link_types; type++)
    count += game->link_types[type].mutual;
  return count == 1;
}

MlProblems *
ml_problems_bundle (MlProblems *problems)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autoptr (GHashTable) candidates = g_hash_table_new_full (NULL, NULL, NULL, free_candidate);
  MlProblems *bundled;

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (has_one_kind_of_border (ml_map_get_game (map))
        && can_be_part (ml_problems_get (problems, i)))
      add_part (candidates, ml_problems_get (problems, i));
  g_hash_table_foreach_remove (candidates, is_too_small, NULL);
  if (g_hash_table_size (candidates) == 0)
    return ml_problems_ref (problems);

  bundled = ml_problems_new (map);
  ml_problems_include (bundled, problems, stays_single, candidates);
  g_hash_table_foreach (candidates, add_bundle, bundled);
  ml_problems_finish (bundled);
  return bundled;
}
