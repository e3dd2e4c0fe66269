/* Finds territories that conditions keep from ever being conquered, in two ways.
 *
 * One may lock itself: every border to it has a condition that needs it. For each territory, a
 * breadth-first search up through the continents marks those that cannot be held without it.
 *
 * Several may lock each other. One search spreads from the territories that are dealt, over each
 * border whose conditions can be held by then, and up to each continent that can. Where it stops at
 * a border, the territory beyond is locked. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/model/ml-figures.h"

/* Each territory may cost a walk through all continents. Real maps take a few thousand steps. */
#define STEP_BUDGET 20000000

typedef struct
{
  MlId continent;
  gboolean is_mandatory;
} Membership;

typedef struct
{
  GArray *memberships; /* Membership; NULL for none */
  int n_spare;         /* components that it can do without */

  /* These hold the territory for which they were set, so they never need clearing. */
  MlId needs;
  MlId counted_for;
  int n_missing;

  /* For the search from the deal. */
  gboolean can_be_held;
  int n_awaited, n_mandatory_awaited; /* components not yet found to be so */
  GArray *opens;                      /* guint: the edges out with this condition; NULL for none */
} Node;

typedef struct
{
  MlMap *map;
  const MlLinkGraph *graph;
  Node *nodes; /* by id */
  gint64 budget;
  GArray *held; /* MlId: what can be held, in the order found */
  guint *n_met; /* by edge out: how many can be held, of its source and its conditions */
} Locks;

static MlId
get_id (const Locks *locks, guint place)
{
  return ((const MlItem *) ml_map_nth (locks->map, ML_KIND_PLACE, place))->id;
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
        locks->nodes[id].n_awaited++;
        locks->nodes[id].n_mandatory_awaited += member->role == ML_ROLE_MANDATORY;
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

static gboolean
has_entrance (const Locks *locks, guint place)
{
  ML_FOR_EACH_EDGE (edge, locks->graph->in, place)
    if (edge->type == ML_LINK_BORDER)
      return TRUE;
  return FALSE;
}

static gboolean
has_plain_entrance (const Locks *locks, guint place)
{
  ML_FOR_EACH_EDGE (edge, locks->graph->in, place)
    if (edge->type == ML_LINK_BORDER && edge->n_conditions == 0)
      return TRUE;
  return FALSE;
}

/* One of the conditions by which @place locks itself, or 0 if some way in does not need it. */
static MlId
find_own_lock (Locks *locks, guint place)
{
  MlId territory = get_id (locks, place);
  MlId lock = 0;

  if (has_plain_entrance (locks, place) || !has_entrance (locks, place))
    return 0;

  mark_dependents (locks, territory);
  ML_FOR_EACH_EDGE (edge, locks->graph->in, place)
    if (edge->type == ML_LINK_BORDER)
      {
        const MlId *conditions = locks->graph->conditions + edge->first_condition;

        lock = 0;
        for (guint i = 0; i < edge->n_conditions; i++)
          if (locks->nodes[conditions[i]].needs == territory)
            lock = conditions[i];
        if (lock == 0)
          break;
      }
  return lock;
}

static void
report_own_lock (MlProblems *problems, MlId territory, MlId lock)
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

static void
hold (Locks *locks, MlId id)
{
  if (id != 0 && !locks->nodes[id].can_be_held)
    {
      locks->nodes[id].can_be_held = TRUE;
      g_array_append_val (locks->held, id);
    }
}

static void
hold_if_complete (Locks *locks, MlId continent)
{
  const Node *node = &locks->nodes[continent];

  if (node->n_mandatory_awaited == 0 && node->n_awaited <= MAX (node->n_spare, 0))
    hold (locks, continent);
}

/* A territory that nothing borders counts too, since it has a warning of its own. */
static void
hold_the_deal (Locks *locks)
{
  for (guint i = 0; i < locks->graph->n_places; i++)
    {
      const MlTerritory *territory = ml_map_nth (locks->map, ML_KIND_PLACE, i);

      if ((!territory->killer && !ml_number_is_present (&territory->neutral))
          || !has_entrance (locks, i))
        hold (locks, territory->place.item.id);
    }
  ML_FOR_EACH_ITEM (MlGroup, position, locks->map, ML_KIND_POSITION)
    ML_FOR_EACH (const MlMember, member, position->members)
      hold (locks, member->ref.id);
  ML_FOR_EACH_ITEM (MlItem, continent, locks->map, ML_KIND_GROUP)
    hold_if_complete (locks, continent->id);
}

static void
list_what_conditions_open (Locks *locks)
{
  const MlLinkGraph *graph = locks->graph;

  for (guint i = 0; i < graph->n_edges; i++)
    for (guint j = 0; j < graph->out.edges[i].n_conditions; j++)
      {
        Node *node = &locks->nodes[graph->conditions[graph->out.edges[i].first_condition + j]];

        if (node->opens == NULL)
          node->opens = ml_array_new (guint);
        g_array_append_val (node->opens, i);
      }
}

static void
meet_one_need (Locks *locks, guint edge_index)
{
  const MlEdge *edge = &locks->graph->out.edges[edge_index];

  if (++locks->n_met[edge_index] > edge->n_conditions && edge->type == ML_LINK_BORDER)
    hold (locks, get_id (locks, edge->place));
}

static void
spread_from (Locks *locks, MlId id)
{
  const Node *node = &locks->nodes[id];

  if (ml_map_get_place (locks->map, id) != NULL)
    {
      const guint *starts = locks->graph->out.starts + ml_map_index_of (locks->map, id);

      for (guint i = starts[0]; i < starts[1]; i++)
        meet_one_need (locks, i);
    }
  if (node->opens != NULL)
    ML_FOR_EACH (const guint, edge_index, node->opens)
      meet_one_need (locks, *edge_index);
  if (node->memberships != NULL)
    ML_FOR_EACH (const Membership, membership, node->memberships)
      {
        locks->nodes[membership->continent].n_awaited--;
        locks->nodes[membership->continent].n_mandatory_awaited -= membership->is_mandatory;
        hold_if_complete (locks, membership->continent);
      }
}

/* A condition at which the search stopped on its way into @place, or 0. */
static MlId
find_unmet_condition (const Locks *locks, guint place)
{
  ML_FOR_EACH_EDGE (edge, locks->graph->in, place)
    if (edge->type == ML_LINK_BORDER && locks->nodes[get_id (locks, edge->place)].can_be_held)
      for (guint i = 0; i < edge->n_conditions; i++)
        if (!locks->nodes[locks->graph->conditions[edge->first_condition + i]].can_be_held)
          return locks->graph->conditions[edge->first_condition + i];
  return 0;
}

static void
check_shared_locks (MlProblems *problems, Locks *locks)
{
  list_what_conditions_open (locks);
  hold_the_deal (locks);
  for (guint i = 0; i < locks->held->len; i++)
    spread_from (locks, g_array_index (locks->held, MlId, i));

  for (guint i = 0; i < locks->graph->n_places; i++)
    {
      MlId id = get_id (locks, i);
      MlId lock = locks->nodes[id].can_be_held ? 0 : find_unmet_condition (locks, i);

      if (lock != 0)
        ml_problems_add (
            problems, &ml_check_unreachable, id, (MlOrigin){ 0 },
            _ ("“%s” can never be conquered: the way to it opens only for the holder of “%s”, which nobody is dealt or can win first. Change a condition, or draw another border."),
            ml_problems_name (problems, id), ml_problems_name (problems, lock))
            ->other = lock;
    }
}

/* What is reported here counts as held from then on, so that one fault gets one warning. */
static void
check_own_locks (MlProblems *problems, Locks *locks)
{
  for (guint i = 0; i < locks->graph->n_places; i++)
    {
      MlId lock = find_own_lock (locks, i);

      if (lock != 0)
        {
          report_own_lock (problems, get_id (locks, i), lock);
          hold (locks, get_id (locks, i));
        }
    }
}

void
ml_conquer_check_locks (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  Locks locks = { map, ml_problems_get_graph (problems), .budget = STEP_BUDGET };

  if (locks.graph->n_conditions == 0)
    return;

  locks.nodes = g_new0 (Node, ml_map_get_id_limit (map));
  locks.held = ml_array_new (MlId);
  locks.n_met = g_new0 (guint, locks.graph->n_edges);
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    list_memberships (&locks, continent);

  check_own_locks (problems, &locks);
  check_shared_locks (problems, &locks);

  for (MlId id = 0; id < ml_map_get_id_limit (map); id++)
    {
      g_clear_pointer (&locks.nodes[id].memberships, g_array_unref);
      g_clear_pointer (&locks.nodes[id].opens, g_array_unref);
    }
  g_free (locks.nodes);
  g_array_unref (locks.held);
  g_free (locks.n_met);
}
