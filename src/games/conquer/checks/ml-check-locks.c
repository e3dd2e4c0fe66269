/* Finds territories that can never be conquered because every border to them has a condition
 * that needs the territory itself. For each one, a breadth-first search up through the
 * continents marks those that cannot be held without it. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/model/ml-figures.h"

/* Each territory may cost a walk through all continents. Real maps take a few thousand steps. */
#define STEP_BUDGET 20000000

typedef struct
{
  MlId from;
  MlId condition;
} Entrance;

typedef struct
{
  MlId continent;
  gboolean is_mandatory;
} Membership;

typedef struct
{
  GArray *entrances;   /* Entrance; only where some border to it has a condition */
  GArray *memberships; /* Membership; NULL for none */
  int n_spare;         /* components that it can do without */
  /* These hold the territory for which they were set, so they never need clearing. */
  MlId needs;
  MlId counted_for;
  int n_missing;
} Node;

typedef struct
{
  MlMap *map;
  Node *nodes; /* by id */
  gint64 budget;
} Locks;

static gboolean
list_entrances (Locks *locks)
{
  gboolean has_conditions = FALSE;

  ML_FOR_EACH_ITEM (MlPlace, place, locks->map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->condition.id != 0 && link->target.id != 0
          && locks->nodes[link->target.id].entrances == NULL)
        {
          locks->nodes[link->target.id].entrances = ml_array_new (Entrance);
          has_conditions = TRUE;
        }
  if (!has_conditions)
    return FALSE;

  ML_FOR_EACH_ITEM (MlPlace, place, locks->map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->type == ML_LINK_BORDER && link->target.id != place->item.id
          && locks->nodes[link->target.id].entrances != NULL)
        g_array_append_vals (locks->nodes[link->target.id].entrances,
                             &(Entrance){ place->item.id, link->condition.id }, 1);
  return TRUE;
}

static void
list_memberships (Locks *locks, const MlContinent *continent)
{
  MlId id = continent->group.item.id;

  locks->nodes[id].n_spare =
      (int) ml_group_count_components (&continent->group) - ml_continent_get_required (continent);
  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (member->ref.id != 0 && ml_member_counts (member))
      {
        Node *node = &locks->nodes[member->ref.id];

        if (node->memberships == NULL)
          node->memberships = ml_array_new (Membership);
        g_array_append_vals (node->memberships,
                             &(Membership){ id, member->role == ML_ROLE_MANDATORY }, 1);
      }
}

/* Returns whether this is the loss that puts the continent out of reach. */
static gboolean
lose_component (Node *continent, MlId territory, gboolean is_mandatory)
{
  continent->n_missing = continent->counted_for == territory ? continent->n_missing + 1 : 1;
  continent->counted_for = territory;
  if (continent->needs == territory
      || (!is_mandatory && continent->n_missing <= continent->n_spare))
    return FALSE;
  continent->needs = territory;
  return TRUE;
}

/* Marks everything that cannot be held without @territory. */
static void
mark_dependents (Locks *locks, MlId territory)
{
  g_autoptr (GArray) lost = g_array_append_vals (ml_array_new (MlId), &territory, 1);

  locks->nodes[territory].needs = territory;
  for (guint i = 0; i < lost->len && locks->budget > 0; i++)
    {
      GArray *memberships = locks->nodes[g_array_index (lost, MlId, i)].memberships;

      if (memberships == NULL)
        continue;
      locks->budget -= memberships->len;
      ML_FOR_EACH (const Membership, membership, memberships)
        if (lose_component (&locks->nodes[membership->continent], territory,
                            membership->is_mandatory))
          g_array_append_val (lost, membership->continent);
    }
}

/* One of the conditions that shut @territory, or 0 if a way in is open. A border's entries come
 * together, and it needs all of their conditions. */
static MlId
find_lock (Locks *locks, MlId territory)
{
  GArray *entrances = locks->nodes[territory].entrances;
  MlId lock = 0;

  mark_dependents (locks, territory);
  for (guint i = 0; i < entrances->len;)
    {
      MlId from = g_array_index (entrances, Entrance, i).from;

      for (lock = 0; i < entrances->len && g_array_index (entrances, Entrance, i).from == from; i++)
        if (locks->nodes[g_array_index (entrances, Entrance, i).condition].needs == territory)
          lock = g_array_index (entrances, Entrance, i).condition;
      if (lock == 0)
        break;
    }
  return lock;
}

static void
report (MlProblems *problems, MlId territory, MlId lock)
{
  ml_problems_add_sentence (
      problems, &ml_check_unreachable, territory, (MlOrigin){ 0 },
      lock == territory
          ? _ (
              "“%s” can never be conquered: every border to it opens only for whoever holds it already. Change a condition, or draw another border.")
          : _ (
              "“%s” can never be conquered: every border to it has a condition that needs it, such as “%s”. Change a condition, or draw another border."),
      ML_NAMES (ml_problems_name (problems, territory), ml_problems_name (problems, lock)))
      ->other = lock;
}

void
ml_conquer_check_locks (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree Node *nodes = g_new0 (Node, ml_map_get_id_limit (map));
  Locks locks = { map, nodes, STEP_BUDGET };

  if (!list_entrances (&locks))
    return;

  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    list_memberships (&locks, continent);
  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    {
      MlId lock = nodes[item->id].entrances != NULL ? find_lock (&locks, item->id) : 0;

      if (lock != 0)
        report (problems, item->id, lock);
    }

  for (MlId id = 0; id < ml_map_get_id_limit (map); id++)
    {
      g_clear_pointer (&nodes[id].entrances, g_array_unref);
      g_clear_pointer (&nodes[id].memberships, g_array_unref);
    }
}
