#include "config.h"

#include "base/ml-name-index.h"
#include "games/conquer/model/ml-conditions.h"
#include "ml-test.h"

static void
test_nearest_name (void)
{
  static const char *const names[] = { "São Paulo", "Base 1", "Base 2", "Kamchatka",
                                       "Iran",      "Iraq",   "Москва", "पुणे" };
  static const struct
  {
    const char *typed;
    guint avoid;
    MlNameMatch match;
  } cases[] = {
    { "sao  paulo", 0, { 1, TRUE } },
    { "base1", 0, { 2, TRUE } },
    { "Base 3", 0, { 2, FALSE } },
    { "Base 3", 2, { 3, FALSE } },
    { "Kamchatk", 0, { 4, FALSE } },
    { "Kamchatkka", 0, { 4, FALSE } },
    { "Camchatka", 0, { 4, FALSE } },
    { "Kamtschatka", 0, { 4, FALSE } },
    { "Kamchatak", 0, { 4, FALSE } },
    { "Irak", 0, { 5, FALSE } },
    { "IRAQ", 5, { 6, TRUE } },
    { "масква", 0, { 7, FALSE } },
    { "МОСКВА", 0, { 7, TRUE } },
    { "\u200BIran\u00A0", 0, { 5, TRUE } },
    { "पुणा", 0, { 8, FALSE } },
    { "Peru", 0, { 0 } },
    { "", 0, { 0 } },
  };
  g_autoptr (MlNameIndex) index = ml_name_index_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    ml_name_index_add (index, names[i], i + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MlNameMatch match = ml_name_index_find (index, cases[i].typed, cases[i].avoid);

      g_test_message ("%s", cases[i].typed);
      g_assert_cmpuint (match.value, ==, cases[i].match.value);
      g_assert_cmpint (match.certain, ==, cases[i].match.certain);
    }
}

static const char *
get_helper_name (MlMap *map, MlId from, MlId to)
{
  const MlLink *link = ml_place_find_link (ml_map_get_place (map, from), to, ML_LINK_BORDER);
  const MlContinent *helper = ml_map_get_any_of_helper (map, &link->condition);

  return helper != NULL ? helper->group.item.name : NULL;
}

static void
test_helper_continents (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Conditions");
  MlId alder = ml_test_find (map, ML_KIND_PLACE, "Alder");
  MlId birch = ml_test_find (map, ML_KIND_PLACE, "Birch");
  MlRef choices[] = { ml_map_resolve (map, ML_CONDITION_KINDS, "Ivy"),
                      ml_map_resolve (map, ML_CONDITION_KINDS, "South"),
                      ml_map_resolve (map, ML_CONDITION_KINDS, "Elm") };
  guint n_continents = ml_map_count (map, ML_KIND_GROUP);

  /* Two borders share one helper, whose name no territory may have. */
  ml_edit_add (edit, &ml_territory_class, "Ivy or South");
  ml_edit_set_link_any_of (edit, alder, birch, choices, 2);
  ml_edit_set_link_any_of (edit, birch, alder, choices, 2);
  g_assert_cmpstr (get_helper_name (map, birch, alder), ==, "Ivy or South (2)");
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, n_continents + 1);

  ml_edit_set_link_any_of (edit, alder, birch, choices, 3);
  g_assert_cmpstr (get_helper_name (map, alder, birch), ==, "Ivy, South or Elm");
  g_assert_cmpstr (get_helper_name (map, birch, alder), ==, "Ivy or South (2)");

  ml_edit_set_link_any_of (edit, alder, birch, choices, 1);
  ml_edit_set_link_all_of (edit, birch, alder, choices, 2);
  g_assert_null (get_helper_name (map, alder, birch));
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, n_continents);
  ml_edit_commit (edit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/nearest", test_nearest_name);
  g_test_add_func ("/names/helper-continents", test_helper_continents);
  return g_test_run ();
}
