#include "config.h"

#include <math.h>
#include <string.h>

#include "generate/terrain/ml-chart-private.h"
#include "imaging/grid/ml-noise.h"

/* In cells. */
#define MARGIN 15
#define WARP 15
#define BAY_REACH 130
#define SMALLEST_LAKE 70
#define SMALLEST_FOREST 110
#define SMALLEST_ISLET 45
#define SPECK 12

#define MAX_STRETCH 1.35
#define WOODLAND_RADIUS 11
#define DRY_SHARE 0.5
#define WALKABLE_SHARE 0.44

/* How much of the ground round each tile is dry, wooded, and open to a way. */
typedef struct
{
  float *dry, *wooded, *passable;
  float *woodland;         /* wooded, over a much wider area */
  MlFootprint bounds;      /* of the dry tiles */
  double boxiness;         /* the share of the edge of the bounds that is dry */
  double scale_x, scale_y; /* tiles to a cell */
} Survey;

static void
survey_clear (Survey *survey)
{
  g_free (survey->dry);
  g_free (survey->wooded);
  g_free (survey->woodland);
  g_free (survey->passable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

static gboolean
is_dry (const MlWorld *world, int tile)
{
  return world->terrain[tile] < ML_TILE_SHALLOW;
}

static gboolean
frame_land (const MlWorld *world, MlGrid chart, Survey *survey)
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

  survey->bounds = (MlFootprint){ least.x, least.y, most.x - least.x, most.y - least.y };
  wide = survey->bounds.width / (chart.width - 2 * MARGIN);
  tall = survey->bounds.height / (chart.height - 2 * MARGIN);
  survey->scale_x = MAX (wide, tall / MAX_STRETCH);
  survey->scale_y = MAX (tall, wide / MAX_STRETCH);
  return TRUE;
}

static double
measure_boxiness (const MlWorld *world, MlFootprint bounds)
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
survey_tiles (const MlWorld *world, Survey *survey)
{
  int n_tiles = ml_grid_count (world->grid),
      cell_radius = ceil (MAX (survey->scale_x, survey->scale_y));

  survey->boxiness = measure_boxiness (world, survey->bounds);
  survey->dry = g_new0 (float, n_tiles);
  survey->wooded = g_new0 (float, n_tiles);
  survey->passable = g_new0 (float, n_tiles);
  for (int tile = 0; tile < n_tiles; tile++)
    {
      MlTile terrain = world->terrain[tile];
      gboolean is_road = terrain == ML_TILE_ROAD || terrain == ML_TILE_ROAD_RUINED;

      survey->dry[tile] = is_dry (world, tile);
      /* A road is too narrow to be part of a territory, so it is shown as a track in the forest. */
      survey->wooded[tile] =
          is_dry (world, tile)
          && (ml_world_is_wooded (world, tile) || world->ways[tile] == ML_WAY_THROUGH_FOREST);
      survey->passable[tile] = terrain == ML_TILE_SHALLOW
                               || ((world->ways[tile] != ML_WAY_NONE || is_road)
                                   && is_dry (world, tile) && !ml_world_is_wooded (world, tile));
    }
  ml_grid_blur (world->grid, survey->dry, cell_radius);
  ml_grid_blur (world->grid, survey->wooded, cell_radius);
  ml_grid_blur (world->grid, survey->wooded, cell_radius);
  survey->woodland = g_memdup2 (survey->wooded, sizeof (float) * n_tiles);
  for (int round = 0; round < 2; round++)
    ml_grid_blur (world->grid, survey->woodland, ceil (WOODLAND_RADIUS * survey->scale_y));
  ml_grid_blur (world->grid, survey->passable, ceil (2 * MAX (survey->scale_x, survey->scale_y)));
}

/* Bends the picture, less towards its frame so that no land leaves it, and rounds its corners.
 * Where the land would end in the straight edge of the world, @bay pushes the coast inwards. */
static MlPoint
project (const Survey *survey, MlGrid grid, int cell, MlPoint warp, double bay)
{
  MlPoint at = ml_grid_get_centre (grid, cell);
  double inset = MIN (MIN (at.x, grid.width - at.x), MIN (at.y, grid.height - at.y));
  double strength = WARP * MIN (1, inset / (1.2 * MARGIN));
  double x = at.x - grid.width / 2.0, y = at.y - grid.height / 2.0;
  double cornerness = 4 * x * y / ml_grid_count (grid),
         outwardness = MAX (0, 1 - inset / BAY_REACH);
  double shrink =
      1 + 0.25 * cornerness * cornerness
      + sqrt (survey->boxiness) * outwardness * (0.2 * CLAMP (bay + 0.3, 0, 1.3) - 0.04);

  x = x * shrink + strength * warp.x;
  y = y * shrink + strength * warp.y;
  return (MlPoint){ survey->bounds.x + survey->bounds.width / 2 + x * survey->scale_x,
                    survey->bounds.y + survey->bounds.height / 2 + y * survey->scale_y };
}

/* Scattered trees are judged over a wide area. Up close, chance would make lace of them. */
static gboolean
is_dense_forest (const Survey *survey, MlGrid tiles, MlPoint at, double dry)
{
  double near = ml_grid_sample (tiles, survey->wooded, at) / dry;

  return near > 0.72 || (near > 0.25 && ml_grid_sample (tiles, survey->woodland, at) > 0.55);
}

static void
read_cell (MlChart *chart, const Survey *survey, int cell, MlPoint at)
{
  MlGrid tiles = chart->world->grid;
  gboolean is_passable = ml_grid_sample (tiles, survey->passable, at) > 0.01;
  double dry = ml_grid_sample (tiles, survey->dry, at);

  chart->tiles[cell] = ml_grid_clamp (tiles, at.x, at.y);
  if (!ml_grid_contains (tiles, floor (at.x), floor (at.y)))
    chart->ground[cell] = ML_GROUND_SEA;
  else if (dry < 0.4)
    chart->ground[cell] = is_passable ? ML_GROUND_SHALLOWS : ML_GROUND_SEA;
  else if (is_dense_forest (survey, tiles, at, dry))
    chart->ground[cell] = is_passable ? ML_GROUND_TRACK : ML_GROUND_FOREST;
  else
    chart->ground[cell] = ML_GROUND_LAND;
  chart->roads[cell] = is_passable && chart->ground[cell] != ML_GROUND_SEA;
}

static void
read_cells (MlChart *chart, const Survey *survey, MlRandom *random)
{
  g_autofree float *warp_x = ml_noise_new (chart->grid, random, 110, 5, 0.56);
  g_autofree float *warp_y = ml_noise_new (chart->grid, random, 110, 5, 0.56);
  g_autofree float *bays = ml_noise_new (chart->grid, random, 70, 4, 0.55);

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    read_cell (
        chart, survey, cell,
        project (survey, chart->grid, cell, (MlPoint){ warp_x[cell], warp_y[cell] }, bays[cell]));
}

static void
shape (MlChart *chart, MlRandom *random)
{
  ml_chart_absorb_specks (chart, ML_GROUNDS_DRY, SPECK);
  ml_chart_absorb_specks (chart, ML_GROUNDS_WOODS, SMALLEST_FOREST);
  ml_chart_restore_homes (chart);
  ml_chart_adopt_shores (chart);
  ml_chart_swell (chart, ML_GROUNDS_DRY, ML_GROUNDS_WATER, DRY_SHARE, random);
  ml_chart_absorb_specks (chart, ML_GROUNDS (ML_GROUND_LAND), SPECK);
  ml_chart_swell (chart, ML_GROUNDS (ML_GROUND_LAND), ML_GROUNDS_WOODS, WALKABLE_SHARE, random);
  ml_chart_absorb_specks (chart, ML_GROUNDS_DRY, SMALLEST_ISLET);
  ml_chart_absorb_specks (chart, ML_GROUNDS_WATER, SMALLEST_LAKE);
  ml_chart_absorb_specks (chart, ML_GROUNDS_WOODS, SMALLEST_FOREST);
}

MlChart *
ml_chart_new (const MlWorld *world, MlRandom *random)
{
  MlGrid grid = ML_ARTWORK_GRID;
  g_autoptr (MlChart) chart = g_new (MlChart, 1);
  g_auto (Survey) survey = { NULL };

  *chart = (MlChart){ world, grid, g_new0 (guint8, ml_grid_count (grid)),
                      g_new0 (int, ml_grid_count (grid)), g_new0 (guint8, ml_grid_count (grid)) };
  if (!frame_land (world, grid, &survey))
    return NULL;

  survey_tiles (world, &survey);
  read_cells (chart, &survey, random);
  shape (chart, random);
  return memchr (chart->ground, ML_GROUND_LAND, ml_grid_count (grid)) != NULL
             ? g_steal_pointer (&chart)
             : NULL;
}

void
ml_chart_free (MlChart *chart)
{
  g_free (chart->ground);
  g_free (chart->tiles);
  g_free (chart->roads);
  g_free (chart);
}
