/* Dijkstra's search from many sources over the eight neighbours of each cell. Distances are small
 * integers, so the queue is a bucket for each (Dial's algorithm) and the time is linear. */

#include "config.h"

#include "imaging/grid/ml-flood.h"

#include <string.h>

#define DIAGONAL_STEP 7

/* A bucket is a chain of entries. Entry 0 ends every chain. */
typedef struct
{
  int cell;
  guint next;
} Entry;

MlFlood *
ml_flood_new (MlGrid grid)
{
  MlFlood *flood = g_new (MlFlood, 1);

  *flood = (MlFlood){
    .grid = grid,
    .labels = g_new (guint16, ml_grid_count (grid)),
    .distances = g_new (guint32, ml_grid_count (grid)),
    .previous = g_new0 (int, ml_grid_count (grid)),
    .buckets = ml_array_new (guint),
    .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
  };
  ml_flood_reset (flood);
  return flood;
}

void
ml_flood_free (MlFlood *flood)
{
  g_free (flood->labels);
  g_free (flood->distances);
  g_free (flood->previous);
  g_array_unref (flood->buckets);
  g_array_unref (flood->entries);
  g_free (flood);
}

void
ml_flood_reset (MlFlood *flood)
{
  memset (flood->labels, 0, sizeof (guint16) * ml_grid_count (flood->grid));
  memset (flood->distances, 0xFF, sizeof (guint32) * ml_grid_count (flood->grid));
  g_array_set_size (flood->buckets, 0);
  g_array_set_size (flood->entries, 1);
}

static void
reach (MlFlood *flood, int cell, guint label, guint32 distance, int previous)
{
  Entry entry = { cell };

  flood->labels[cell] = label;
  flood->distances[cell] = distance;
  flood->previous[cell] = previous;

  if (distance >= flood->buckets->len)
    g_array_set_size (flood->buckets, distance + 1);
  entry.next = g_array_index (flood->buckets, guint, distance);
  g_array_index (flood->buckets, guint, distance) = flood->entries->len;
  g_array_append_val (flood->entries, entry);
}

void
ml_flood_add_source (MlFlood *flood, int cell, guint label, guint32 delay)
{
  reach (flood, cell, label, delay, -1);
}

static inline void
step (MlFlood *flood, const guint8 *costs, int from, int to, guint length)
{
  guint32 distance = flood->distances[from] + costs[to] * length;

  if (distance < flood->distances[to] && costs[to] != 0
      && (flood->labels[to] == 0 || flood->previous[to] >= 0))
    reach (flood, to, flood->labels[from], distance, from);
}

/* A diagonal step may not squeeze past a wall, so what a flood reaches is joined by sides. */
static void
spread (MlFlood *flood, const guint8 *costs, int cell)
{
  int width = flood->grid.width, x = cell % width;
  int across[2], along[2], n_across = 0, n_along = 0;

  if (x > 0 && costs[cell - 1] != 0)
    across[n_across++] = -1;
  if (x < width - 1 && costs[cell + 1] != 0)
    across[n_across++] = 1;
  if (cell >= width && costs[cell - width] != 0)
    along[n_along++] = -width;
  if (cell + width < ml_grid_count (flood->grid) && costs[cell + width] != 0)
    along[n_along++] = width;

  for (int i = 0; i < n_across; i++)
    step (flood, costs, cell, cell + across[i], ML_FLOOD_STEP);
  for (int j = 0; j < n_along; j++)
    {
      step (flood, costs, cell, cell + along[j], ML_FLOOD_STEP);
      for (int i = 0; i < n_across; i++)
        step (flood, costs, cell, cell + along[j] + across[i], DIAGONAL_STEP);
    }
}

int
ml_flood_run (MlFlood *flood, const guint8 *costs, const guint8 *goals)
{
  for (guint32 distance = 0; distance < flood->buckets->len; distance++)
    for (guint next = g_array_index (flood->buckets, guint, distance); next != 0;)
      {
        Entry entry = g_array_index (flood->entries, Entry, next);

        next = entry.next;
        if (flood->distances[entry.cell] != distance)
          continue;
        if (goals != NULL && goals[entry.cell])
          return entry.cell;
        spread (flood, costs, entry.cell);
      }
  return -1;
}
