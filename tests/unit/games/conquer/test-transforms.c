#include "config.h"

#include <string.h>

#include "ml-test.h"
#include "model/ml-history.h"
#include "model/ml-references.h"
#include "model/ml-source.h"

#define TRANSFORMS(a, b)                                                                           \
  "<transforms><transform on='" b "'><id>" a                                                       \
  "</id><amount>7</amount><x>Ash Tree</x></transform></transforms>"
#define TERRITORY(name) "<territory><name>" name "</name></territory>"
#define MAP(a, b, c) "<map>" TRANSFORMS (a, b) TERRITORY (a) TERRITORY (b) TERRITORY (c) "</map>"

static void
assert_saves (MlMap *map, const char *expected)
{
  g_autofree char *saved = ml_test_write_xml (map);

  g_assert_cmpstr (saved, ==, expected);
}

static void
rename_place (MlMap *map, const char *old_name, const char *new_name)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rename");

  ml_edit_rename (edit, ml_test_find (map, ML_KIND_PLACE, old_name), new_name);
  ml_edit_commit (edit);
}

static void
test_names_follow (void)
{
  g_autoptr (MlMap) map = ml_test_read_xml (MAP ("Ash", "Box", "7"));

  rename_place (map, "Ash", "A & B");
  rename_place (map, "Box", "Ash");
  rename_place (map, "7", "Yew");
  assert_saves (map, MAP ("A &amp; B", "Ash", "Yew"));

  for (guint i = 0; i < 3; i++)
    ml_history_undo (ml_history_for_map (map));
  assert_saves (map, MAP ("Ash", "Box", "7"));
}

static void
test_delete_keeps_the_last_name (void)
{
  g_autoptr (MlMap) map = ml_test_read_xml (MAP ("Ash", "Box", "Yew"));
  MlId ash = ml_test_find (map, ML_KIND_PLACE, "Ash");
  g_autoptr (MlEdit) edit = NULL;

  rename_place (map, "Ash", "Oak");
  g_assert_cmpuint (ml_map_count_kept_names (map, &ash, 1), ==, 1);
  edit = ml_edit_begin (map, "Delete");
  g_assert_cmpuint (ml_edit_delete (edit, &ash, 1), ==, 0);
  ml_edit_commit (edit);
  assert_saves (map,
                "<map>" TRANSFORMS ("Oak", "Box") TERRITORY ("Box") TERRITORY ("Yew") "</map>");

  ml_history_undo (ml_history_for_map (map));
  rename_place (map, "Oak", "Elm");
  assert_saves (map, MAP ("Elm", "Box", "Yew"));
}

static void
test_new_minimum_comes_first (void)
{
  g_autoptr (MlMap) map = ml_test_read_xml (MAP ("Ash", "Box", "Yew"));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Minimum");
  MlSettings *settings = ml_edit_modify (edit, ml_conquer_get_settings (map)->item.id);
  g_autofree char *saved = NULL;

  ml_number_set (&settings->minimum, 2);
  saved = ml_test_write_xml (map);
  g_assert_nonnull (strstr (saved, "</minreinforcement><transforms>"));
  ml_edit_commit (edit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transforms/names-follow", test_names_follow);
  g_test_add_func ("/transforms/delete-keeps-the-last-name", test_delete_keeps_the_last_name);
  g_test_add_func ("/transforms/new-minimum-comes-first", test_new_minimum_comes_first);
  return g_test_run ();
}
