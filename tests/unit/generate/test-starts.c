#include "config.h"

#include <string.h>

#include "base/ml-random.h"
#include "games/conquer/model/ml-start-marks.h"
#include "generate/starts/ml-starts.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"

#define WIDTH 7
#define SIZE 35

/* A grid with some diagonals. Each column is a continent, and the rows are sea, plains and hills.
 */
typedef struct
{
  MlMap *map;
  MlId ids[SIZE];
  guint steps[SIZE][SIZE]; /* worked out here, by other means than the generator's */
  MlStartOptions *options;
} World;

static const char *
get_tag (guint territory)
{
  return territory < WIDTH ? "sea" : territory < 4 * WIDTH ? "plains" : "hills";
}

static void
join (World *world, MlEdit *edit, guint a, guint b)
{
  ml_edit_set_link_both_ways (edit, world->ids[a], world->ids[b], ML_LINK_BORDER, TRUE);
  world->steps[a][b] = world->steps[b][a] = 1;
}

static void
add_territories (World *world, MlEdit *edit, MlRandom *random)
{
  for (guint i = 0; i < SIZE; i++)
    {
      g_autofree char *name = g_strdup_printf ("T%u", i);

      world->ids[i] = ((MlItem *) ml_edit_add (edit, &ml_territory_class, name))->id;
      ml_edit_set_terrain_tag (edit, world->ids[i], get_tag (i));
      if (i < WIDTH)
        ((MlContinent *) ml_edit_add (edit, &ml_continent_class, name))->bonus =
            ML_NUMBER (1 + ml_random_below (random, 7));
      ml_edit_set_member (edit,
                          ((const MlItem *) ml_map_nth (world->map, ML_KIND_GROUP, i % WIDTH))->id,
                          world->ids[i], TRUE);
      if (i % WIDTH > 0)
        join (world, edit, i, i - 1);
      if (i >= WIDTH)
        join (world, edit, i, i - WIDTH);
      if (i % WIDTH > 0 && i > WIDTH && ml_random_below (random, 4) == 0)
        join (world, edit, i, i - WIDTH - 1);
    }
}

static World
make_world (guint seed, guint n_sides)
{
  World world = { ml_conquer_map_new (), .options = ml_start_options_new (n_sides, seed) };
  g_autoptr (MlEdit) edit = ml_edit_begin (world.map, "");
  MlRandom random = ml_random_seed (seed, 0);

  for (guint a = 0; a < SIZE; a++)
    for (guint b = 0; b < SIZE; b++)
      world.steps[a][b] = a == b ? 0 : SIZE;
  add_territories (&world, edit, &random);
  for (guint via = 0; via < SIZE; via++)
    for (guint a = 0; a < SIZE; a++)
      for (guint b = 0; b < SIZE; b++)
        world.steps[a][b] = MIN (world.steps[a][b], world.steps[a][via] + world.steps[via][b]);
  ml_edit_commit (edit);
  return world;
}

static void
world_clear (World *world)
{
  g_object_unref (world->map);
  ml_start_options_free (world->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (World, world_clear)

static MlStartPlan *
make_plan (World *world, const char *rules, guint n_unmet)
{
  g_autoptr (MlStartModule) module = ml_start_module_read (rules, NULL, NULL, NULL, NULL);
  MlStartPlan *plan = ml_start_plan_new (world->map, module, world->options, NULL, NULL, NULL);

  g_assert_cmpuint (plan->positions->len, ==, world->options->n_sides);
  g_assert_cmpuint (plan->unmet->len, ==, n_unmet);
  return plan;
}

static GArray *
get_position (MlStartPlan *plan, guint side)
{
  return plan->positions->pdata[side];
}

static guint
index_of (World *world, const MlStartEntry *entry)
{
  return ml_map_index_of (world->map, entry->territory);
}

static guint
measure_gap (World *world, MlStartPlan *plan, guint side)
{
  guint gap = SIZE;

  for (guint rival = 0; rival < plan->positions->len; rival++)
    if (rival != side)
      ML_FOR_EACH (const MlStartEntry, own, get_position (plan, side))
        ML_FOR_EACH (const MlStartEntry, other, get_position (plan, rival))
          gap = MIN (gap, world->steps[index_of (world, own)][index_of (world, other)]);
  g_assert_cmpuint (g_array_index (plan->figures, MlStartFigures, side).steps_to_rival, ==, gap);
  return gap;
}

static int
measure_bonus (World *world, guint territory)
{
  int tenths = 0;

  for (guint other = 0; other < SIZE; other++)
    if (world->steps[territory][other] <= 2)
      tenths +=
          2
          * ml_number_to_int (
              &((const MlContinent *) ml_map_nth (world->map, ML_KIND_GROUP, other % WIDTH))->bonus,
              0);
  return tenths;
}

/* The three criteria of fairness as one number, of which less is better. */
static int
rank_trio (World *world, const int *bonuses, guint a, guint b, guint c)
{
  guint ab = world->steps[a][b], ac = world->steps[a][c], bc = world->steps[b][c];
  int nearest = MIN (ab, MIN (ac, bc));
  int farthest = MAX (MIN (ab, ac), MAX (MIN (ab, bc), MIN (ac, bc)));
  int bonus_spread = MAX (bonuses[a], MAX (bonuses[b], bonuses[c]))
                     - MIN (bonuses[a], MIN (bonuses[b], bonuses[c]));

  return nearest < 3 ? G_MAXINT : ((farthest - nearest) * 1000 + bonus_spread) * 100 - nearest;
}

static void
test_finds_the_fairest (void)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      g_auto (World) world = make_world (seed, 3);
      g_autoptr (MlStartPlan) plan = make_plan (&world, "(set country-separation-min 3)", 0);
      int bonuses[SIZE];
      int best = G_MAXINT;
      guint found[3];

      for (guint i = 0; i < SIZE; i++)
        bonuses[i] = measure_bonus (&world, i);
      for (guint i = 0; i < SIZE * SIZE * SIZE; i++)
        best = MIN (best, rank_trio (&world, bonuses, i % SIZE, i / SIZE % SIZE, i / SIZE / SIZE));
      for (guint side = 0; side < 3; side++)
        {
          found[side] =
              index_of (&world, &g_array_index (get_position (plan, side), MlStartEntry, 0));
          g_assert_cmpint (g_array_index (plan->figures, MlStartFigures, side).bonus_tenths, ==,
                           bonuses[found[side]]);
        }
      g_assert_cmpint (rank_trio (&world, bonuses, found[0], found[1], found[2]), ==, best);
    }
}

static void
test_spreads_by_default (void)
{
  g_auto (World) world = make_world (1, 4);
  g_autoptr (MlStartPlan) plan = make_plan (&world, "", 0);

  for (guint side = 0; side < 4; side++)
    {
      g_assert_cmpuint (get_position (plan, side)->len, ==, 1);
      g_assert_cmpuint (measure_gap (&world, plan, side), >=, 3);
      g_assert_cmpuint (measure_gap (&world, plan, side), ==, measure_gap (&world, plan, 0));
    }
}

static void
check_coastal_side (World *world, MlStartPlan *plan, guint side)
{
  const MlStartEntry *city = &g_array_index (get_position (plan, side), MlStartEntry, 0);

  g_assert_cmpuint (get_position (plan, side)->len, ==, 2);
  g_assert_cmpuint (measure_gap (world, plan, side), >=, 2);
  g_assert_cmpuint (measure_gap (world, plan, side), <=, 3);
  g_assert_cmpstr (get_tag (index_of (world, city)), ==, "plains");
  g_assert_cmpint (city->troops, ==, 7);
  ML_FOR_EACH (const MlStartEntry, entry, get_position (plan, side))
    {
      g_assert_cmpuint (world->steps[index_of (world, city)][index_of (world, entry)], <=, 2);
      g_assert_cmpstr (get_tag (index_of (world, entry)), ==, "plains");
    }
}

static void
test_honours_constraints (void)
{
  for (guint seed = 1; seed <= 4; seed++)
    {
      g_auto (World) world = make_world (seed, 2 + seed % 2);
      g_autoptr (MlStartPlan) plan = make_plan (
          &world,
          "(set country-separation-min 2) (set country-separation-max 3) (set country-radius-min 1)"
          "(add (town city) start-with 1) (add town start-with 1) (add town independent-near-start 1) (add (sea hills) country-terrain-min (1 0)) (add hills country-terrain-max 0)"
          "(table favored-terrain 0 (u* plains 40)) (table unit-initial-supply (u* food 9999)) (table unit-storage-x (u* food 7))",
          0);

      g_assert_cmpuint (plan->neutrals->len, ==, world.options->n_sides);
      for (guint side = 0; side < world.options->n_sides; side++)
        check_coastal_side (&world, plan, side);
    }
}

static void
test_names_what_is_unmet (void)
{
  g_auto (World) world = make_world (1, 4);
  g_autoptr (MlStartPlan) plan = make_plan (
      &world, "(set country-separation-min 7) (add (lava sea) country-terrain-min (1 9))", 3);

  g_assert_nonnull (strstr (plan->unmet->pdata[0], "“lava”"));
  g_assert_nonnull (strstr (plan->unmet->pdata[1], "minimum separation of 7"));
  g_assert_nonnull (strstr (plan->unmet->pdata[2], "minimum of 9 “sea”"));
}

static guint
count_distinct (World *world, MlStartPlan *plan)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint side = 0; side <= plan->positions->len; side++)
    {
      GArray *entries = side < plan->positions->len ? get_position (plan, side) : plan->neutrals;

      ML_FOR_EACH (const MlStartEntry, entry, entries)
        g_assert_true (g_hash_table_add (seen, GUINT_TO_POINTER (entry->territory)));
      if (entries != plan->neutrals)
        g_assert_cmpuint (entries->len, ==, get_position (plan, 0)->len);
    }
  return g_hash_table_size (seen);
}

static void
test_counts_shrink (void)
{
  g_auto (World) world = make_world (1, 4);
  g_autoptr (MlStartPlan) plan = make_plan (
      &world, "(add a start-with 6) (add a independent-near-start 900) (set country-radius-min 6)",
      0);

  g_assert_cmpuint (get_position (plan, 0)->len, ==, 6);
  g_assert_cmpuint (count_distinct (&world, plan), ==, 32);
}

static void
test_growth (void)
{
  g_auto (World) world = make_world (2, 2);
  g_autoptr (MlStartPlan) grown = make_plan (
      &world,
      "(set country-radius-max 9) (add sea country-people-chance 0) (add plains country-takeover-chance 10)",
      0);
  g_autoptr (MlStartPlan) barren =
      make_plan (&world, "(set country-radius-max 9) (add t* country-growth-chance 0)", 0);

  g_assert_cmpuint (count_distinct (&world, grown), >=, 16);
  g_assert_cmpuint (count_distinct (&world, barren), <=, 14);
  for (guint side = 0; side < 2; side++)
    for (guint i = 1; i < get_position (grown, side)->len; i++)
      g_assert_cmpstr (
          get_tag (index_of (&world, &g_array_index (get_position (grown, side), MlStartEntry, i))),
          !=, "sea");
}

static guint
count_in_column (World *world, GArray *entries, guint column)
{
  guint count = 0;

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    count += index_of (world, entry) % WIDTH == column;
  return count;
}

static void
test_growth_gives_no_head_start (void)
{
  for (guint seed = 1; seed <= 2; seed++)
    {
      g_auto (World) world = make_world (seed, 3);
      g_autoptr (MlStartPlan) plan = make_plan (&world, "(set country-radius-max 9)", 0);
      int paid[3] = { 0 };

      for (guint side = 0; side < 3; side++)
        for (guint column = 0; column < WIDTH; column++)
          if (count_in_column (&world, get_position (plan, side), column) == SIZE / WIDTH)
            paid[side] += ml_number_to_int (
                &((const MlContinent *) ml_map_nth (world.map, ML_KIND_GROUP, column))->bonus, 0);
      g_assert_cmpint (paid[0], ==, paid[1]);
      g_assert_cmpint (paid[0], ==, paid[2]);
    }
}

static void
test_tells_of_a_pinned_bonus (void)
{
  g_auto (World) world = make_world (1, 2);
  g_autoptr (MlStartModule) module =
      ml_start_module_read ("(add a start-with 5)", NULL, NULL, NULL, NULL);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (MlStartPlan) plan = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (world.map, "");

  ((MlContinent *) ml_edit_modify (edit,
                                   ((const MlItem *) ml_map_nth (world.map, ML_KIND_GROUP, 0))->id))
      ->bonus = ML_NUMBER (20);
  for (guint i = 0; i < SIZE; i += WIDTH)
    ml_edit_set_start_pin (edit, world.ids[i], 2);
  ml_edit_commit (edit);

  plan = ml_start_plan_new (world.map, module, world.options, NULL, notices, NULL);
  g_assert_nonnull (plan);
  g_assert_cmpuint (notices->len, ==, 1);
  g_assert_true (g_str_has_prefix (((MlNotice *) notices->pdata[0])->message,
                                   "Position 2 starts with a bonus of 20"));
}

static void
mark_world (World *world)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (world->map, "");

  ml_edit_set_start_pin (edit, world->ids[17], 2);
  for (guint i = 0; i < WIDTH; i++)
    ((MlTerritory *) ml_edit_modify (edit, world->ids[i]))->neutral = ML_NUMBER (9);
  ml_edit_commit (edit);
}

static guint
count_neutrals (MlMap *map)
{
  guint count = 0;

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    count += territory->neutral.is_valid;
  return count;
}

static void
test_applying (void)
{
  g_auto (World) world = make_world (3, 3);
  g_autoptr (MlStartPlan) first = NULL;
  g_autoptr (MlStartPlan) second = NULL;
  g_autoptr (GArray) measured = NULL;

  mark_world (&world);
  world.options->rest_neutral = TRUE;
  first = make_plan (&world, "", 0);
  ml_map_apply_start_plan (world.map, first);
  g_assert_cmpuint (g_array_index (get_position (first, 1), MlStartEntry, 0).territory, ==,
                    world.ids[17]);
  g_assert_cmpuint (count_neutrals (world.map), ==, SIZE);

  /* A second run takes back the first one's neutrals, and leaves the user's. */
  world.options->rest_neutral = FALSE;
  second = make_plan (&world, "(add a independent-near-start 1)", 0);
  ml_map_apply_start_plan (world.map, second);
  g_assert_cmpuint (count_neutrals (world.map), ==, WIDTH + 3);
  measured = ml_map_measure_starts (world.map);
  g_assert_cmpmem (measured->data, measured->len * sizeof (MlStartFigures), second->figures->data,
                   3 * sizeof (MlStartFigures));

  ml_history_undo (ml_history_for_map (world.map));
  g_assert_cmpuint (count_neutrals (world.map), ==, SIZE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/starts/finds-the-fairest", test_finds_the_fairest);
  g_test_add_func ("/starts/spreads-by-default", test_spreads_by_default);
  g_test_add_func ("/starts/honours-constraints", test_honours_constraints);
  g_test_add_func ("/starts/names-what-is-unmet", test_names_what_is_unmet);
  g_test_add_func ("/starts/counts-shrink", test_counts_shrink);
  g_test_add_func ("/starts/growth", test_growth);
  g_test_add_func ("/starts/growth-gives-no-head-start", test_growth_gives_no_head_start);
  g_test_add_func ("/starts/tells-of-a-pinned-bonus", test_tells_of_a_pinned_bonus);
  g_test_add_func ("/starts/applying", test_applying);
  return g_test_run ();
}
