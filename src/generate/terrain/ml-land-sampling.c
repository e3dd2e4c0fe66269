/* Makes a land raster from a world. The tiles are blurred into densities of dry ground, forest and
 * paths; each cell samples these at a point shifted by Perlin noise (domain warping), and
 * thresholds decide its ground. */

#include "config.h"

#include <math.h>
#include <string.h>

#include "generate/terrain/ml-land-raster.h"

/* In cells. */
#define MARGIN 15
#define WARP 15
#define BAY_REACH 130

#define MAX_STRETCH 1.35
#define WOODLAND_RADIUS 11

/* How much of the ground round each tile is dry, wooded, and crossed by a path. */
typedef struct
{
  float *dry, *wooded, *passable;
  float *woodland;         /* wooded, over a much wider area */
  MlRect bounds;           /* of the dry tiles */
  double dry_edge_share;   /* the share of the edge of the bounds that is dry */
  double scale_x, scale_y; /* tiles to a cell */
} Sampler;

static void
sampler_clear (Sampler *sampler)
{
  g_free (sampler->dry);
  g_free (sampler->wooded);
  g_free (sampler->woodland);
  g_free (sampler->passable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sampler, sampler_clear)

static gboolean
is_dry (const MlWorld *world, int tile)
{
  return world->terrain[tile] < ML_TILE_SHALLOW;
}

static gboolean
find_bounds (const MlWorld *world, MlGrid grid, Sampler *sampler)
{
  MlPoint least = { G_MAXINT, G_MAXINT }, most = { 0, 0 };
  double wide, tall;

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    if (is_dry (world, tile))
      {
        MlPoint at = ml_grid_get_centre (world->grid, tile);

        least = (MlPoint){ MIN (least.x, at.x - 0.5), MIN (least.y, at.y - 0.5) };
        most = (MlPoint){ MAX (most.x, at.x + 0.5), MAX (most.y, at.y + 0.5) };
      }
  if (most.x == 0)
    return FALSE;

  sampler->bounds = (MlRect){ least.x, least.y, most.x - least.x, most.y - least.y };
  wide = sampler->bounds.width / (grid.width - 2 * MARGIN);
  tall = sampler->bounds.height / (grid.height - 2 * MARGIN);
  sampler->scale_x = MAX (wide, tall / MAX_STRETCH);
  sampler->scale_y = MAX (tall, wide / MAX_STRETCH);
  return TRUE;
}

static double
measure_dry_edge (const MlWorld *world, MlRect bounds)
{
  int left = bounds.x, top = bounds.y, right = left + bounds.width - 1,
      bottom = top + bounds.height - 1, n_dry = 0;

  for (int x = left; x <= right; x++)
    n_dry += is_dry (world, top * world->grid.width + x)
             + is_dry (world, bottom * world->grid.width + x);
  for (int y = top; y <= bottom; y++)
    n_dry += is_dry (world, y * world->grid.width + left)
             + is_dry (world, y * world->grid.width + right);
  return n_dry / (2 * (bounds.width + bounds.height));
}

static void
blur_tiles (const MlWorld *world, Sampler *sampler)
{
  int n_tiles = ml_grid_count (world->grid),
      cell_radius = ceil (MAX (sampler->scale_x, sampler->scale_y));

  sampler->dry_edge_share = measure_dry_edge (world, sampler->bounds);
  sampler->dry = g_new0 (float, n_tiles);
  sampler->wooded = g_new0 (float, n_tiles);
  sampler->passable = g_new0 (float, n_tiles);
  for (int tile = 0; tile < n_tiles; tile++)
    {
      MlTile terrain = world->terrain[tile];
      gboolean is_road = terrain == ML_TILE_ROAD || terrain == ML_TILE_ROAD_RUINED;

      sampler->dry[tile] = is_dry (world, tile);
      /* A road is too narrow to be part of a territory, so it is shown as a track in the forest. */
      sampler->wooded[tile] =
          is_dry (world, tile)
          && (ml_world_is_wooded (world, tile) || world->paths[tile] == ML_PATH_THROUGH_FOREST);
      sampler->passable[tile] = terrain == ML_TILE_SHALLOW
                                || ((world->paths[tile] != ML_PATH_NONE || is_road)
                                    && is_dry (world, tile) && !ml_world_is_wooded (world, tile));
    }
  ml_grid_blur (world->grid, sampler->dry, cell_radius);
  ml_grid_blur (world->grid, sampler->wooded, cell_radius);
  ml_grid_blur (world->grid, sampler->wooded, cell_radius);
  sampler->woodland = g_memdup2 (sampler->wooded, sizeof (float) * n_tiles);
  for (int round = 0; round < 2; round++)
    ml_grid_blur (world->grid, sampler->woodland, ceil (WOODLAND_RADIUS * sampler->scale_y));
  ml_grid_blur (world->grid, sampler->passable,
                ceil (2 * MAX (sampler->scale_x, sampler->scale_y)));
}

/* Bends the picture, less towards its frame so that no land leaves it, and rounds its corners.
 * Where the land would end in the straight edge of the world, @bay pushes the coast inwards. */
static MlPoint
project (const Sampler *sampler, MlGrid grid, int cell, MlPoint warp, double bay)
{
  MlPoint at = ml_grid_get_centre (grid, cell);
  double inset = MIN (MIN (at.x, grid.width - at.x), MIN (at.y, grid.height - at.y));
  double strength = WARP * MIN (1, inset / (1.2 * MARGIN));
  double x = at.x - grid.width / 2.0, y = at.y - grid.height / 2.0;
  double cornerness = 4 * x * y / ml_grid_count (grid),
         outwardness = MAX (0, 1 - inset / BAY_REACH);
  double shrink =
      1 + 0.25 * cornerness * cornerness
      + sqrt (sampler->dry_edge_share) * outwardness * (0.2 * CLAMP (bay + 0.3, 0, 1.3) - 0.04);

  x = x * shrink + strength * warp.x;
  y = y * shrink + strength * warp.y;
  return (MlPoint){ sampler->bounds.x + sampler->bounds.width / 2 + x * sampler->scale_x,
                    sampler->bounds.y + sampler->bounds.height / 2 + y * sampler->scale_y };
}

/* Scattered trees are judged over a wide area. Up close, chance would make lace of them. */
static gboolean
is_dense_forest (const Sampler *sampler, MlGrid tiles, MlPoint at, double dry)
{
  double nearby = ml_grid_sample (tiles, sampler->wooded, at) / dry;

  return nearby > 0.72 || (nearby > 0.25 && ml_grid_sample (tiles, sampler->woodland, at) > 0.55);
}

static void
read_cell (MlLandRaster *raster, const Sampler *sampler, int cell, MlPoint at)
{
  MlGrid tiles = raster->world->grid;
  gboolean is_passable = ml_grid_sample (tiles, sampler->passable, at) > 0.01;
  double dry = ml_grid_sample (tiles, sampler->dry, at);

  raster->tiles[cell] = ml_grid_clamp (tiles, at.x, at.y);
  if (!ml_grid_contains (tiles, floor (at.x), floor (at.y)))
    raster->ground[cell] = ML_GROUND_SEA;
  else if (dry < 0.4)
    raster->ground[cell] = is_passable ? ML_GROUND_SHALLOWS : ML_GROUND_SEA;
  else if (is_dense_forest (sampler, tiles, at, dry))
    raster->ground[cell] = is_passable ? ML_GROUND_TRACK : ML_GROUND_FOREST;
  else
    raster->ground[cell] = ML_GROUND_LAND;
  raster->roads[cell] = is_passable && raster->ground[cell] != ML_GROUND_SEA;
}

static void
read_cells (MlLandRaster *raster, const Sampler *sampler, MlRandom *random)
{
  g_autofree float *warp_x = ml_grid_make_noise (raster->grid, random, 110, 5, 0.56);
  g_autofree float *warp_y = ml_grid_make_noise (raster->grid, random, 110, 5, 0.56);
  g_autofree float *bays = ml_grid_make_noise (raster->grid, random, 70, 4, 0.55);

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    read_cell (
        raster, sampler, cell,
        project (sampler, raster->grid, cell, (MlPoint){ warp_x[cell], warp_y[cell] }, bays[cell]));
}

MlLandRaster *
ml_land_raster_new (const MlWorld *world, MlRandom *random)
{
  MlGrid grid = ML_ARTWORK_GRID;
  g_autoptr (MlLandRaster) raster = g_new (MlLandRaster, 1);
  g_auto (Sampler) sampler = { NULL };

  *raster =
      (MlLandRaster){ world, grid, g_new0 (guint8, ml_grid_count (grid)),
                      g_new0 (int, ml_grid_count (grid)), g_new0 (guint8, ml_grid_count (grid)) };
  if (!find_bounds (world, grid, &sampler))
    return NULL;

  blur_tiles (world, &sampler);
  read_cells (raster, &sampler, random);
  ml_land_raster_shape (raster, random);
  return memchr (raster->ground, ML_GROUND_LAND, ml_grid_count (grid)) != NULL
             ? g_steal_pointer (&raster)
             : NULL;
}
