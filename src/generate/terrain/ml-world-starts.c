/* Chooses the tile from which each land grows, on a circle or anywhere within its bounds, by
 * rejection sampling: a tile too near another start is drawn again. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "generate/terrain/ml-world.h"

#define MAX_LANDS 500
#define MAX_ATTEMPTS 60
#define UNPLACED (-1)

/* Inclusive. */
typedef struct
{
  int left, top, right, bottom;
} Bounds;

static Bounds
get_bounds (MlGrid grid, const MlLandRule *rule)
{
  int left = MIN (rule->left * grid.width, grid.width - 1),
      top = MIN (rule->top * grid.height, grid.height - 1);
  int right = (1 - rule->right) * grid.width, bottom = (1 - rule->bottom) * grid.height;

  return (Bounds){ left, top, MAX (left, right - 1), MAX (top, bottom - 1) };
}

static gboolean
polygon_contains (GArray *polygon, MlPoint point)
{
  MlPoint from = g_array_index (polygon, MlPoint, polygon->len - 1);
  gboolean is_inside = FALSE;

  ML_FOR_EACH (MlPoint, to, polygon)
    {
      if ((from.y > point.y) != (to->y > point.y)
          && point.x < from.x + (to->x - from.x) * (point.y - from.y) / (to->y - from.y))
        is_inside = !is_inside;
      from = *to;
    }
  return is_inside;
}

gboolean
ml_world_allows (const MlWorld *world, const MlLandRule *rule, int tile)
{
  Bounds bounds = get_bounds (world->grid, rule);
  MlPoint centre = ml_grid_get_centre (world->grid, tile);

  return centre.x > bounds.left && centre.x < bounds.right + 1 && centre.y > bounds.top
         && centre.y < bounds.bottom + 1
         && (!rule->has_polygon
             || polygon_contains (rule->polygon, (MlPoint){ centre.x / world->grid.width,
                                                            centre.y / world->grid.height }));
}

static int
draw_between (MlWorld *world, int least, int most)
{
  return least + ml_random_below (&world->random, most - least + 1);
}

static int
draw_in_bounds (MlWorld *world, const MlLandRule *rule)
{
  Bounds bounds = get_bounds (world->grid, rule);
  int tile = 0;

  /* A polygon may be a small part of the box. */
  for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
    {
      int x = draw_between (world, bounds.left, bounds.right);

      tile = ml_grid_clamp (world->grid, x, draw_between (world, bounds.top, bounds.bottom));
      if (ml_world_allows (world, rule, tile))
        break;
    }
  return tile;
}

/* A seat on a circle; its angle is in turns. */
typedef struct
{
  MlStartRing ring;
  double angle, spread;
} Seat;

static int
draw_on_ring (MlWorld *world, const MlLandRule *rule, const Seat *seat)
{
  Bounds bounds = get_bounds (world->grid, rule);
  double share =
      seat->ring.radius + (2 * ml_random_unit (&world->random) - 1) * seat->ring.variance;
  double radius = CLAMP (share, 0.1, 0.9) * MIN (world->grid.width, world->grid.height) / 2;
  double angle = 2 * G_PI * (seat->angle + ml_random_unit (&world->random) * seat->spread);
  int x = world->grid.width / 2.0 + radius * sin (angle),
      y = world->grid.height / 2.0 + radius * cos (angle);

  return ml_grid_clamp (world->grid, CLAMP (x, bounds.left, bounds.right),
                        CLAMP (y, bounds.top, bounds.bottom));
}

/* By how many tiles @tile clears the spacing round the other starts. */
static int
measure_room (const MlWorld *world, const MlLandRule *rule, int tile)
{
  int room = G_MAXINT, width = world->grid.width;

  if (!ml_world_allows (world, rule, tile))
    return G_MININT;
  ML_FOR_EACH (MlWorldLand, other, world->lands)
    if (other->rule != NULL && other->start != UNPLACED)
      {
        int distance = MAX (ABS (tile % width - other->start % width),
                            ABS (tile / width - other->start / width));

        room = MIN (room, distance - 2 * MAX (rule->spacing, other->rule->spacing));
      }
  return room;
}

/* Openage takes its first draw, and a land that starts too near another never grows. */
static void
place_land (MlWorld *world, MlWorldLand *land, const Seat *seat)
{
  int best = UNPLACED, best_room = G_MININT;

  for (int attempt = 0; attempt < MAX_ATTEMPTS && best_room <= 0; attempt++)
    {
      int tile = seat != NULL ? draw_on_ring (world, land->rule, seat)
                              : draw_in_bounds (world, land->rule);
      int room = measure_room (world, land->rule, tile);

      if (best == UNPLACED || room > best_room)
        {
          best = tile;
          best_room = room;
        }
    }
  land->start = best;
}

/* Shuffles the teams, and the players within each. */
static void
order_by_team (MlWorld *world, const int *shuffled, int *order)
{
  int teams[ML_TERRAIN_MAX_PLAYERS] = { 0 }, n = 0;

  for (int i = 0; i < world->settings.teams; i++)
    teams[i] = i;
  ml_random_shuffle (&world->random, teams, world->settings.teams, sizeof (int));
  for (int i = 0; i < world->settings.teams; i++)
    for (int j = 0; j < world->settings.players; j++)
      if (ml_world_get_team (world, shuffled[j]) == teams[i])
        order[n++] = shuffled[j];
}

/* Within a team, every second player sits in a pocket behind the two beside them. */
static int
find_pockets (const MlWorld *world, const int *order, gboolean *in_pocket)
{
  int n_pockets = 0;

  for (int i = 1; i + 1 < world->settings.players; i++)
    {
      in_pocket[i] =
          !in_pocket[i - 1]
          && ml_world_get_team (world, order[i - 1]) == ml_world_get_team (world, order[i + 1]);
      n_pockets += in_pocket[i];
    }
  return n_pockets;
}

/* @lands are those of one rule, by player. */
static void
seat_players (MlWorld *world, MlWorldLand *lands)
{
  const MlLandRule *rule = lands->rule;
  int shuffled[ML_TERRAIN_MAX_PLAYERS] = { 0 }, by_team[ML_TERRAIN_MAX_PLAYERS] = { 0 };
  const int *order = rule->placement == ML_PLACEMENT_CIRCLE ? shuffled : by_team;
  gboolean in_pocket[ML_TERRAIN_MAX_PLAYERS] = { FALSE };
  int n_inner = world->settings.players;

  for (int i = 0; i < world->settings.players; i++)
    shuffled[i] = i + 1;
  ml_random_shuffle (&world->random, shuffled, world->settings.players, sizeof (int));
  order_by_team (world, shuffled, by_team);
  if (rule->placement == ML_PLACEMENT_DEEP_POCKET)
    n_inner -= find_pockets (world, order, in_pocket);

  for (int i = 0, slot = 0; i < world->settings.players; i++)
    {
      Seat seat = { in_pocket[i] ? rule->outer_ring : rule->ring,
                    (slot - 0.5 * in_pocket[i]) / n_inner, rule->angle_variance / n_inner };

      place_land (world, &lands[order[i] - 1], &seat);
      slot += !in_pocket[i];
    }
}

static void
add_land (MlWorld *world, const MlLandRule *rule, int player)
{
  g_array_append_vals (world->lands, &(MlWorldLand){ rule, player, UNPLACED, ml_array_new (int) },
                       1);
}

static gboolean
list_lands (MlWorld *world, GError **error)
{
  add_land (world, NULL, 0);
  ml_world_get_land (world, ML_BASE_LAND)->start =
      ml_grid_clamp (world->grid, world->grid.width / 2, world->grid.height / 2);
  ML_FOR_EACH (MlLandRule, rule, world->script->lands)
    {
      for (int i = 1; i <= (rule->for_players ? world->settings.players : 1); i++)
        add_land (world, rule, rule->for_players ? i : 0);
      if (world->lands->len > MAX_LANDS + 1)
        {
          ml_set_error (error, ML_ERROR_TOO_LARGE, rule->line,
                        _ ("This makes more lands than the limit, which is %d."), MAX_LANDS);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
ml_world_place_lands (MlWorld *world, GError **error)
{
  if (!list_lands (world, error))
    return FALSE;

  /* Those on circles have the least choice, so they go first. */
  ML_FOR_EACH (MlWorldLand, land, world->lands)
    if (land->player == 1 && land->rule->placement != ML_PLACEMENT_RANDOM)
      seat_players (world, land);
  ML_FOR_EACH (MlWorldLand, land, world->lands)
    if (land->start == UNPLACED)
      place_land (world, land, NULL);
  return TRUE;
}
