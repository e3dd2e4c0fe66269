/* Cuts land into territories of similar size. The count is shared among the islands by
 * Huntington–Hill apportionment. Each territory then floods out from a seed; round by round the
 * seeds move to the middles of their territories (Lloyd's relaxation), and the seeds of large
 * territories start later. */

#include "config.h"

#include "generate/terrain/ml-land-raster.h"

#include <math.h>
#include <string.h>

#include "imaging/grid/ml-flood.h"

#define MIN_ROUNDS 7
#define MAX_ROUNDS 40
#define GOOD_ENOUGH 1.3 /* the largest territory of a piece against its smallest */
#define LEAST_CELLS 16
/* Of the mean territory: a smaller piece gets one only if a player lives there. */
#define LEAST_SHARE 0.42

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

/* Each player gets a territory on the piece that has most of their land. */
static void
reserve_homes (const MlLandRaster *raster, const int *pieces, guint n_pieces, guint *shares)
{
  int n_players = raster->world->settings.players;
  g_autofree int *cells = g_new0 (int, (gsize) (n_players + 1) * n_pieces);

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (pieces[cell] != 0)
      cells[ml_world_get_land (raster->world, ml_land_raster_get_land (raster, cell))->player
                * n_pieces
            + pieces[cell]]++;

  for (int player = 1; player <= n_players; player++)
    {
      guint best = 0;

      for (guint piece = 1; piece < n_pieces; piece++)
        if (cells[player * n_pieces + piece] > cells[player * n_pieces + best])
          best = piece;
      shares[best] += best != 0;
    }
}

/* Huntington and Hill's method, which evens out the ratios between sizes. */
static guint
find_highest_claim (GArray *sizes, const guint *shares)
{
  double best_claim = 0;
  guint best = 0;

  for (guint piece = 1; piece < sizes->len; piece++)
    {
      double divisor =
          shares[piece] == 0 ? LEAST_SHARE : sqrt (shares[piece] * (shares[piece] + 1.0));
      double claim = g_array_index (sizes, int, piece) / divisor;

      if (claim > best_claim)
        {
          best_claim = claim;
          best = piece;
        }
    }
  return best;
}

/* How many of @count territories each piece gets. Pieces that get none become forest. */
static guint *
allot_shares (MlLandRaster *raster, const int *pieces, GArray *sizes, guint count)
{
  guint *shares = g_new0 (guint, sizes->len);

  reserve_homes (raster, pieces, sizes->len, shares);
  for (guint piece = 1; piece < sizes->len; piece++)
    count -= shares[piece];
  for (; count > 0; count--)
    shares[find_highest_claim (sizes, shares)]++;

  /* Bare land without a name would look like a mistake, so it is wooded. */
  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (pieces[cell] != 0 && shares[pieces[cell]] == 0)
      raster->ground[cell] = raster->roads[cell] ? ML_GROUND_TRACK : ML_GROUND_FOREST;
  return shares;
}

static Seed *
get_seed (const Cutter *cutter, guint label)
{
  return &g_array_index (cutter->seeds, Seed, label - 1);
}

/* Crossing from one of the script's lands to another costs more, so borders settle there. */
static guint8 *
make_costs (const MlLandRaster *raster, double radius)
{
  guint8 *costs = g_new0 (guint8, ml_grid_count (raster->grid));

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (raster->ground[cell] == ML_GROUND_LAND)
      {
        int sides[4];

        costs[cell] = 1;
        for (int i = ml_grid_get_neighbours (raster->grid, cell, sides); i-- > 0;)
          if (raster->ground[sides[i]] == ML_GROUND_LAND
              && ml_land_raster_get_land (raster, sides[i])
                     != ml_land_raster_get_land (raster, cell))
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
place_seeds (Cutter *cutter, int *cells, int n_cells, guint n_seeds, Seed seed)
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
  place_seeds (cutter, cells, first_cells, first_seeds, seed);
  place_seeds (cutter, cells + first_cells, n_cells - first_cells, n_seeds - first_seeds, seed);
}

static gboolean
seed_piece (Cutter *cutter, const int *pieces, int piece, guint share)
{
  g_autoptr (GArray) cells = ml_array_new (int);

  for (int cell = 0; cell < ml_grid_count (cutter->grid); cell++)
    if (pieces[cell] == piece)
      g_array_append_val (cells, cell);
  if (cells->len < share * (share > 1 ? LEAST_CELLS : 1))
    return FALSE;
  place_seeds (cutter, &g_array_index (cells, int, 0), cells->len, share,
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
ml_land_raster_cut (MlLandRaster *raster, guint count, MlRandom *random)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = ml_land_raster_find_pieces (raster, sizes);
  g_autofree guint *shares = allot_shares (raster, pieces, sizes, count);
  g_autoptr (GArray) seeds = ml_array_new (Seed);
  g_autoptr (MlFlood) flood = ml_flood_new (raster->grid);
  Cutter cutter = { raster->grid, random, seeds, NULL, flood };
  double area = 0, radius;
  guint16 *labels;

  for (guint piece = 1; piece < sizes->len; piece++)
    if (shares[piece] > 0 && !seed_piece (&cutter, pieces, piece, shares[piece]))
      return NULL;
  ML_FOR_EACH (Seed, seed, seeds)
    area += seed->target;

  radius = sqrt (area / count / G_PI);
  cutter.costs = make_costs (raster, radius);
  labels = balance (&cutter);
  ml_warp_borders (raster->grid, labels, count, radius, random);
  g_free (cutter.costs);
  return labels;
}
