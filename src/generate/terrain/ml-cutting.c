#include "config.h"

#include "generate/terrain/ml-cutting.h"

#include <math.h>
#include <string.h>

#include "generate/terrain/ml-border-warp.h"
#include "generate/terrain/ml-shares.h"
#include "imaging/grid/ml-flood.h"

/* Each territory floods out from a seed. Round by round the seeds move to the middles of their
 * territories, as in Lloyd's method, and the seeds of large territories start later. */

#define MIN_ROUNDS 7
#define MAX_ROUNDS 40
#define GOOD_ENOUGH 1.3 /* the largest territory of a piece against its smallest */
#define LEAST_CELLS 16

typedef struct
{
  int cell;
  int piece;
  double target; /* in cells */
  double delay;

  int size;
  MlPoint middle;
} Seed;

typedef struct
{
  MlGrid grid;
  MlRandom *random;
  GArray *seeds;
  guint8 *costs;
  MlFlood *flood;
} Cutter;

static Seed *
get_seed (const Cutter *cutter, guint label)
{
  return &g_array_index (cutter->seeds, Seed, label - 1);
}

/* Crossing from one of the script's lands to another costs more, so borders settle there. */
static guint8 *
make_costs (const MlChart *chart, double radius)
{
  guint8 *costs = g_new0 (guint8, ml_grid_count (chart->grid));

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (chart->ground[cell] == ML_GROUND_LAND)
      {
        int sides[4];

        costs[cell] = 1;
        for (int i = ml_grid_get_sides (chart->grid, cell, sides); i-- > 0;)
          if (chart->ground[sides[i]] == ML_GROUND_LAND
              && ml_chart_get_land (chart, sides[i]) != ml_chart_get_land (chart, cell))
            costs[cell] = 1 + 0.12 * radius;
      }
  return costs;
}

static int
compare_columns (gconstpointer a, gconstpointer b, gpointer grid)
{
  int width = ((const MlGrid *) grid)->width;

  return *(const int *) a % width - *(const int *) b % width;
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer grid)
{
  return *(const int *) a - *(const int *) b;
}

static gboolean
is_wide (MlGrid grid, const int *cells, int n_cells)
{
  MlPoint sum = { 0, 0 }, squares = { 0, 0 };

  for (int i = 0; i < n_cells; i++)
    {
      MlPoint at = ml_grid_get_centre (grid, cells[i]);

      sum = (MlPoint){ sum.x + at.x, sum.y + at.y };
      squares = (MlPoint){ squares.x + at.x * at.x, squares.y + at.y * at.y };
    }
  return squares.x - sum.x * sum.x / n_cells > squares.y - sum.y * sum.y / n_cells;
}

/* Halves @cells again and again, so that every part of a piece starts with its share of seeds. */
static void
sow (Cutter *cutter, int *cells, int n_cells, guint n_seeds, Seed seed)
{
  guint first_seeds = n_seeds / 2;
  int first_cells = (gint64) n_cells * first_seeds / n_seeds;

  if (n_seeds == 1)
    {
      seed.cell = cells[ml_random_below (cutter->random, n_cells)];
      g_array_append_val (cutter->seeds, seed);
      return;
    }
  g_qsort_with_data (cells, n_cells, sizeof (int),
                     is_wide (cutter->grid, cells, n_cells) ? compare_columns : compare_rows,
                     &cutter->grid);
  sow (cutter, cells, first_cells, first_seeds, seed);
  sow (cutter, cells + first_cells, n_cells - first_cells, n_seeds - first_seeds, seed);
}

static gboolean
sow_piece (Cutter *cutter, const int *pieces, int piece, guint share)
{
  g_autoptr (GArray) cells = ml_array_new (int);

  for (int cell = 0; cell < ml_grid_count (cutter->grid); cell++)
    if (pieces[cell] == piece)
      g_array_append_val (cells, cell);
  if (cells->len < share * (share > 1 ? LEAST_CELLS : 1))
    return FALSE;
  sow (cutter, &g_array_index (cells, int, 0), cells->len, share,
       (Seed){ .piece = piece, .target = (double) cells->len / share });
  return TRUE;
}

static void
grow (Cutter *cutter)
{
  double earliest = G_MAXDOUBLE;
  guint label = 0;

  ML_FOR_EACH (Seed, seed, cutter->seeds)
    earliest = MIN (earliest, seed->delay);
  ml_flood_reset (cutter->flood);
  ML_FOR_EACH (Seed, seed, cutter->seeds)
    {
      ml_flood_add_source (cutter->flood, seed->cell, ++label, seed->delay - earliest);
      seed->size = 0;
      seed->middle = (MlPoint){ 0, 0 };
    }
  ml_flood_run (cutter->flood, cutter->costs, NULL);

  for (int y = 0, cell = 0; y < cutter->grid.height; y++)
    for (int x = 0; x < cutter->grid.width; x++, cell++)
      if (cutter->flood->labels[cell] != 0)
        {
          Seed *seed = get_seed (cutter, cutter->flood->labels[cell]);

          seed->size++;
          seed->middle = (MlPoint){ seed->middle.x + x, seed->middle.y + y };
        }
  ML_FOR_EACH (Seed, seed, cutter->seeds)
    seed->middle = (MlPoint){ seed->middle.x / seed->size, seed->middle.y / seed->size };
}

/* Each seed goes to the cell of its territory that is nearest the middle. */
static void
move_seeds (Cutter *cutter)
{
  g_autofree double *nearest = g_new0 (double, cutter->seeds->len + 1);

  for (int y = 0, cell = 0; y < cutter->grid.height; y++)
    for (int x = 0; x < cutter->grid.width; x++, cell++)
      if (cutter->flood->labels[cell] != 0)
        {
          guint label = cutter->flood->labels[cell];
          Seed *seed = get_seed (cutter, label);
          double nearness = 1
                            / (1 + (x - seed->middle.x) * (x - seed->middle.x)
                               + (y - seed->middle.y) * (y - seed->middle.y));

          if (nearness > nearest[label])
            {
              nearest[label] = nearness;
              seed->cell = cell;
            }
        }
}

static void
adjust_delays (Cutter *cutter)
{
  ML_FOR_EACH (Seed, seed, cutter->seeds)
    seed->delay = 0.95 * seed->delay
                  + 0.14 * sqrt (seed->target) * ML_FLOOD_STEP
                        * CLAMP (log (seed->size / seed->target), -0.7, 0.7);
}

static double
measure_unevenness (const Cutter *cutter)
{
  double least = 1, most = 1;

  ML_FOR_EACH (Seed, seed, cutter->seeds)
    {
      least = MIN (least, seed->size / seed->target);
      most = MAX (most, seed->size / seed->target);
    }
  return most / least;
}

static guint16 *
balance (Cutter *cutter)
{
  guint16 *best = g_new0 (guint16, ml_grid_count (cutter->grid));
  double best_unevenness = G_MAXDOUBLE;

  for (int round = 0; round < MAX_ROUNDS && best_unevenness > GOOD_ENOUGH; round++)
    {
      grow (cutter);
      if (round >= MIN_ROUNDS && measure_unevenness (cutter) < best_unevenness)
        {
          best_unevenness = measure_unevenness (cutter);
          memcpy (best, cutter->flood->labels, sizeof (guint16) * ml_grid_count (cutter->grid));
        }
      move_seeds (cutter);
      if (round > 1)
        adjust_delays (cutter);
    }
  return best;
}

guint16 *
ml_cutting_cut (MlChart *chart, guint count, MlRandom *random)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = ml_chart_find_pieces (chart, sizes);
  g_autofree guint *shares = ml_shares_allot (chart, pieces, sizes, count);
  g_autoptr (GArray) seeds = ml_array_new (Seed);
  g_autoptr (MlFlood) flood = ml_flood_new (chart->grid);
  Cutter cutter = { chart->grid, random, seeds, NULL, flood };
  double area = 0, radius;
  guint16 *labels;

  for (guint piece = 1; piece < sizes->len; piece++)
    if (shares[piece] > 0 && !sow_piece (&cutter, pieces, piece, shares[piece]))
      return NULL;
  ML_FOR_EACH (Seed, seed, seeds)
    area += seed->target;

  radius = sqrt (area / count / G_PI);
  cutter.costs = make_costs (chart, radius);
  labels = balance (&cutter);
  ml_winding_apply (chart->grid, labels, count, radius, random);
  g_free (cutter.costs);
  return labels;
}
