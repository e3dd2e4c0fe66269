/* Groups territories into continents. Each connected part of a script's land starts as one. Small
 * ones merge with a neighbour; large ones are split by random region growing, keeping the best of
 * many attempts. */

#include "config.h"

#include <math.h>
#include <string.h>

#include "generate/terrain/ml-territory-graph.h"

#define ATTEMPTS 80
#define SMALLEST_INLAND 3 /* territories; a smaller land joins one that it touches */
#define SMALLEST_ISLAND 2
#define MOST_CONTINENTS 16 /* about what a legend and its colours can tell apart */

static guint
count_members (const MlTerritoryGraph *graph, guint continent)
{
  guint count = 0;

  for (guint label = 1; label <= graph->count; label++)
    count += graph->territories[label].continent == continent;
  return count;
}

static void
fill_continent (MlTerritoryGraph *graph, guint label)
{
  graph->territories[label].continent = graph->n_continents;
  for (guint other = 1; other <= graph->count; other++)
    if (graph->territories[other].continent == 0
        && graph->territories[other].land == graph->territories[label].land
        && ml_territory_graph_get_border (graph, label, other))
      fill_continent (graph, other);
}

/* The smallest continent that lies beyond a border of this kind, or 0. */
static guint
find_merge_target (const MlTerritoryGraph *graph, guint continent, MlBorder border)
{
  guint target = 0, target_size = G_MAXUINT;

  for (guint a = 1; a <= graph->count; a++)
    for (guint b = 1; b <= graph->count && graph->territories[a].continent == continent; b++)
      {
        guint other = graph->territories[b].continent;

        if (other != continent && ml_territory_graph_get_border (graph, a, b) == border
            && count_members (graph, other) < target_size)
          {
            target = other;
            target_size = count_members (graph, other);
          }
      }
  return target;
}

static void
merge_if_small (MlTerritoryGraph *graph, guint continent, guint size)
{
  guint least = graph->count / (2 * MOST_CONTINENTS);
  guint target = size < MAX (SMALLEST_INLAND, least)
                     ? find_merge_target (graph, continent, ML_BORDER_OPEN)
                     : 0;

  if (target == 0 && size < MAX (SMALLEST_ISLAND, least))
    target = find_merge_target (graph, continent, ML_BORDER_ROUTE);
  for (guint label = 1; label <= graph->count && target != 0; label++)
    if (graph->territories[label].continent == continent)
      graph->territories[label].continent = target;
}

/* One attempt at dividing a continent. Members are indexed from 0, and parts numbered from 1. */
typedef struct
{
  const MlTerritoryGraph *graph;
  MlRandom *random;
  GArray *members; /* guint */
  GArray *links;   /* MlSide, between members, both ways */
  guint n_parts;
  guint *parts;
  guint *sizes;
} Division;

/* A small part takes a free member, the sooner the more borders they share. */
static gboolean
extend (Division *division)
{
  const MlSide *best = NULL;
  double best_score = 0;

  ML_FOR_EACH (MlSide, link, division->links)
    if (division->parts[link->a] != 0 && division->parts[link->b] == 0)
      {
        double score =
            ml_random_unit (division->random) / division->sizes[division->parts[link->a]];

        if (best == NULL || score > best_score)
          {
            best = link;
            best_score = score;
          }
      }
  if (best == NULL)
    return FALSE;
  division->parts[best->b] = division->parts[best->a];
  division->sizes[division->parts[best->a]]++;
  return TRUE;
}

/* Few borders between parts make them compact and worth holding. Sizes may differ somewhat. */
static double
measure_cost (const Division *division)
{
  double mean = (double) division->members->len / division->n_parts, cost = 0;

  ML_FOR_EACH (MlSide, link, division->links)
    cost += division->parts[link->a] != division->parts[link->b];
  for (guint part = 1; part <= division->n_parts; part++)
    cost += 10 * MAX (0, fabs (division->sizes[part] - mean) - 0.4 * mean)
            + 100 * (division->sizes[part] < SMALLEST_INLAND);
  return cost;
}

static double
attempt (Division *division)
{
  memset (division->parts, 0, sizeof (guint) * division->members->len);
  for (guint part = 1; part <= division->n_parts; part++)
    {
      division->parts[part - 1] = part;
      division->sizes[part] = 1;
    }
  ml_random_shuffle (division->random, division->parts, division->members->len, sizeof (guint));
  while (extend (division))
    continue;
  return measure_cost (division);
}

static void
list_members (Division *division, guint continent)
{
  const MlTerritoryGraph *graph = division->graph;
  GArray *members = division->members;

  for (guint label = 1; label <= graph->count; label++)
    if (graph->territories[label].continent == continent)
      g_array_append_val (members, label);
  for (guint a = 0; a < members->len; a++)
    for (guint b = 0; b < members->len; b++)
      if (ml_territory_graph_get_border (graph, g_array_index (members, guint, a),
                                         g_array_index (members, guint, b)))
        g_array_append_vals (division->links, &(MlSide){ a, b }, 1);
}

static void
divide (MlTerritoryGraph *graph, guint continent, guint n_parts, MlRandom *random)
{
  g_autoptr (GArray) members = ml_array_new (guint);
  g_autoptr (GArray) links = ml_array_new (MlSide);
  g_autofree guint *parts = g_new0 (guint, graph->count);
  g_autofree guint *sizes = g_new0 (guint, n_parts + 1);
  Division division = { graph, random, members, links, n_parts, parts, sizes };
  double least_cost = G_MAXDOUBLE;

  list_members (&division, continent);
  for (guint i = 0; i < ATTEMPTS * MAX (1, 200 / members->len); i++)
    {
      double cost = attempt (&division);

      for (guint j = 0; j < members->len && cost < least_cost; j++)
        graph->territories[g_array_index (members, guint, j)].continent =
            graph->n_continents + parts[j];
      least_cost = MIN (least_cost, cost);
    }
  graph->n_continents += n_parts;
}

/* Closes the gaps that merging and dividing leave, and numbers from the top of the picture. */
static void
renumber (MlTerritoryGraph *graph)
{
  g_autofree guint *numbers = g_new0 (guint, graph->n_continents + 1);

  graph->n_continents = 0;
  for (int cell = 0; cell < ml_grid_count (graph->raster->grid); cell++)
    if (graph->labels[cell] != 0 && numbers[graph->territories[graph->labels[cell]].continent] == 0)
      numbers[graph->territories[graph->labels[cell]].continent] = ++graph->n_continents;
  for (guint label = 1; label <= graph->count; label++)
    graph->territories[label].continent = numbers[graph->territories[label].continent];
}

void
ml_territory_graph_form_continents (MlTerritoryGraph *graph, MlRandom *random)
{
  double usual_size =
      MAX (MAX (3.5, 0.88 * sqrt (graph->count)), (double) graph->count / MOST_CONTINENTS);
  guint n_lands;

  for (guint label = 1; label <= graph->count; label++)
    if (graph->territories[label].continent == 0)
      {
        graph->n_continents++;
        fill_continent (graph, label);
      }
  n_lands = graph->n_continents;

  for (guint size = 1; size < usual_size; size++)
    for (guint continent = 1; continent <= n_lands; continent++)
      if (count_members (graph, continent) == size)
        merge_if_small (graph, continent, size);
  for (guint continent = 1; continent <= n_lands; continent++)
    if (count_members (graph, continent) > 1.55 * usual_size)
      divide (graph, continent, round (count_members (graph, continent) / usual_size), random);
  renumber (graph);
}
