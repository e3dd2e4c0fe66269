/* Continents within continents: cycles, and subcontinents that come too late. The cycles are the
 * strongly connected components, found by Kosaraju's algorithm. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/checks/ml-entries.h"

static const MlCheck continent_cycle = { "continent-cycle", ML_LEVEL_ERROR,
                                         N_ ("Continents that contain each other") };
static const MlCheck continent_order = { "continent-order", ML_LEVEL_ERROR,
                                         N_ ("Subcontinents defined too late") };

typedef struct
{
  GSList *containers; /* the ids of the continents that list this one */
  MlId cycle;         /* shared by continents that all contain one another */
} Node;

static void
spread_cycle (Node *nodes, MlId start)
{
  g_autoptr (GArray) waiting = g_array_append_vals (ml_array_new (MlId), &start, 1);

  nodes[start].cycle = start;
  for (guint i = 0; i < waiting->len; i++)
    for (GSList *at = nodes[g_array_index (waiting, MlId, i)].containers; at != NULL; at = at->next)
      {
        MlId container = GPOINTER_TO_UINT (at->data);

        if (nodes[container].cycle == 0)
          {
            nodes[container].cycle = start;
            g_array_append_val (waiting, container);
          }
      }
}

/* The order of saving is the depth-first finishing order that the algorithm needs. */
static Node *
find_cycles (MlMap *map)
{
  Node *nodes = g_new0 (Node, ml_map_get_id_limit (map));
  g_autoptr (GArray) order = ml_conquer_order_continents (map);

  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    ML_FOR_EACH (const MlMember, member, group->members)
      if (ml_map_get_continent (map, member->ref.id) != NULL)
        nodes[member->ref.id].containers =
            g_slist_prepend (nodes[member->ref.id].containers, GUINT_TO_POINTER (group->item.id));

  for (guint i = order->len; i-- > 0;)
    if (nodes[g_array_index (order, MlId, i)].cycle == 0)
      spread_cycle (nodes, g_array_index (order, MlId, i));

  ML_FOR_EACH (const MlId, id, order)
    g_clear_slist (&nodes[*id].containers, NULL);
  return nodes;
}

/* Moving them one by one would renumber the list each time, so all are taken out and put back. */
static void
lift_subcontinents (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GArray) order = NULL;
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();

  if (ml_map_index_of (map, problem->other) < ml_map_index_of (map, problem->subject))
    return;

  order = ml_conquer_order_continents (map);
  ML_FOR_EACH (const MlId, id, order)
    g_ptr_array_add (copies, ml_item_copy (ml_map_get (map, *id)));
  for (guint i = copies->len; i-- > 0;)
    ml_edit_remove (edit, ((const MlItem *) ml_map_nth (map, ML_KIND_GROUP, i))->id);
  for (guint i = 0; i < copies->len; i++)
    ml_edit_insert (edit, g_ptr_array_index (copies, i), i);
}

static void
report (MlProblems *problems, const MlEntry *entry, gboolean is_cycle)
{
  MlProblem *problem = ml_problems_add (
      problems, is_cycle ? &continent_cycle : &continent_order, entry->owner, entry->origin,
      is_cycle ? _ ("“%s” contains “%s”, which in turn contains it. Take one out of the other.")
               : _ ("“%s” contains “%s”, which the site needs to see first. Saving moves it up."),
      ml_problems_name (problems, entry->owner), ml_problems_name (problems, entry->ref.id));

  problem->other = entry->ref.id;
  problem->fixed_by_saving = !is_cycle;
  if (!is_cycle)
    ml_problem_offer (problem, (MlFix){ lift_subcontinents, _ ("Move Up"), TRUE });
}

void
ml_conquer_check_nesting (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree Node *nodes = find_cycles (map);
  MlEntry entry;

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_GROUP)
    for (guint i = 0; ml_item_get_entry (item, i, &entry) && entry.list == ML_LIST_COMPONENTS; i++)
      {
        if (entry.ref.id == item->id || nodes[entry.ref.id].cycle == 0)
          continue;

        /* An entry made in the editor has never been out of order in any file. */
        if (nodes[entry.ref.id].cycle == nodes[item->id].cycle)
          report (problems, &entry, TRUE);
        else if (entry.origin.line != 0
                 && ml_map_index_of (map, entry.ref.id) > ml_map_index_of (map, item->id))
          report (problems, &entry, FALSE);
      }
}
