/* Tidies a land raster so that territories can be cut from it. Connected components that are too
 * small are removed, and scarce land is enlarged by a multi-source flood with noisy costs. */

#include "config.h"

#include "generate/terrain/ml-land-raster.h"

#include <math.h>

#include "imaging/grid/ml-flood.h"

/* A set of MlGround. */
#define GROUNDS(ground) (1U << (ground))
#define WATER (GROUNDS (ML_GROUND_SEA) | GROUNDS (ML_GROUND_SHALLOWS))
#define WOODS (GROUNDS (ML_GROUND_FOREST) | GROUNDS (ML_GROUND_TRACK))
#define DRY (WOODS | GROUNDS (ML_GROUND_LAND))

#define DRY_SHARE 0.5
#define WALKABLE_SHARE 0.44

/* In cells. */
#define SMALLEST_LAKE 70
#define SMALLEST_FOREST 110
#define SMALLEST_ISLET 45
#define SPECK 12
#define HALF_STRAIT 6.5
#define FRAME 11
#define ISLET_RADIUS 4

static int *
find_pieces (const MlLandRaster *raster, guint grounds, GArray *sizes)
{
  g_autofree guint16 *mask = g_new0 (guint16, ml_grid_count (raster->grid));

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    mask[cell] = (grounds & GROUNDS (raster->ground[cell])) != 0;
  return ml_grid_find_pieces (raster->grid, mask, sizes);
}

int *
ml_land_raster_find_pieces (const MlLandRaster *raster, GArray *sizes)
{
  return find_pieces (raster, GROUNDS (ML_GROUND_LAND), sizes);
}

/* Replaces each piece of @grounds smaller than @size with the ground above its first cell. */
static void
remove_specks (MlLandRaster *raster, guint grounds, int size)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = find_pieces (raster, grounds, sizes);
  g_autofree guint8 *replacements = g_new0 (guint8, sizes->len);

  for (int cell = ml_grid_count (raster->grid) - 1; cell >= raster->grid.width; cell--)
    replacements[pieces[cell]] = raster->ground[cell - raster->grid.width];
  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (pieces[cell] != 0 && g_array_index (sizes, int, pieces[cell]) < size)
      raster->ground[cell] = replacements[pieces[cell]];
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

/* Blocks growth near the picture's edge, and in a ragged strait wherever two pieces would meet. */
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
copy_from_sources (MlLandRaster *raster, const MlFlood *flood, guint32 reach)
{
  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (flood->distances[cell] <= reach)
      {
        int source = cell;

        while (flood->previous[source] >= 0)
          source = flood->previous[source];
        raster->ground[cell] = raster->ground[source];
        raster->tiles[cell] = raster->tiles[source];
      }
}

/* The cell that shows @land's start, or -1 if the land can be seen already. */
static int
find_lost_start (const MlLandRaster *raster, guint land)
{
  const MlWorld *world = raster->world;
  MlPoint start = ml_grid_get_centre (world->grid, ml_world_get_land (world, land)->start);
  double least = G_MAXDOUBLE;
  int nearest = -1;

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (raster->ground[cell] == ML_GROUND_LAND && ml_land_raster_get_land (raster, cell) == land)
      return -1;
  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    {
      double distance =
          ml_point_distance (ml_grid_get_centre (world->grid, raster->tiles[cell]), start);

      nearest = distance < least ? cell : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static void
add_islet (MlLandRaster *raster, int centre, int tile)
{
  MlGrid grid = raster->grid;
  int x = CLAMP (centre % grid.width, FRAME, grid.width - FRAME),
      y = CLAMP (centre / grid.width, FRAME, grid.height - FRAME);

  for (int dy = -ISLET_RADIUS; dy <= ISLET_RADIUS; dy++)
    for (int dx = -ISLET_RADIUS; dx <= ISLET_RADIUS; dx++)
      if (hypot (dx, dy) <= ISLET_RADIUS)
        {
          raster->ground[ml_grid_clamp (grid, x + dx, y + dy)] = ML_GROUND_LAND;
          raster->tiles[ml_grid_clamp (grid, x + dx, y + dy)] = tile;
        }
}

/* Puts back, as an islet, each player’s land that was too small to survive smoothing. */
static void
restore_player_lands (MlLandRaster *raster)
{
  guint seen = 1;

  for (guint i = 0; i < raster->world->lands->len; i++)
    {
      const MlWorldLand *land = ml_world_get_land (raster->world, i);
      int cell = !(seen & 1U << land->player) && land->rule->terrain < ML_TILE_FOREST
                     ? find_lost_start (raster, i)
                     : -1;

      if (cell >= 0)
        add_islet (raster, cell, land->start);
      seen |= 1U << land->player;
    }
}

/* Smoothing puts some land over tiles of water or forest. Gives it the tiles of the land nearby. */
static void
assign_shore_tiles (MlLandRaster *raster)
{
  g_autoptr (MlFlood) flood = ml_flood_new (raster->grid);
  g_autofree guint8 *costs = g_new0 (guint8, ml_grid_count (raster->grid));

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    if (raster->ground[cell] == ML_GROUND_LAND)
      {
        int tile = raster->tiles[cell];

        costs[cell] = raster->world->terrain[tile] >= ML_TILE_FOREST
                      || raster->world->paths[tile] == ML_PATH_THROUGH_FOREST;
        if (costs[cell] == 0)
          ml_flood_add_source (flood, cell, 1, 0);
      }
  ml_flood_run (flood, costs, NULL);
  copy_from_sources (raster, flood, G_MAXUINT16);
}

/* Grows the pieces of @grounds into @room until they cover @share of the raster, or as near as they
 * can while staying apart. Specks in a wide sea would otherwise leave no space for names. */
static void
expand (MlLandRaster *raster, guint grounds, guint room, double share, MlRandom *random)
{
  int n_cells = ml_grid_count (raster->grid), covered = 0;
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = find_pieces (raster, grounds, sizes);
  g_autofree guint8 *costs = NULL;
  g_autofree float *coarse = NULL;
  g_autofree float *fine = NULL;
  g_autoptr (MlFlood) flood = NULL;

  ML_FOR_EACH (int, size, sizes)
    covered += *size;
  if (covered >= share * n_cells)
    return;

  costs = g_new0 (guint8, n_cells);
  coarse = ml_grid_make_noise (raster->grid, random, 44, 4, 0.7);
  fine = ml_grid_make_noise (raster->grid, random, 30, 3, 0.6);
  for (int cell = 0; cell < n_cells; cell++)
    if (room & GROUNDS (raster->ground[cell]))
      costs[cell] = CLAMP (6 * exp (1.5 * coarse[cell]), 1, 60);

  flood = ml_flood_new (raster->grid);
  flood_from_pieces (flood, pieces, costs);
  keep_straits (flood, fine, costs);
  flood_from_pieces (flood, pieces, costs);
  copy_from_sources (raster, flood, find_reach (flood, share * n_cells));
}

void
ml_land_raster_shape (MlLandRaster *raster, MlRandom *random)
{
  remove_specks (raster, DRY, SPECK);
  remove_specks (raster, WOODS, SMALLEST_FOREST);
  restore_player_lands (raster);
  assign_shore_tiles (raster);
  expand (raster, DRY, WATER, DRY_SHARE, random);
  remove_specks (raster, GROUNDS (ML_GROUND_LAND), SPECK);
  expand (raster, GROUNDS (ML_GROUND_LAND), WOODS, WALKABLE_SHARE, random);
  remove_specks (raster, DRY, SMALLEST_ISLET);
  remove_specks (raster, WATER, SMALLEST_LAKE);
  remove_specks (raster, WOODS, SMALLEST_FOREST);
}

void
ml_land_raster_free (MlLandRaster *raster)
{
  g_free (raster->ground);
  g_free (raster->tiles);
  g_free (raster->roads);
  g_free (raster);
}
