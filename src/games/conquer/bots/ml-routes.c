/* Dijkstra's algorithm from all of the mover's territories at once. The cost lies in a territory
 * and not in a border, so the first way that is found to one is the cheapest. */

#include "config.h"

#include "games/conquer/bots/ml-routes.h"

static gboolean
can_do_harm (const MlPlayMap *map, guint slot)
{
  for (guint i = map->feed_starts[slot]; i < map->feed_starts[slot + 1]; i++)
    {
      const MlZone *zone = &map->rules->zones[map->feeds[i].zone];

      if (!map->feeds[i].counts || ml_zone_sum_steps (zone, G_MAXUINT) < 0)
        return TRUE;
    }
  return FALSE;
}

MlRoutes *
ml_routes_new (const MlPlayMap *map)
{
  MlRoutes *routes = g_new0 (MlRoutes, 1);

  routes->take = g_new0 (MlRoute, map->n_territories + 1);
  routes->hit = g_new0 (MlRoute, map->n_territories + 1);
  routes->reached = g_new (guint, map->n_territories + 1);
  routes->heap = g_new0 (MlRouteNode, map->n_territories + 2);
  routes->tolls = g_new0 (float, map->n_territories + 1);
  routes->suspect = ml_array_new (guint);
  for (guint slot = 0; slot < map->n_territories; slot++)
    if (can_do_harm (map, slot))
      g_array_append_val (routes->suspect, slot);
  return routes;
}

void
ml_routes_free (MlRoutes *routes)
{
  g_free (routes->take);
  g_free (routes->hit);
  g_free (routes->reached);
  g_free (routes->heap);
  g_free (routes->tolls);
  g_array_unref (routes->suspect);
  g_free (routes);
}

/* The heap's first node is at 1. */
static inline void
push (MlRouteNode *heap, guint *size, MlRouteNode node)
{
  guint at = ++*size;

  for (; at > 1 && heap[at / 2].key > node.key; at /= 2)
    heap[at] = heap[at / 2];
  heap[at] = node;
}

static inline MlRouteNode
pop (MlRouteNode *heap, guint *size)
{
  MlRouteNode top = heap[1], last = heap[(*size)--];
  guint at = 1;

  for (guint child = 2; child <= *size; at = child, child *= 2)
    {
      child += heap[child + 1].key < heap[child].key;
      if (heap[child].key >= last.key)
        break;
      heap[at] = heap[child];
    }
  heap[at] = last;
  return top;
}

static void
set_tolls (MlRoutes *routes, MlOutlook *outlook)
{
  ML_FOR_EACH (const guint, slot, routes->suspect)
    if (ml_outlook_is_target (outlook, *slot))
      {
        MlTransfer transfer = { *slot, ml_match_get_owner (outlook->match, *slot), outlook->me };
        float worth = ml_outlook_appraise (outlook, &transfer, 1, 1);

        routes->tolls[*slot] = MAX (0, -worth);
      }
}

void
ml_routes_find (MlRoutes *routes, MlOutlook *outlook, const int *spare, float detour)
{
  MlRoute *take = routes->take, *hit = routes->hit;
  guint size = 0;

  set_tolls (routes, outlook);
  routes->n_reached = 0;
  for (guint slot = 0; slot < outlook->map->n_territories; slot++)
    {
      gboolean is_mine = ml_outlook_is_mine (outlook, slot);

      hit[slot] = take[slot] = (MlRoute){ is_mine ? 0 : ML_OUT_OF_REACH, ML_NO_SLOT, slot };
      if (is_mine)
        push (routes->heap, &size,
              (MlRouteNode){ outlook->noise[slot] - detour * (float) spare[slot], slot });
    }

  while (size > 0)
    {
      MlRouteNode node = pop (routes->heap, &size);

      routes->reached[routes->n_reached++] = node.slot;
      ML_FOR_EACH_EDGE (edge, outlook->map->graph->out, node.slot)
        {
          guint to = edge->place;
          MlRoute route;

          if (take[to].cost < ML_OUT_OF_REACH || !ml_outlook_is_target (outlook, to)
              || !ml_outlook_is_open (outlook, edge))
            continue;

          route = (MlRoute){ take[node.slot].cost + ml_outlook_get_cost (outlook, to), node.slot,
                             take[node.slot].root, take[node.slot].depth + 1 };
          if (hit[to].from == ML_NO_SLOT)
            hit[to] = route;
          if (edge->type == ML_LINK_BORDER)
            {
              take[to] = route;
              take[to].cost += routes->tolls[to];
              push (routes->heap, &size,
                    (MlRouteNode){ node.key + take[to].cost - take[node.slot].cost, to });
            }
        }
    }
}
