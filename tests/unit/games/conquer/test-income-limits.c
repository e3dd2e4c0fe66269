#include "config.h"

#include "games/conquer/play/ml-income-limits.h"
#include "games/conquer/play/ml-reinforcements.h"
#include "ml-test.h"

#define N_TERRITORIES 60
#define N_ROUNDS 200

static MlMap *
make_map (const char *rules)
{
  g_autoptr (GString) text = g_string_new ("<map>");

  g_string_append (text, rules);
  for (int i = 0; i < N_TERRITORIES; i++)
    g_string_append_printf (text, "<territory><name>T%d</name></territory>", i);
  return ml_test_read_xml (g_string_append (text, "</map>")->str);
}

/* Up to three segments, at times with gaps between them. */
static MlMap *
make_random_map (GRand *dice)
{
  g_autoptr (GString) text = g_string_new ("<reinforcements>");
  int upper = 0;

  for (int i = g_rand_int_range (dice, 0, 4); i > 0; i--)
    {
      int lower = upper + (g_rand_boolean (dice) ? 1 : g_rand_int_range (dice, 1, 6));

      upper = lower + g_rand_int_range (dice, 4, 14);
      g_string_append_printf (text,
                              "<reinforcement><lower>%d</lower><upper>%d</upper>"
                              "<divisor>%d</divisor></reinforcement>",
                              lower, upper, g_rand_int_range (dice, 1, 6));
    }
  return make_map (g_string_append (text, "</reinforcements>")->str);
}

static MlMap *
reread (MlMap *map)
{
  g_autofree char *text = ml_test_write_xml (map);

  return ml_test_read_xml (text);
}

static void
set_cap (MlMap *map, int troops)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  g_assert_true (ml_edit_set_income_cap (edit, troops));
  ml_edit_commit (edit);
}

static void
remove_limit (MlMap *map)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  ml_edit_remove_income_limit (edit);
  ml_edit_commit (edit);
}

static void
test_cap_changes_nothing_below_it (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (MlMap) map = make_random_map (dice);
      g_autoptr (MlMap) before = ml_map_snapshot (map);
      g_autoptr (MlMap) saved = NULL;
      int cap = g_rand_int_range (dice, 3, 30);

      g_assert_cmpint (ml_income_get_cap (map), ==, 0);
      set_cap (map, cap);
      saved = reread (map);
      g_assert_cmpint (ml_income_get_cap (saved), ==, cap);
      g_assert_cmpint (ml_income_get_flat (saved), ==, 0);
      for (guint held = 0; held <= 2 * N_TERRITORIES; held++)
        g_assert_cmpint (ml_reinforcements_get_base (saved, held), ==,
                         MIN (cap, ml_reinforcements_get_base (before, held)));
    }
}

static void
test_flat_income (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);

  for (int troops = 1; troops < 20; troops++)
    {
      g_autoptr (MlMap) map = make_random_map (dice);
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
      g_autoptr (MlMap) saved = NULL;

      ml_edit_set_flat_income (edit, troops);
      ml_edit_commit (edit);
      saved = reread (map);
      g_assert_cmpint (ml_income_get_flat (saved), ==, troops);
      g_assert_cmpint (ml_income_get_cap (saved), ==, 0);
      for (guint held = 0; held <= N_TERRITORIES; held++)
        g_assert_cmpint (ml_reinforcements_get_base (saved, held), ==, troops);
    }
}

static void
test_cap_is_raised_and_removed (void)
{
  g_autoptr (MlMap) map = make_map ("");
  g_autofree char *before = ml_test_write_xml (map);
  g_autofree char *after = NULL;

  set_cap (map, 5);
  set_cap (map, 12);
  g_assert_cmpint (ml_reinforcements_get_base (map, 35), ==, 11);
  g_assert_cmpint (ml_reinforcements_get_base (map, 60), ==, 12);
  remove_limit (map);
  after = ml_test_write_xml (map);
  g_assert_cmpstr (after, ==, before);
}

static void
test_another_author_s_cap (void)
{
  g_autoptr (MlMap) map = make_map (
      "<reinforcements>"
      "<reinforcement><lower>1</lower><upper>16</upper><divisor>2</divisor></reinforcement>"
      "<reinforcement><lower>17</lower><upper>60</upper><divisor>100</divisor></reinforcement>"
      "</reinforcements>");

  g_assert_cmpint (ml_income_get_cap (map), ==, 8);
  remove_limit (map);
  g_assert_cmpint (ml_reinforcements_get_base (map, 60), ==, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/income-limits/cap-changes-nothing-below-it",
                   test_cap_changes_nothing_below_it);
  g_test_add_func ("/income-limits/flat", test_flat_income);
  g_test_add_func ("/income-limits/raised-and-removed", test_cap_is_raised_and_removed);
  g_test_add_func ("/income-limits/another-author", test_another_author_s_cap);
  return g_test_run ();
}
