/* The borders as adjacency lists in one array (compressed sparse rows), and the breadth-first
 * searches that measure distance, area and bonus over them. */

#include "config.h"

#include "generate/starts/ml-start-graph.h"

#include <math.h>
#include <string.h>

#include "games/conquer/model/ml-figures.h"

#define N_SAMPLES 32

static void
read_borders (MlStartGraph *self, MlMap *map)
{
  GArray *targets = ml_array_new (guint);
  guint index = 0;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      ML_FOR_EACH (const MlLink, link, place->links)
        if (link->type == ML_LINK_BORDER && ml_map_get_place (map, link->target.id) != NULL)
          g_array_append_vals (targets, &(guint){ ml_map_index_of (map, link->target.id) }, 1);
      self->first_target[++index] = targets->len;
    }
  self->targets = (guint *) (gpointer) g_array_free (targets, FALSE);
}

static double
get_full_bonus (const MlContinent *continent)
{
  double bonus = 0;

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    bonus += ml_number_to_int (&tier->bonus, 0);
  return continent->tiers->len > 0 ? bonus : ml_number_to_int (&continent->bonus, 0);
}

/* Shares each continent's bonus among its components, from outer continents to nested ones. */
static void
read_bonus_shares (MlStartGraph *self, MlMap *map)
{
  g_autoptr (GArray) order = ml_conquer_order_continents (map);
  g_autofree double *shares = g_new0 (double, ml_map_get_id_limit (map));
  guint index = 0;

  for (guint i = order->len; i-- > 0;)
    {
      const MlContinent *continent = ml_map_get (map, g_array_index (order, MlId, i));
      double share = (get_full_bonus (continent) + shares[continent->group.item.id])
                     / MAX (1, ml_group_count_components (&continent->group));

      ML_FOR_EACH (const MlMember, member, continent->group.members)
        if (ml_member_counts (member))
          shares[member->ref.id] += share;
    }

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    self->bonus_shares[index++] =
        shares[territory->place.item.id] + ml_number_to_int (&territory->bonus, 0);
}

MlStartGraph *
ml_start_graph_new (MlMap *map)
{
  MlStartGraph *self = g_new0 (MlStartGraph, 1);

  self->size = ml_map_count (map, ML_KIND_PLACE);
  self->first_target = g_new0 (guint, self->size + 1);
  self->bonus_shares = g_new0 (double, self->size);
  self->queue = g_new0 (MlVisit, self->size);
  self->seen = g_new0 (guint, self->size);
  read_borders (self, map);
  read_bonus_shares (self, map);
  return self;
}

void
ml_start_graph_free (MlStartGraph *self)
{
  g_free (self->first_target);
  g_free (self->targets);
  g_free (self->bonus_shares);
  g_free (self->queue);
  g_free (self->seen);
  g_free (self);
}

static inline void
enqueue (MlStartGraph *self, guint territory, guint steps)
{
  if (self->seen[territory] == self->walk)
    return;
  self->seen[territory] = self->walk;
  self->queue[self->n_queued++] = (MlVisit){ territory, steps };
}

void
ml_start_graph_walk (MlStartGraph *self, const guint *sources, guint n_sources)
{
  self->walk++;
  self->n_queued = self->n_visited = 0;
  for (guint i = 0; i < n_sources; i++)
    enqueue (self, sources[i], 0);
}

const MlVisit *
ml_start_graph_next (MlStartGraph *self, guint max_steps)
{
  const MlVisit *visit;
  guint first, end;

  if (self->n_visited == self->n_queued)
    return NULL;

  visit = &self->queue[self->n_visited++];
  first = self->first_target[visit->territory];
  end = visit->steps < max_steps ? self->first_target[visit->territory + 1] : first;
  for (guint i = first; i < end; i++)
    enqueue (self, self->targets[i], visit->steps + 1);
  self->work += 1 + end - first;
  return visit;
}

static void
walk_to_end (MlStartGraph *self, guint centre, guint radius)
{
  ml_start_graph_walk (self, &centre, 1);
  while (ml_start_graph_next (self, radius) != NULL)
    continue;
}

void
ml_start_graph_list_near (MlStartGraph *self, guint centre, guint radius, GArray *visits)
{
  walk_to_end (self, centre, radius);
  g_array_set_size (visits, 0);
  g_array_append_vals (visits, self->queue, self->n_visited);
}

static guint
get_sample (MlStartGraph *self, guint index)
{
  return (2 * index + 1) * self->size / (2 * N_SAMPLES);
}

/* A double sweep: the farthest territory from any other is usually one end of the longest path. */
guint
ml_start_graph_estimate_diameter (MlStartGraph *self)
{
  guint diameter = 0;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      walk_to_end (self, get_sample (self, i), G_MAXUINT);
      diameter = MAX (diameter, self->queue[self->n_visited - 1].steps);
      walk_to_end (self, self->queue[self->n_visited - 1].territory, G_MAXUINT);
      diameter = MAX (diameter, self->queue[self->n_visited - 1].steps);
    }
  return diameter;
}

guint
ml_start_graph_estimate_area (MlStartGraph *self, guint radius)
{
  guint total = 0;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      walk_to_end (self, get_sample (self, i), radius);
      total += self->n_visited;
    }
  return total / N_SAMPLES;
}

guint
ml_start_graph_measure_separation (MlStartGraph *self,
                                   GArray *territories,
                                   const guint *owners,
                                   guint side)
{
  const MlVisit *visit;

  ml_start_graph_walk (self, (const guint *) (gpointer) territories->data, territories->len);
  while ((visit = ml_start_graph_next (self, G_MAXUINT)) != NULL)
    if (owners[visit->territory] != 0 && owners[visit->territory] != side)
      return visit->steps;
  return ML_START_UNREACHABLE;
}

guint
ml_start_graph_count_joined (MlStartGraph *self, guint start, const guint *owners)
{
  ml_start_graph_walk (self, &start, 1);
  for (; self->n_visited < self->n_queued; self->n_visited++)
    {
      guint from = self->queue[self->n_visited].territory;

      for (guint i = self->first_target[from]; i < self->first_target[from + 1]; i++, self->work++)
        if (owners[self->targets[i]] == owners[start])
          enqueue (self, self->targets[i], 0);
    }
  return self->n_visited;
}

int
ml_start_graph_measure_bonus (MlStartGraph *self, GArray *territories)
{
  const MlVisit *visit;
  double bonus = 0;

  ml_start_graph_walk (self, (const guint *) (gpointer) territories->data, territories->len);
  while ((visit = ml_start_graph_next (self, ML_START_BONUS_REACH)) != NULL)
    bonus += self->bonus_shares[visit->territory];
  /* The nudge makes a tie round the same way in whatever order the shares were added. */
  return lround (CLAMP (bonus * 10 + 1e-6, -ML_NUMBER_MAX, ML_NUMBER_MAX));
}
