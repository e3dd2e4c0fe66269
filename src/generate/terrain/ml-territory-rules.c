/* Decides the rules of a territory graph. After routes, continents and mountains, the players take
 * turns to pick their starting territories, and those richest in gold and stone get autodeploy.
 * Both choices are greedy. */

#include "config.h"

#include "generate/terrain/ml-territory-graph.h"

#define TERRITORIES_PER_MINE 7
#define GOLD_WORTH 2 /* in tiles of stone */

typedef struct
{
  int *cells; /* by label: how much of the player's land is there */
  MlPoint middle;
  int n_cells;
} Home;

static int
get_player (const MlTerritoryGraph *graph, guint land)
{
  return ml_world_get_land (graph->raster->world, land)->player;
}

static void
measure_homes (const MlTerritoryGraph *graph, Home *homes)
{
  const MlLandRaster *raster = graph->raster;

  for (int cell = 0; cell < ml_grid_count (raster->grid); cell++)
    {
      Home *home = &homes[get_player (graph, ml_land_raster_get_land (raster, cell))];
      MlPoint at = ml_grid_get_centre (raster->grid, cell);

      home->cells[graph->labels[cell]]++;
      home->n_cells++;
      home->middle.x += (at.x - home->middle.x) / home->n_cells;
      home->middle.y += (at.y - home->middle.y) / home->n_cells;
    }
}

/* The free territory that is most the player's own land, or failing that the nearest. */
static guint
give_territory (MlTerritoryGraph *graph, const Home *home, int player)
{
  double best_score = -G_MAXDOUBLE;
  guint best = 0;

  for (guint label = 1; label <= graph->count; label++)
    {
      const MlTerritoryNode *territory = &graph->territories[label];
      double score = 200.0 * home->cells[label] / territory->n_cells
                     - ml_point_distance (territory->middle, home->middle);

      if (territory->player == 0 && score > best_score)
        {
          best_score = score;
          best = label;
        }
    }
  graph->territories[best].player = player;
  return best;
}

/* All positions have one size: that of the smallest player land, but short of any continent that
 * a player's land has a part in, so that nobody starts with a bonus. */
static int
choose_position_size (const MlTerritoryGraph *graph)
{
  int lands[ML_TERRAIN_MAX_PLAYERS + 1] = { 0 }, size = G_MAXINT;
  g_autofree int *continents = g_new0 (int, graph->n_continents + 1);

  for (guint label = 1; label <= graph->count; label++)
    {
      lands[get_player (graph, graph->territories[label].land)]++;
      continents[graph->territories[label].continent]++;
    }
  for (int player = 1; player <= graph->raster->world->settings.players; player++)
    size = MIN (size, lands[player]);
  for (guint label = 1; label <= graph->count; label++)
    if (get_player (graph, graph->territories[label].land) != 0)
      size = MIN (size, continents[graph->territories[label].continent] - 1);
  return MAX (size, 1);
}

static gboolean
has_player_lands (const MlWorld *world)
{
  ML_FOR_EACH (MlWorldLand, land, world->lands)
    if (land->player != 0)
      return TRUE;
  return FALSE;
}

static gboolean
every_player_has_ore (const MlWorld *world)
{
  guint with_ore = 1;

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    if (world->objects[tile] == ML_OBJECT_GOLD || world->objects[tile] == ML_OBJECT_STONE)
      with_ore |= 1U << ml_world_get_land (world, world->owners[tile])->player;
  return with_ore == (2U << world->settings.players) - 1;
}

/* A player's first territory has autodeploy only if every player's land has gold or stone. */
static void
place_positions (MlTerritoryGraph *graph)
{
  const MlWorld *world = graph->raster->world;
  Home homes[ML_TERRAIN_MAX_PLAYERS + 1] = { { 0 } };
  g_autofree int *cells = g_new0 (int, G_N_ELEMENTS (homes) * (graph->count + 1));
  int size = choose_position_size (graph), home_autodeploy = every_player_has_ore (world);

  for (gsize player = 0; player < G_N_ELEMENTS (homes); player++)
    homes[player].cells = cells + player * (graph->count + 1);
  measure_homes (graph, homes);

  for (int round = 0; round < size; round++)
    for (int player = 1; player <= world->settings.players; player++)
      graph->territories[give_territory (graph, &homes[player], player)].autodeploy =
          round == 0 ? home_autodeploy : 0;
}

/* Mines side by side would make one corner of the map decide the game. */
static double
rate_mine (const MlTerritoryGraph *graph, guint label)
{
  const MlTerritoryNode *territory = &graph->territories[label];
  double worth = GOLD_WORTH * territory->gold + territory->stone;

  for (guint other = 1; other <= graph->count; other++)
    if (ml_territory_graph_get_border (graph, label, other)
        && graph->territories[other].autodeploy != 0 && graph->territories[other].player == 0)
      worth /= 4;
  return territory->player == 0 && territory->autodeploy == 0 ? worth : 0;
}

static void
add_richest_mine (MlTerritoryGraph *graph)
{
  MlTerritoryNode *richest = NULL;
  double best_worth = 0;

  for (guint label = 1; label <= graph->count; label++)
    if (rate_mine (graph, label) > best_worth)
      {
        best_worth = rate_mine (graph, label);
        richest = &graph->territories[label];
      }
  if (richest != NULL)
    richest->autodeploy = richest->gold > 0 && richest->stone > 0 ? 2 : 1;
}

void
ml_territory_graph_decide_rules (MlTerritoryGraph *graph, MlRandom *random)
{
  ml_territory_graph_add_routes (graph);
  ml_territory_graph_form_continents (graph, random);
  if (graph->raster->world->settings.mountains)
    ml_territory_graph_add_mountains (graph, random);

  if (has_player_lands (graph->raster->world))
    place_positions (graph);
  for (guint i = 0; i < MAX (graph->count / TERRITORIES_PER_MINE, 1); i++)
    add_richest_mine (graph);
}
