#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "generate/terrain/ml-tile-search.h"

#define SETUP "[MAP_SETUP]\nbase_x=2\nbase_y=2\n"
#define SEA SETUP "base_terrain=WATER\n"
#define TWO_SHORES SEA "[LAND_A]\nlabels=a\nborder_ne=0.8\n[LAND_B]\nlabels=b\nborder_sw=0.8\n"
#define N_SEEDS 12

typedef struct
{
  MlTerrainScript *script;
  MlWorld *world;
  MlNotices *notices;
  GError *error;
} Run;

static void
run_clear (Run *run)
{
  g_clear_pointer (&run->world, ml_world_free);
  g_clear_pointer (&run->script, ml_terrain_script_free);
  g_clear_pointer (&run->notices, g_ptr_array_unref);
  g_clear_error (&run->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* At a map scale of 4, which doubles whatever scales. */
static Run
attempt (const char *text, int players, int teams, guint64 seed)
{
  MlTerrainSettings settings = { .players = players, .teams = teams, .map_scale = 4, .seed = seed };
  Run run = { .notices = ml_notices_new () };

  run.script = ml_terrain_script_parse (text, run.notices, &run.error);
  if (run.script != NULL)
    run.world = ml_world_new (run.script, &settings, NULL, run.notices, &run.error);
  return run;
}

static Run
make (const char *text, int players, int teams, guint64 seed)
{
  Run run = attempt (text, players, teams, seed);

  g_assert_no_error (run.error);
  return run;
}

static int
count (const MlWorld *world, const guint8 *values, int value)
{
  int total = 0;

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    total += values[tile] == value;
  return total;
}

static MlPoint
get_offset (const MlWorld *world, guint land)
{
  MlPoint at = ml_grid_get_centre (world->grid, ml_world_get_land (world, land)->start);

  return (MlPoint){ at.x - world->grid.width / 2.0, at.y - world->grid.height / 2.0 };
}

static gboolean
can_walk (const MlWorld *world, guint from, guint to)
{
  g_autofree guint16 *walkable = g_new0 (guint16, ml_grid_count (world->grid));
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = NULL;

  for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
    walkable[tile] = world->terrain[tile] < ML_TILE_WATER;
  pieces = ml_grid_find_pieces (world->grid, walkable, sizes);
  return pieces[ml_world_get_land (world, from)->start]
         == pieces[ml_world_get_land (world, to)->start];
}

static void
test_spellings (void)
{
  g_auto (Run) run = make (
      "; note\r\n[DEFAULT]\r\ntiles_scaling: none\r\n[MAP_SETUP]\r\n  Base_X : 3  # wide\r\n  base_terrain = \"forrest\"\r\n"
      "[LAND]\rplacement=team_cicle\rplayer_lands=Yes\rplacement_radius=0,25\rtiles=9\rlabels=a,\r  b\r"
      "[CONNECTION]\ntype=cross\nsubtitute_FORREST=DIRT\nsubstitute_WATER=ICE\ncost_FOREST=7\ncost_GOLD=3\ncost_OBJECT=9",
      2, 2, 1);
  const MlLandRule *land = &g_array_index (run.script->lands, MlLandRule, 0);
  const MlConnectionRule *connection =
      &g_array_index (run.script->connections, MlConnectionRule, 0);

  g_assert_cmpuint (run.notices->len, ==, 0);
  g_assert_cmpint (run.script->setup.width.base, ==, 3);
  g_assert_cmpint (run.script->setup.terrain, ==, ML_TILE_FOREST);
  g_assert_cmpint (land->placement, ==, ML_PLACEMENT_TEAM_CIRCLE);
  g_assert_cmpfloat (land->ring.radius, ==, 0.25);
  g_assert_cmpint (land->tiles.scaling, ==, ML_SCALING_NONE);
  g_assert_cmpstrv (land->labels.names, ((const char *[]){ "a", "b", NULL }));
  g_assert_cmpint (connection->substitutes[ML_TILE_FOREST], ==, ML_TILE_DIRT);
  g_assert_cmpint (connection->substitutes[ML_TILE_WATER], ==, ML_TILE_ICE);
  g_assert_cmpint (connection->tile_costs[ML_TILE_FOREST], ==, 7);
  g_assert_cmpint (connection->tile_costs[ML_TILE_DEEP_WATER], ==, 20);
  g_assert_cmpint (connection->object_costs[ML_OBJECT_GOLD], ==, 3);
  g_assert_cmpint (connection->object_costs[ML_OBJECT_TREE1], ==, 9);
  g_assert_cmpint (connection->object_costs[ML_OBJECT_VILLAGER], ==, 100000);
}

typedef struct
{
  const char *text;
  guint line;
  const char *words;
} Complaint;

static void
test_errors (void)
{
  static const Complaint errors[] = {
    { "", 1, "no [MAP_SETUP]" },
    { "<PLAYER_SETUP>\n", 1, "not an openage map script" },
    { SETUP "[LAND\n", 4, "square brackets" },
    { SETUP "base_x 3\n", 4, "not a setting" },
    { SETUP "BASE_X=3\n", 4, "line 2" },
    { SETUP "[LAND]\n[LAND]\n", 5, "line 4" },
    { SETUP "base_terrain=LAVA\n", 4, "GRASS, DIRT" },
    { SETUP "[LAND]\ntiles=many\n", 5, "whole number" },
    { SETUP "[LAND]\ntiles=1,000\n", 5, "whole number" },
    { SETUP "[LAND]\ntiles=-1\n", 5, "whole number" },
    { SETUP "[LAND]\nborder_ne=nan\n", 5, "from 0 to 1" },
    { SETUP "[LAND]\nborder_ne=0.6\nborder_sw=0.6\n", 4, "no room" },
    { SETUP "[LAND]\npolygon_points=0,0,1,1\n", 5, "three or more" },
    { SETUP "[OBJECT]\n\nislands=moon\n", 6, "moon" },
    { SETUP "[LAND]\nplayer_lands=1\n[CONNECTION]\nislands=_player_1,_player_5\n", 7, "5 players" },
    { "\n[MAP_SETUP]\nbase_x=99999999999\n", 2, "limit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      g_auto (Run) run = attempt (errors[i].text, 4, 2, 1);

      g_test_message ("%s", errors[i].words);
      g_assert_nonnull (run.error);
      g_assert_cmpuint (ml_error_get_line (run.error), ==, errors[i].line);
      g_assert_nonnull (strstr (run.error->message, errors[i].words));
    }
}

static void
test_warnings (void)
{
  static const Complaint warnings[] = {
    { SETUP "base_x=2\n", 4, "repeats line 2" },
    { SETUP "base_terain=DIRT\n", 4, "“base_terrain”?" },
    { SETUP "[ISLAND]\n", 4, "ignored" },
    { SETUP "x_scaling=cubic\n", 4, "nothing is scaled" },
    { SETUP "[OBJECT]\nchance=30\nfill=true\ntype=GOLD\n", 5, "counts as 1" },
    { SETUP "[OBJECT]\nplacement=circle\ntype=GOLD\n", 4, "places nothing" },
    { SETUP "[LAND]\npolygon=true\n", 4, "polygon_points" },
    { SETUP "[CONNECTION]\n", 4, "two lands" },
    { SETUP "[LAND_A]\n[LAND_B]\nspace_to_other_islands=99\n", 5, "no room" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (warnings); i++)
    {
      g_auto (Run) run = make (warnings[i].text, 4, 2, 1);
      const MlNotice *notice;

      g_test_message ("%s", warnings[i].words);
      g_assert_cmpuint (run.notices->len, ==, 1);
      notice = g_ptr_array_index (run.notices, 0);
      g_assert_cmpuint (notice->line, ==, warnings[i].line);
      g_assert_nonnull (strstr (notice->message, warnings[i].words));
    }
}

static void
test_scaling (void)
{
  g_auto (Run) usual = make ("[MAP_SETUP]\nbase_y=3\ny_scaling=linear\n", 2, 2, 1);
  g_auto (Run) fixed = make ("[MAP_SETUP]\nx_scaling=None\n[LAND]\ntiles=50\n", 2, 2, 1);

  g_assert_cmpint (usual.world->grid.width, ==, 224);
  g_assert_cmpint (usual.world->grid.height, ==, 112);
  g_assert_cmpint (fixed.world->grid.width, ==, 112);
  g_assert_cmpuint (ml_world_get_land (fixed.world, 1)->tiles->len, ==, 101);
  g_assert_cmpint (ml_scaled_get ((MlScaled){ 6, ML_SCALING_SQRT }, 2), ==, 8);
}

static void
test_lands_keep_their_limits (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (Run) run = make (
          SEA
          "[LAND_P]\nplayer_lands=true\nspace_to_other_islands=3\nborder_sw=0.25\nborder_se=0.125\n"
          "[LAND_T]\nspace_to_other_islands=3\npolygon=true\npolygon_points=0,0, 0.5,0, 0,1\n",
          3, 1, seed);
      const MlWorld *world = run.world;

      g_assert_cmpuint (run.notices->len, ==, 0);
      for (int tile = 0; tile < ml_grid_count (world->grid); tile++)
        {
          int x = tile % 64, y = tile / 64, owner = world->owners[tile];

          if (owner == ML_BASE_LAND)
            continue;
          g_assert_true (owner <= 3 ? x >= 16 && y < 56 : 2 * x + y < 64);
          for (int offset = 0; offset < 49; offset++)
            {
              int other =
                  world
                      ->owners[ml_grid_clamp (world->grid, x + offset % 7 - 3, y + offset / 7 - 3)];

              g_assert_true (other == owner || other == ML_BASE_LAND);
            }
        }
    }
}

static void
test_team_circle (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (Run) run = make (
          SEA
          "[LAND]\nplayer_lands=true\ntiles=3\nplacement=team_circle\nplacement_radius=0.75\nplacement_radius_variance=0\nplacement_angle_variance=0\n",
          6, 3, seed);

      for (guint player = 1; player <= 6; player++)
        g_assert_cmpfloat_with_epsilon (
            ml_point_distance (get_offset (run.world, player), (MlPoint){ 0, 0 }), 24, 1);
      /* Neighbours among six are one radius apart. */
      for (guint player = 1; player <= 6; player += 2)
        g_assert_cmpfloat_with_epsilon (
            ml_point_distance (get_offset (run.world, player), get_offset (run.world, player + 1)),
            24, 2);
    }
}

static void
test_deep_pockets (void)
{
  static const int pockets[] = { [2] = 0, [4] = 0, [6] = 2, [8] = 2, [9] = 3, [12] = 4 };

  for (int players = 2; players <= 12; players++)
    if (players <= 4 ? players % 2 == 0 : pockets[players] > 0)
      {
        g_auto (Run) run = make (
            SEA
            "[LAND]\nplayer_lands=true\ntiles=1\nplacement=deep_pocket\nplacement_radius=0.4\nplacement_radius_variance=0\nplacement_outer_radius=0.8\nplacement_outer_radius_variance=0\n",
            players, 2, players);
        int n_outer = 0;

        for (int player = 1; player <= players; player++)
          n_outer += ml_point_distance (get_offset (run.world, player), (MlPoint){ 0, 0 }) > 20;
        g_assert_cmpint (n_outer, ==, pockets[players]);
      }
}

static void
test_bases_and_deep_water (void)
{
  g_auto (Run) run = make (
      SEA
      "deep_water_distance=4\n[LAND]\ntiles=0\nbasesize=5\nterrain=ICE\nborder_sw=0.5\nborder_ne=0.5\nborder_nw=0.5\nborder_se=0.5\n",
      2, 2, 1);
  g_auto (Run) shallow = make (SEA "deep_water=off\n[LAND]\ntiles=1\n", 2, 2, 1);

  g_assert_cmpint (count (run.world, run.world->terrain, ML_TILE_ICE), ==, 100);
  g_assert_cmpint (run.world->terrain[32 * 64 + 40], ==, ML_TILE_WATER);
  g_assert_cmpint (run.world->terrain[32 * 64 + 41], ==, ML_TILE_DEEP_WATER);
  g_assert_cmpint (count (shallow.world, shallow.world->terrain, ML_TILE_DEEP_WATER), ==, 0);
}

static void
test_objects (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (Run) run = make (
          SETUP
          "[LAND]\nplayer_lands=true\nplacement=circle\ntiles=100\n"
          "[OBJECT_A]\ntype=GOLD\nislands=baseland\nnumber=3\ngroups=2\n"
          "[OBJECT_B]\ntype=TOWNCENTER\nobj_for_every_player=true\nnumber_scaling=None\ngroups_scaling=None\n"
          "[OBJECT_C]\ntype=TREE2\nfill=true\nchance=0.5\nislands=baseland\n",
          4, 2, seed);

      g_assert_cmpint (count (run.world, run.world->objects, ML_OBJECT_GOLD), ==, 24);
      g_assert_cmpint (count (run.world, run.world->objects, ML_OBJECT_TOWNCENTER), ==, 64);
      g_assert_cmpfloat_with_epsilon (count (run.world, run.world->objects, ML_OBJECT_TREE2),
                                      (4096 - 804 - 24) / 2.0, 130);
    }
}

static void
test_greed_ends (void)
{
  g_auto (Run) run =
      make (SETUP "[OBJECT]\ntype=SHEEP\nislands=baseland\nnumber=1e30\ngroups=1e30\n", 2, 2, 1);

  g_assert_cmpint (count (run.world, run.world->objects, ML_OBJECT_SHEEP), ==, 4096);
}

#define RING                                                                                       \
  SEA "[LAND]\nplayer_lands=true\nplacement=team_circle\ntiles=8\nplacement_radius=0.8\nplacement_radius_variance=0\n"

static void
test_connection_types (void)
{
  g_auto (Run) team = make (RING "[CONNECTION]\ntype=team\ncost_DEEP_WATER=1\n", 4, 2, 1);
  g_auto (Run) single =
      make (RING "[CONNECTION]\nislands=_player_3,PLAYER_4\ncost_DEEP_WATER=1\n", 4, 2, 1);
  g_auto (Run) many = make (
      RING "[CONNECTION]\ntype=many_to_one\nislands=_player_1,_player_2,_player_3\n", 4, 2, 1);
  g_auto (Run) cross = make (RING "[CONNECTION]\ntype=cross\n", 4, 2, 1);

  g_assert_true (can_walk (team.world, 1, 2) && can_walk (team.world, 3, 4));
  g_assert_false (can_walk (team.world, 2, 3));
  g_assert_true (can_walk (single.world, 3, 4));
  g_assert_false (can_walk (single.world, 1, 2));
  g_assert_true (can_walk (many.world, 1, 3) && can_walk (many.world, 2, 3));
  for (guint player = 2; player <= 4; player++)
    g_assert_true (can_walk (cross.world, 1, player));
}

static void
test_paving (void)
{
  g_auto (Run) bare = make (TWO_SHORES "[CONNECTION]\nislands=a,b\n", 2, 2, 1);
  g_auto (Run) paved = make (
      TWO_SHORES
      "[OBJECT]\ntype=TREE1\nfill=true\nchance=1\nislands=a\n[CONNECTION]\nislands=a,b\npave_start_island=true\nwidth=3\n",
      2, 2, 1);

  g_assert_cmpint (count (bare.world, bare.world->terrain, ML_TILE_ROAD), ==, 0);
  g_assert_cmpint (count (paved.world, paved.world->terrain, ML_TILE_ROAD), >=, 9);
  g_assert_cmpint (count (paved.world, paved.world->terrain, ML_TILE_SHALLOW), >=, 117);
  for (int tile = 0; tile < 4096; tile++)
    if (paved.world->terrain[tile] == ML_TILE_ROAD)
      g_assert_cmpint (paved.world->objects[tile], ==, ML_OBJECT_NONE);
}

static int
get_tile_cost (const MlWorld *world, const MlConnectionRule *rule, int tile)
{
  return world->objects[tile] ? rule->object_costs[world->objects[tile]]
                              : rule->tile_costs[world->terrain[tile]];
}

/* Bellman and Ford's method, as a second opinion. */
static int
find_least_cost (const MlWorld *world, const MlConnectionRule *rule, int from, int to)
{
  int costs[4096], sides[4];

  for (int tile = 0; tile < 4096; tile++)
    costs[tile] = tile == from ? 0 : G_MAXINT / 2;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int tile = 0; tile < 4096; tile++)
        for (int i = ml_grid_get_neighbours (world->grid, tile, sides); i-- > 0;)
          if (costs[sides[i]] + get_tile_cost (world, rule, tile) < costs[tile])
            {
              costs[tile] = costs[sides[i]] + get_tile_cost (world, rule, tile);
              changed = TRUE;
            }
    }
  return costs[to];
}

static void
test_paths_are_cheapest (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (Run) run = make (
          TWO_SHORES
          "[OBJECT]\ntype=TREE1\nfill=true\nislands=baseland\n[CONNECTION]\ncost_WATER=4\ncost_TREE1=11\n",
          2, 2, seed);
      const MlConnectionRule *rule = &g_array_index (run.script->connections, MlConnectionRule, 0);
      int from = ml_world_get_land (run.world, 1)->start,
          to = ml_world_get_land (run.world, 2)->start, cost = 0;
      g_autoptr (MlTileSearch) search = ml_tile_search_new (run.world);
      g_autoptr (GArray) path = ml_tile_search_run (search, rule, from, to, &(gint64){ 0 });

      ML_FOR_EACH (int, tile, path)
        cost += *tile != from ? get_tile_cost (run.world, rule, *tile) : 0;
      g_assert_cmpint (cost, ==, find_least_cost (run.world, rule, from, to));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/terrain/script/spellings", test_spellings);
  g_test_add_func ("/terrain/script/errors", test_errors);
  g_test_add_func ("/terrain/script/warnings", test_warnings);
  g_test_add_func ("/terrain/world/scaling", test_scaling);
  g_test_add_func ("/terrain/world/lands-keep-their-limits", test_lands_keep_their_limits);
  g_test_add_func ("/terrain/world/team-circle", test_team_circle);
  g_test_add_func ("/terrain/world/deep-pockets", test_deep_pockets);
  g_test_add_func ("/terrain/world/bases-and-deep-water", test_bases_and_deep_water);
  g_test_add_func ("/terrain/world/objects", test_objects);
  g_test_add_func ("/terrain/world/greed-ends", test_greed_ends);
  g_test_add_func ("/terrain/world/connection-types", test_connection_types);
  g_test_add_func ("/terrain/world/paving", test_paving);
  g_test_add_func ("/terrain/world/paths-are-cheapest", test_paths_are_cheapest);
  return g_test_run ();
}
