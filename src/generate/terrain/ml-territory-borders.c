/* Adds and closes borders. Fords and forest roads become routes first. Sea routes then join what is
 * still apart, shortest first, as in Kruskal's spanning tree. Mountains close borders that have a
 * short way round. */

#include "config.h"

#include <math.h>

#include "generate/terrain/ml-territory-graph.h"
#include "imaging/grid/ml-flood.h"

/* In cells. */
#define SHORTEST_BORDER 6
#define LONGEST_SHORTCUT 70

#define LONG_WAY_ROUND 5 /* steps, from which a sea route is worth adding as a shortcut */
#define MAX_DETOUR 4     /* steps that mountains may put between two neighbours */
#define RANGE_CHANCE 0.8

typedef struct
{
  guint a, b;
  double length;
} Crossing;

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  double first = ((const Crossing *) a)->length, second = ((const Crossing *) b)->length;

  return (first > second) - (first < second);
}

/* The territories that face each other across ground that has a cost, nearest first. They flood out
 * together and are paired where they meet, so no two crossings cross. */
static GArray *
list_crossings (const MlTerritoryGraph *graph, const guint8 ground_costs[ML_N_GROUNDS])
{
  MlGrid grid = graph->raster->grid;
  g_autoptr (MlFlood) flood = ml_flood_new (grid);
  g_autofree guint8 *costs = g_new0 (guint8, ml_grid_count (grid));
  g_autoptr (GArray) contacts = NULL;
  GArray *crossings = ml_array_new (Crossing);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      costs[cell] = ground_costs[graph->raster->ground[cell]];
      if (graph->labels[cell] != 0)
        ml_flood_add_source (flood, cell, graph->labels[cell], 0);
    }
  ml_flood_run (flood, costs, NULL);

  contacts = ml_grid_list_contacts (grid, flood->labels);
  ML_FOR_EACH (MlContact, contact, contacts)
    {
      Crossing crossing = { contact->a, contact->b, G_MAXDOUBLE };

      ML_FOR_EACH (MlSide, side, contact->sides)
        crossing.length =
            MIN (crossing.length,
                 (double) (flood->distances[side->a] + flood->distances[side->b]) / ML_FLOOD_STEP);
      g_array_append_val (crossings, crossing);
    }
  g_array_sort (crossings, compare_crossings);
  return crossings;
}

/* Opens those crossings that are no longer than @longest and save a walk of @steps or more. */
static guint
open_crossings (MlTerritoryGraph *graph, GArray *crossings, double longest, int steps)
{
  guint n_opened = 0;

  ML_FOR_EACH (Crossing, crossing, crossings)
    if (crossing->length <= longest
        && ml_territory_graph_count_steps (graph, crossing->a, crossing->b) >= steps)
      {
        ml_territory_graph_set_border (graph, crossing->a, crossing->b, ML_BORDER_ROUTE);
        n_opened++;
      }
  return n_opened;
}

static gboolean
lands_border (const MlTerritoryGraph *graph, guint one, guint other)
{
  for (guint a = 1; a <= graph->count; a++)
    for (guint b = 1; b <= graph->count && graph->territories[a].land == one; b++)
      if (graph->territories[b].land == other && ml_territory_graph_get_border (graph, a, b))
        return TRUE;
  return FALSE;
}

/* A wide ford has several territories at each end, and one border stands for them all. */
static void
open_fords (MlTerritoryGraph *graph, GArray *fords)
{
  ML_FOR_EACH (Crossing, ford, fords)
    if (!ml_territory_graph_get_border (graph, ford->a, ford->b)
        && !lands_border (graph, graph->territories[ford->a].land,
                          graph->territories[ford->b].land))
      ml_territory_graph_set_border (graph, ford->a, ford->b, ML_BORDER_ROUTE);
  open_crossings (graph, fords, G_MAXDOUBLE, MAX_DETOUR);
}

void
ml_territory_graph_add_routes (MlTerritoryGraph *graph)
{
  static const guint8 on_foot[ML_N_GROUNDS] = { [ML_GROUND_SHALLOWS] = 1, [ML_GROUND_TRACK] = 1 };
  static const guint8 by_any_means[ML_N_GROUNDS] = {
    [ML_GROUND_SHALLOWS] = 1, [ML_GROUND_TRACK] = 1, [ML_GROUND_SEA] = 1, [ML_GROUND_FOREST] = 4
  };
  int long_way = MAX (LONG_WAY_ROUND, 0.85 * sqrt (graph->count));
  g_autoptr (GArray) fords = list_crossings (graph, on_foot);
  g_autoptr (GArray) sea_routes = list_crossings (graph, by_any_means);

  open_fords (graph, fords);

  /* The fewest routes make a tree, where every island is a dead end. Shortcuts close its loops. */
  if (open_crossings (graph, sea_routes, G_MAXDOUBLE, G_MAXINT) > 0)
    open_crossings (graph, sea_routes, LONGEST_SHORTCUT, long_way);
}

static gboolean
has_road (const MlTerritoryGraph *graph, const MlContact *contact)
{
  ML_FOR_EACH (MlSide, side, contact->sides)
    if (graph->raster->roads[side->a] && graph->raster->roads[side->b])
      return TRUE;
  return FALSE;
}

static gboolean
has_common_neighbour (const MlTerritoryGraph *graph, guint a, guint b)
{
  for (guint other = 1; other <= graph->count; other++)
    if (graph->territories[other].continent == graph->territories[a].continent
        && ml_territory_graph_get_border (graph, a, other)
        && ml_territory_graph_get_border (graph, other, b))
      return TRUE;
  return FALSE;
}

static guint
count_borders (const MlTerritoryGraph *graph, guint label)
{
  guint count = 0;

  for (guint other = 1; other <= graph->count; other++)
    count += ml_territory_graph_get_border (graph, label, other) != ML_BORDER_NONE;
  return count;
}

/* A border closes only if a short way round remains, within the continent if it lay in one. */
static void
try_closing (MlTerritoryGraph *graph, const MlContact *contact)
{
  guint a = contact->a, b = contact->b;
  gboolean is_inner = graph->territories[a].continent == graph->territories[b].continent;

  if (has_road (graph, contact) || count_borders (graph, a) <= 2 || count_borders (graph, b) <= 2)
    return;
  ml_territory_graph_set_border (graph, a, b, ML_BORDER_NONE);
  if (is_inner ? !has_common_neighbour (graph, a, b)
               : ml_territory_graph_count_steps (graph, a, b) > MAX_DETOUR)
    ml_territory_graph_set_border (graph, a, b, ML_BORDER_OPEN);
}

static gboolean
lies_between (const MlTerritoryGraph *graph, const MlContact *contact, guint one, guint other)
{
  guint a = graph->territories[contact->a].continent, b = graph->territories[contact->b].continent;

  return MIN (a, b) == one && MAX (a, b) == other
         && ml_territory_graph_get_border (graph, contact->a, contact->b);
}

/* Tries to close every border between two continents but the longest. */
static void
add_mountain_range (MlTerritoryGraph *graph, guint one, guint other)
{
  const MlContact *pass = NULL;

  ML_FOR_EACH (MlContact, contact, graph->contacts)
    if (lies_between (graph, contact, one, other)
        && (pass == NULL || contact->sides->len > pass->sides->len))
      pass = contact;
  ML_FOR_EACH (MlContact, contact, graph->contacts)
    if (contact != pass && lies_between (graph, contact, one, other))
      try_closing (graph, contact);
}

/* Closes borders too short to be seen, and some of those between continents. */
void
ml_territory_graph_add_mountains (MlTerritoryGraph *graph, MlRandom *random)
{
  ML_FOR_EACH (MlContact, contact, graph->contacts)
    if (contact->sides->len < SHORTEST_BORDER)
      try_closing (graph, contact);
  for (guint one = 1; one <= graph->n_continents; one++)
    for (guint other = one + 1; other <= graph->n_continents; other++)
      if (ml_random_unit (random) < RANGE_CHANCE)
        add_mountain_range (graph, one, other);
}
