/* A* over the four neighbours of each tile, with a binary heap and Manhattan distance as the
 * estimate. */

#include "config.h"

#include "generate/terrain/ml-tile-search.h"

typedef struct
{
  gint64 estimate; /* of the whole path through the tile */
  guint16 left;    /* steps to the goal */
  guint16 stray;   /* from the straight line */
  int tile;
} Entry;

typedef struct
{
  gint64 cost;
  int previous;
  guint run; /* the search that last came here; older values are void */
} Visit;

struct _MlTileSearch
{
  const MlWorld *world;
  Visit *visits;
  GArray *heap; /* Entry */
  guint run;

  int from, to;
  int least_cost;
};

MlTileSearch *
ml_tile_search_new (const MlWorld *world)
{
  MlTileSearch *search = g_new0 (MlTileSearch, 1);

  search->world = world;
  search->visits = g_new0 (Visit, ml_grid_count (world->grid));
  search->heap = g_array_new (FALSE, FALSE, sizeof (Entry));
  return search;
}

void
ml_tile_search_free (MlTileSearch *search)
{
  g_free (search->visits);
  g_array_unref (search->heap);
  g_free (search);
}

static inline gboolean
precedes (const Entry *a, const Entry *b)
{
  if (a->estimate != b->estimate)
    return a->estimate < b->estimate;
  return a->stray / 2 != b->stray / 2 ? a->stray < b->stray : a->left < b->left;
}

static void
push (GArray *heap, Entry entry)
{
  guint at = heap->len;
  Entry *entries = &g_array_index (g_array_append_val (heap, entry), Entry, 0);

  for (; at > 0 && precedes (&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2)
    entries[at] = entries[(at - 1) / 2];
  entries[at] = entry;
}

static Entry
pop (GArray *heap)
{
  Entry *entries = &g_array_index (heap, Entry, 0);
  guint length = heap->len - 1, at = 0;
  Entry first = entries[0], last = entries[length];

  for (guint child = 1; child < length; at = child, child = 2 * at + 1)
    {
      child += child + 1 < length && precedes (&entries[child + 1], &entries[child]);
      if (!precedes (&entries[child], &last))
        break;
      entries[at] = entries[child];
    }
  entries[at] = last;
  g_array_set_size (heap, length);
  return first;
}

static void
reach (MlTileSearch *search, int tile, gint64 cost, int previous)
{
  int width = search->world->grid.width;
  int line_x = search->from % width - search->to % width,
      line_y = search->from / width - search->to / width;
  int x = tile % width - search->to % width, y = tile / width - search->to / width;
  int left = ABS (x) + ABS (y),
      stray = ABS (x * line_y - y * line_x) / (MAX (ABS (line_x), ABS (line_y)) + 1);

  if (search->visits[tile].run == search->run && search->visits[tile].cost <= cost)
    return;
  search->visits[tile] = (Visit){ cost, previous, search->run };
  push (search->heap, (Entry){ cost + (gint64) left * search->least_cost, left, stray, tile });
}

static int
get_cost (const MlWorld *world, const MlConnectionRule *rule, int tile)
{
  return world->objects[tile] != ML_OBJECT_NONE ? rule->object_costs[world->objects[tile]]
                                                : rule->tile_costs[world->terrain[tile]];
}

static int
find_least_cost (const MlConnectionRule *rule)
{
  int least = G_MAXINT;

  for (int i = 0; i < ML_N_TILES; i++)
    least = MIN (least, rule->tile_costs[i]);
  for (int i = 0; i < ML_N_OBJECTS; i++)
    least = MIN (least, rule->object_costs[i]);
  return least;
}

GArray *
ml_tile_search_run (MlTileSearch *search,
                    const MlConnectionRule *rule,
                    int from,
                    int to,
                    gint64 *n_visited)
{
  GArray *path = ml_array_new (int);

  search->run++;
  search->from = from;
  search->to = to;
  search->least_cost = find_least_cost (rule);
  g_array_set_size (search->heap, 0);
  reach (search, from, 0, -1);

  /* Every path pays for the goal alike. Leaving that out stops the search as soon as it is near,
   * instead of trying the whole world first when a town stands there. */
  *n_visited = 0;
  for (int tile = pop (search->heap).tile; tile != to; tile = pop (search->heap).tile, ++*n_visited)
    {
      int sides[4];

      for (int i = ml_grid_get_neighbours (search->world->grid, tile, sides); i-- > 0;)
        reach (
            search, sides[i],
            search->visits[tile].cost
                + (sides[i] == to ? search->least_cost : get_cost (search->world, rule, sides[i])),
            tile);
    }

  for (int tile = to; tile >= 0; tile = search->visits[tile].previous)
    g_array_append_val (path, tile);
  return path;
}
