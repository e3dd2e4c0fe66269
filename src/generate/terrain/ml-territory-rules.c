#include "config.h"

#include "generate/terrain/ml-realm-private.h"

#define TERRITORIES_PER_MINE 7
#define GOLD_WORTH 2 /* in tiles of stone */

typedef struct
{
  int *cells; /* by label: how much of the player's land is there */
  MlPoint middle;
  int n_cells;
} Home;

static int
get_player (const MlRealm *realm, guint land)
{
  return ml_world_get_land (realm->chart->world, land)->player;
}

static void
survey_homes (const MlRealm *realm, Home *homes)
{
  const MlChart *chart = realm->chart;

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    {
      Home *home = &homes[get_player (realm, ml_chart_get_land (chart, cell))];
      MlPoint at = ml_grid_get_centre (chart->grid, cell);

      home->cells[realm->labels[cell]]++;
      home->n_cells++;
      home->middle.x += (at.x - home->middle.x) / home->n_cells;
      home->middle.y += (at.y - home->middle.y) / home->n_cells;
    }
}

/* The free territory that is most the player's own land, or failing that the nearest. */
static guint
settle_one (MlRealm *realm, const Home *home, int player)
{
  double best_score = -G_MAXDOUBLE;
  guint best = 0;

  for (guint label = 1; label <= realm->count; label++)
    {
      const MlRealmProvince *province = &realm->provinces[label];
      double score = 200.0 * home->cells[label] / province->n_cells
                     - ml_point_distance (province->middle, home->middle);

      if (province->player == 0 && score > best_score)
        {
          best_score = score;
          best = label;
        }
    }
  realm->provinces[best].player = player;
  return best;
}

/* All positions have one size: that of the smallest player land, but short of any continent that
 * a player's land has a part in, so that nobody starts with a bonus. */
static int
choose_position_size (const MlRealm *realm)
{
  int lands[ML_TERRAIN_MAX_PLAYERS + 1] = { 0 }, size = G_MAXINT;
  g_autofree int *continents = g_new0 (int, realm->n_continents + 1);

  for (guint label = 1; label <= realm->count; label++)
    {
      lands[get_player (realm, realm->provinces[label].land)]++;
      continents[realm->provinces[label].continent]++;
    }
  for (int player = 1; player <= realm->chart->world->settings.players; player++)
    size = MIN (size, lands[player]);
  for (guint label = 1; label <= realm->count; label++)
    if (get_player (realm, realm->provinces[label].land) != 0)
      size = MIN (size, continents[realm->provinces[label].continent] - 1);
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

/* Ore at home counts for all players alike, or for none. */
static void
settle_players (MlRealm *realm)
{
  const MlWorld *world = realm->chart->world;
  Home homes[ML_TERRAIN_MAX_PLAYERS + 1] = { { 0 } };
  g_autofree int *cells = g_new0 (int, G_N_ELEMENTS (homes) * (realm->count + 1));
  int size = choose_position_size (realm), home_autodeploy = every_player_has_ore (world);

  for (gsize player = 0; player < G_N_ELEMENTS (homes); player++)
    homes[player].cells = cells + player * (realm->count + 1);
  survey_homes (realm, homes);

  for (int round = 0; round < size; round++)
    for (int player = 1; player <= world->settings.players; player++)
      realm->provinces[settle_one (realm, &homes[player], player)].autodeploy =
          round == 0 ? home_autodeploy : 0;
}

/* Mines side by side would make one corner of the map decide the game. */
static double
rate_mine (const MlRealm *realm, guint label)
{
  const MlRealmProvince *province = &realm->provinces[label];
  double worth = GOLD_WORTH * province->gold + province->stone;

  for (guint other = 1; other <= realm->count; other++)
    if (ml_realm_get_border (realm, label, other) && realm->provinces[other].autodeploy != 0
        && realm->provinces[other].player == 0)
      worth /= 4;
  return province->player == 0 && province->autodeploy == 0 ? worth : 0;
}

static void
open_richest_mine (MlRealm *realm)
{
  MlRealmProvince *richest = NULL;
  double best_worth = 0;

  for (guint label = 1; label <= realm->count; label++)
    if (rate_mine (realm, label) > best_worth)
      {
        best_worth = rate_mine (realm, label);
        richest = &realm->provinces[label];
      }
  if (richest != NULL)
    richest->autodeploy = richest->gold > 0 && richest->stone > 0 ? 2 : 1;
}

void
ml_realm_settle (MlRealm *realm)
{
  if (has_player_lands (realm->chart->world))
    settle_players (realm);
  for (guint i = 0; i < MAX (realm->count / TERRITORIES_PER_MINE, 1); i++)
    open_richest_mine (realm);
}
