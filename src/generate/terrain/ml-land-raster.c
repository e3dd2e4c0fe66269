#include "config.h"

#include <math.h>

#include "generate/terrain/ml-chart-private.h"
#include "imaging/grid/ml-flood.h"
#include "imaging/grid/ml-noise.h"

/* In cells. */
#define HALF_STRAIT 6.5
#define FRAME 11
#define ISLET_RADIUS 4

static int *
find_pieces (const MlChart *chart, guint grounds, GArray *sizes)
{
  g_autofree guint16 *mask = g_new0 (guint16, ml_grid_count (chart->grid));

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    mask[cell] = (grounds & ML_GROUNDS (chart->ground[cell])) != 0;
  return ml_grid_find_pieces (chart->grid, mask, sizes);
}

int *
ml_chart_find_pieces (const MlChart *chart, GArray *sizes)
{
  return find_pieces (chart, ML_GROUNDS (ML_GROUND_LAND), sizes);
}

/* Each piece takes the ground above its first cell. */
void
ml_chart_absorb_specks (MlChart *chart, guint grounds, int size)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = find_pieces (chart, grounds, sizes);
  g_autofree guint8 *heirs = g_new0 (guint8, sizes->len);

  for (int cell = ml_grid_count (chart->grid) - 1; cell >= chart->grid.width; cell--)
    heirs[pieces[cell]] = chart->ground[cell - chart->grid.width];
  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (pieces[cell] != 0 && g_array_index (sizes, int, pieces[cell]) < size)
      chart->ground[cell] = heirs[pieces[cell]];
}

static void
flood_from_pieces (MlFlood *flood, const int *pieces, const guint8 *costs)
{
  ml_flood_reset (flood);
  for (int cell = 0; cell < ml_grid_count (flood->grid); cell++)
    if (pieces[cell] != 0)
      ml_flood_add_source (flood, cell, pieces[cell], 0);
  ml_flood_run (flood, costs, NULL);
}

/* Walls off the frame, and a ragged strait along each line where @flood's pieces meet. */
static void
keep_straits (const MlFlood *flood, const float *noise, guint8 *costs)
{
  MlGrid grid = flood->grid;
  g_autoptr (GArray) contacts = ml_grid_list_contacts (grid, flood->labels);
  g_autofree float *distances = ml_grid_measure_from_contacts (grid, contacts);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      MlPoint at = ml_grid_get_centre (grid, cell);
      double inset = MIN (MIN (at.x, grid.width - at.x), MIN (at.y, grid.height - at.y));
      double raggedness = MAX (1 + 0.75 * noise[cell], 0.6);

      if (distances[cell] < HALF_STRAIT * raggedness || inset < FRAME * raggedness)
        costs[cell] = 0;
    }
}

/* The least distance within which @flood has @count cells. */
static guint32
find_reach (const MlFlood *flood, int count)
{
  guint32 low = 0, high = G_MAXUINT16;

  while (low < high)
    {
      guint32 middle = (low + high) / 2;
      int within = 0;

      for (int cell = 0; cell < ml_grid_count (flood->grid); cell++)
        within += flood->distances[cell] <= middle;
      if (within >= count)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

static void
annex (MlChart *chart, const MlFlood *flood, guint32 reach)
{
  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (flood->distances[cell] <= reach)
      {
        int source = cell;

        while (flood->previous[source] >= 0)
          source = flood->previous[source];
        chart->ground[cell] = chart->ground[source];
        chart->tiles[cell] = chart->tiles[source];
      }
}

/* The cell that shows @land's start, or -1 if the land can be seen already. */
static int
find_lost_start (const MlChart *chart, guint land)
{
  const MlWorld *world = chart->world;
  MlPoint start = ml_grid_get_centre (world->grid, ml_world_get_land (world, land)->start);
  double least = G_MAXDOUBLE;
  int nearest = -1;

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (chart->ground[cell] == ML_GROUND_LAND && ml_chart_get_land (chart, cell) == land)
      return -1;
  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    {
      double distance =
          ml_point_distance (ml_grid_get_centre (world->grid, chart->tiles[cell]), start);

      nearest = distance < least ? cell : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static void
raise_islet (MlChart *chart, int centre, int tile)
{
  MlGrid grid = chart->grid;
  int x = CLAMP (centre % grid.width, FRAME, grid.width - FRAME),
      y = CLAMP (centre / grid.width, FRAME, grid.height - FRAME);

  for (int dy = -ISLET_RADIUS; dy <= ISLET_RADIUS; dy++)
    for (int dx = -ISLET_RADIUS; dx <= ISLET_RADIUS; dx++)
      if (hypot (dx, dy) <= ISLET_RADIUS)
        {
          chart->ground[ml_grid_clamp (grid, x + dx, y + dy)] = ML_GROUND_LAND;
          chart->tiles[ml_grid_clamp (grid, x + dx, y + dy)] = tile;
        }
}

void
ml_chart_restore_homes (MlChart *chart)
{
  guint seen = 1;

  for (guint i = 0; i < chart->world->lands->len; i++)
    {
      const MlWorldLand *land = ml_world_get_land (chart->world, i);
      int cell = !(seen & 1U << land->player) && land->rule->terrain < ML_TILE_FOREST
                     ? find_lost_start (chart, i)
                     : -1;

      if (cell >= 0)
        raise_islet (chart, cell, land->start);
      seen |= 1U << land->player;
    }
}

void
ml_chart_adopt_shores (MlChart *chart)
{
  g_autoptr (MlFlood) flood = ml_flood_new (chart->grid);
  g_autofree guint8 *costs = g_new0 (guint8, ml_grid_count (chart->grid));

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (chart->ground[cell] == ML_GROUND_LAND)
      {
        int tile = chart->tiles[cell];

        costs[cell] = chart->world->terrain[tile] >= ML_TILE_FOREST
                      || chart->world->ways[tile] == ML_WAY_THROUGH_FOREST;
        if (costs[cell] == 0)
          ml_flood_add_source (flood, cell, 1, 0);
      }
  ml_flood_run (flood, costs, NULL);
  annex (chart, flood, G_MAXUINT16);
}

void
ml_chart_swell (MlChart *chart, guint grounds, guint room, double share, MlRandom *random)
{
  int n_cells = ml_grid_count (chart->grid), covered = 0;
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = find_pieces (chart, grounds, sizes);
  g_autofree guint8 *costs = NULL;
  g_autofree float *coarse = NULL;
  g_autofree float *fine = NULL;
  g_autoptr (MlFlood) flood = NULL;

  ML_FOR_EACH (int, size, sizes)
    covered += *size;
  if (covered >= share * n_cells)
    return;

  costs = g_new0 (guint8, n_cells);
  coarse = ml_noise_new (chart->grid, random, 44, 4, 0.7);
  fine = ml_noise_new (chart->grid, random, 30, 3, 0.6);
  for (int cell = 0; cell < n_cells; cell++)
    if (room & ML_GROUNDS (chart->ground[cell]))
      costs[cell] = CLAMP (6 * exp (1.5 * coarse[cell]), 1, 60);

  flood = ml_flood_new (chart->grid);
  flood_from_pieces (flood, pieces, costs);
  keep_straits (flood, fine, costs);
  flood_from_pieces (flood, pieces, costs);
  annex (chart, flood, find_reach (flood, share * n_cells));
}
