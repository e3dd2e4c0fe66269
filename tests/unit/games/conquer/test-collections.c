#include "config.h"

#include "base/ml-random.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/play/ml-income.h"
#include "ml-test.h"

static MlId
continent (MlMap *map, const char *name)
{
  return ml_test_find (map, ML_KIND_GROUP, name);
}

static void
assert_sentence (MlMap *map, const char *name, const char *expected)
{
  g_autofree char *sentence =
      ml_continent_dup_sentence (map, ml_map_get (map, continent (map, name)));

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_sentences (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");

  assert_sentence (map, "Orchards", "Hold Olive and any 1 of 3 others for +1, up to +6.");
  assert_sentence (map, "Both Shores",
                   "Hold North and South for +8. It replaces the pay of North and South.");
  assert_sentence (
      map, "Mills",
      "Hold Dogwood and Elm for +3. Juniper multiplies it by 1.5. Holding Nettle blocks it.");
  assert_sentence (map, "Swamp", "Hold Larch or Nettle for -2.");
  assert_sentence (map, "Any Corner", "Hold any 1 of 4. It pays nothing itself.");
}

static void
assert_totals (MlMap *map, MlId id, const char *expected)
{
  g_autoptr (GString) totals = g_string_new (NULL);

  for (int held = 1; held <= 4; held++)
    g_string_append_printf (totals, "%.0f ", ml_continent_get_pay (ml_map_get (map, id), held));
  g_string_append_printf (totals, "from %d",
                          ml_number_to_int (&ml_map_get_continent (map, id)->required, 0));
  g_assert_cmpstr (totals->str, ==, expected);
}

static void
assert_even_tiers (MlMap *map, MlId id, const char *expected)
{
  int bonus, step, cap;
  g_autofree char *found = NULL;

  if (ml_continent_read_even_tiers (ml_map_get (map, id), &bonus, &step, &cap))
    found = g_strdup_printf ("%d per %d, cap %d", bonus, step, cap);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_tiers (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Tiers");
  MlId id = continent (map, "Orchards");

  ml_edit_set_tier_total (edit, id, 1, 4);
  assert_totals (map, id, "0 1 4 6 from 2");
  ml_edit_set_tier_increment (edit, id, 0, 2);
  assert_totals (map, id, "0 2 5 7 from 2");
  ml_edit_remove_tier (edit, id, 0);
  assert_totals (map, id, "0 0 3 5 from 3");
  assert_even_tiers (map, id, NULL);
  g_assert_true (ml_edit_set_even_tiers (edit, id, 2, 1));
  assert_totals (map, id, "2 4 6 8 from 1");
  assert_even_tiers (map, id, "2 per 1, cap 0");
  ml_edit_cap_tiers (edit, id, 5);
  assert_totals (map, id, "2 4 5 5 from 1");
  assert_even_tiers (map, id, "2 per 1, cap 5");
  g_assert_false (ml_edit_set_even_tiers (edit, id, 1, 5));
  ml_edit_commit (edit);
}

static MlMap *
make_chain (MlRandom *random)
{
  g_autoptr (GString) xml = g_string_new ("<map>");

  for (guint link = 0; link < 3; link++)
    {
      g_string_append_printf (xml, "<continent><name>C%u</name><bonus>%d</bonus><components>", link,
                              (int) ml_random_below (random, 9) - 2);
      for (guint i = 0; i < 6; i++)
        g_string_append_printf (xml, "<territory>T%u</territory>", i);
      g_string_append_printf (xml, "</components><required>%u</required><overrides>",
                              1 + ml_random_below (random, 6));
      for (guint lower = 0; lower < link; lower++)
        if (lower + 1 == link || ml_random_below (random, 2))
          g_string_append_printf (xml, "<override>C%u</override>", lower);
      g_string_append (xml, "</overrides></continent>");
    }
  for (guint i = 0; i < 6; i++)
    g_string_append_printf (xml, "<territory><name>T%u</name></territory>", i);
  return ml_test_read_xml (g_string_append (xml, "</map>")->str);
}

static gint64
get_income (MlMap *map, guint n_held)
{
  g_autoptr (MlIncome) income = NULL;
  MlId held[6];

  for (guint i = 0; i < n_held; i++)
    held[i] = ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, i))->id;
  income = ml_income_new_for_holding (map, held, n_held);
  return income->total;
}

static void
test_merged_chain_pays_the_same (void)
{
  for (guint seed = 0; seed < 100; seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);
      g_autoptr (MlMap) map = make_chain (&random);
      g_autoptr (MlMap) before = ml_map_snapshot (map);
      g_autoptr (GArray) chain = ml_map_find_override_chain (map, continent (map, "C1"));
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "Merge");

      g_assert_cmpuint (chain->len, ==, 3);
      ml_edit_merge_chain (edit, chain);
      g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, 1);
      for (guint n_held = 1; n_held <= 6; n_held++)
        g_assert_cmpint (get_income (map, n_held), ==, get_income (before, n_held));
      ml_edit_commit (edit);
    }
}

static void
test_chain_in_use_is_left_alone (void)
{
  MlRandom random = ml_random_seed (1, 0);
  g_autoptr (MlMap) map = make_chain (&random);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Refer");
  MlGroup *objective = ml_edit_add (edit, &ml_objective_class, "Win");
  g_autoptr (GArray) chain = NULL;

  g_array_append_vals (objective->members,
                       &(MlMember){ .ref = ML_REF (continent (map, "C2"), ML_KIND_GROUP) }, 1);
  chain = ml_map_find_override_chain (map, continent (map, "C0"));
  g_assert_cmpuint (chain->len, ==, 0);
  ml_edit_commit (edit);
}

static void
test_rename_by_pattern (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (GArray) north = ml_map_list_group_places (map, continent (map, "North"));
  g_auto (GStrv) numbered = ml_map_plan_names (map, north, "", "# Port *", NULL);
  g_auto (GStrv) replaced = ml_map_plan_names (map, north, "r", "rr", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstrv (numbered,
                    ((const char *[]){ "1 Port Alder", "2 Port Birch", "3 Port Cedar", NULL }));
  g_assert_cmpstrv (replaced, ((const char *[]){ "Alderr", "Birrch", "Cedarr", NULL }));
  g_assert_null (ml_map_plan_names (map, north, "Alder", "Elm", &error));
  g_assert_cmpstr (error->message, ==, "Two territories would be called “Elm”.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collections/sentences", test_sentences);
  g_test_add_func ("/collections/tiers", test_tiers);
  g_test_add_func ("/collections/merged-chain-pays-the-same", test_merged_chain_pays_the_same);
  g_test_add_func ("/collections/chain-in-use-is-left-alone", test_chain_in_use_is_left_alone);
  g_test_add_func ("/bulk/rename-by-pattern", test_rename_by_pattern);
  return g_test_run ();
}
