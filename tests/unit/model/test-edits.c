#include "config.h"

#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-note.h"
#include "model/ml-references.h"

static MlId
territory (MlMap *map, const char *name)
{
  return ml_test_find (map, ML_KIND_PLACE, name);
}

static void
nudge (MlMap *map, MlId id)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Nudge");
  g_autoptr (GArray) ids = g_array_append_val (ml_array_new (MlId), id);

  ml_edit_set_merge_key (edit, "nudge");
  ml_edit_shift_markers (edit, ids, ml_conquer_get_sheet (map, ML_SHEET_LARGE), 0,
                         (MlPoint){ 1, 0 });
  ml_edit_commit (edit);
}

static const MlMarker *
get_marker (MlMap *map, MlId id, MlSheetSize size)
{
  return ml_place_find_marker (ml_map_get_place (map, id), ml_conquer_get_sheet (map, size), 0);
}

static void
test_nudges_merge_until_saved (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  MlHistory *history = ml_history_for_map (map);
  MlId alder = territory (map, "Alder");

  nudge (map, alder);
  nudge (map, alder);
  ml_history_mark_saved (history);
  nudge (map, alder);
  g_assert_true (ml_history_is_modified (history));

  ml_history_undo (history);
  g_assert_false (ml_history_is_modified (history));
  g_assert_cmpfloat (get_marker (map, alder, ML_SHEET_LARGE)->x.value, ==, 78);

  ml_history_undo (history);
  g_assert_null (ml_history_get_undo_name (history));
  g_assert_cmpstr (ml_history_get_redo_name (history), ==, "Nudge");

  /* The saved state can no longer be reached, though the count of steps matches. */
  nudge (map, alder);
  g_assert_true (ml_history_is_modified (history));
}

static void
test_idle_edit_leaves_no_step (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Nothing");

  ml_edit_set_link_both_ways (edit, territory (map, "Alder"), territory (map, "Fir"),
                              ML_LINK_BORDER, TRUE);
  ml_edit_rename (edit, territory (map, "Alder"), "Alder");
  ml_edit_commit (edit);
  g_assert_null (ml_history_get_undo_name (ml_history_for_map (map)));
}

static void
test_placing_allows_for_the_offset (void)
{
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = NULL;
  MlId large = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  MlId id;

  ml_map_set_picture_size (map, ml_conquer_get_sheet (map, ML_SHEET_SMALL), (MlSize){ 400, 300 });
  ml_map_set_picture_size (map, large, (MlSize){ 800, 600 });
  edit = ml_edit_begin (map, "Place");
  id = ((MlItem *) ml_edit_create (edit, &ml_territory_class, "Port"))->id;
  ml_edit_set_centre (edit, id, large, 0, (MlPoint){ 40, 124 });
  ml_edit_derive_markers (edit, id);

  g_assert_cmpfloat (get_marker (map, id, ML_SHEET_LARGE)->x.value, ==, 36);
  g_assert_cmpfloat (get_marker (map, id, ML_SHEET_LARGE)->y.value, ==, 146);
  g_assert_cmpfloat (get_marker (map, id, ML_SHEET_SMALL)->x.value, ==, 16);
  g_assert_cmpfloat (get_marker (map, id, ML_SHEET_SMALL)->y.value, ==, 84);
  ml_edit_commit (edit);
}

static void
test_delete_removes_every_mention (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Delete");
  g_autofree char *text = NULL;
  MlId ivy = territory (map, "Ivy");

  ml_edit_set_note (edit, "terrain", ivy, 0, "forest");
  /* Four borders, a condition, a component and an objective. */
  g_assert_cmpuint (ml_edit_delete (edit, &ivy, 1), ==, 7);
  text = ml_test_write_xml (map);
  g_assert_null (strstr (text, "Ivy"));
  g_assert_cmpuint (ml_map_count (map, ML_KIND_NOTE), ==, 0);
  ml_edit_commit (edit);
}

static void
test_new_name_binds_unresolved_references (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/faults/unknown-name.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Add");
  const MlItem *added = ml_edit_create (edit, &ml_territory_class, "Dogwod");

  g_assert_true (ml_map_is_linked (map, territory (map, "Gärten"), added->id, ML_LINK_BORDER));
  ml_edit_commit (edit);
}

static void
test_snapshot_keeps_its_state (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlMap) snapshot = ml_map_snapshot (map);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rename");

  ml_edit_rename (edit, territory (map, "Alder"), "Ash");
  g_assert_cmpuint (territory (snapshot, "Alder"), ==, territory (map, "Ash"));
  ml_edit_commit (edit);
}

static void
assert_incoming_links (MlMap *map)
{
  /* A snapshot keeps no index, and looks at every place. */
  g_autoptr (MlMap) snapshot = ml_map_snapshot (map);

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    {
      g_autoptr (GArray) indexed = ml_map_list_linking_to (map, place->id, ML_LINK_BORDER);
      g_autoptr (GArray) searched = ml_map_list_linking_to (snapshot, place->id, ML_LINK_BORDER);

      g_assert_cmpmem (indexed->data, indexed->len * sizeof (MlId), searched->data,
                       searched->len * sizeof (MlId));
    }
}

static MlId
pick_territory (MlMap *map, GRand *dice)
{
  int index = g_rand_int_range (dice, 0, (int) ml_map_count (map, ML_KIND_PLACE));

  return ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, index))->id;
}

static void
delete_without_commit (MlMap *map, MlId id)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Delete");

  ml_edit_delete (edit, &id, 1);
}

static void
test_an_edit_left_early_rolls_back (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autofree char *before = ml_test_write_xml (map);
  g_autofree char *after = NULL;

  delete_without_commit (map, ml_test_find (map, ML_KIND_PLACE, "Alder"));
  after = ml_test_write_xml (map);
  g_assert_cmpstr (after, ==, before);
  g_assert_null (ml_history_get_undo_name (ml_history_for_map (map)));
}

static void
test_incoming_links_follow_edits (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int step = 0; step < 200; step++)
    {
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "Edit");
      MlId from = pick_territory (map, dice), to = pick_territory (map, dice);
      MlLink link = { .target = ML_REF (to, ML_KIND_PLACE), .type = ML_LINK_BORDER };

      if (step % 20 == 0)
        ml_edit_delete (edit, &from, 1);
      else
        g_array_append_val (((MlPlace *) ml_edit_modify (edit, from))->links, link);
      if (step % 20 == 0)
        g_assert_false (ml_map_is_referred_to (map, ML_MASK_ALL, from));
      assert_incoming_links (map);
      ml_edit_commit (edit);
      assert_incoming_links (map);

      if (g_rand_boolean (dice))
        ml_history_undo (ml_history_for_map (map));
      assert_incoming_links (map);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/nudges-merge-until-saved", test_nudges_merge_until_saved);
  g_test_add_func ("/edits/idle-edit-leaves-no-step", test_idle_edit_leaves_no_step);
  g_test_add_func ("/edits/placing-allows-for-the-offset", test_placing_allows_for_the_offset);
  g_test_add_func ("/edits/delete-removes-every-mention", test_delete_removes_every_mention);
  g_test_add_func ("/edits/new-name-binds-unresolved-references",
                   test_new_name_binds_unresolved_references);
  g_test_add_func ("/edits/incoming-links-follow-edits", test_incoming_links_follow_edits);
  g_test_add_func ("/edits/snapshot-keeps-its-state", test_snapshot_keeps_its_state);
  g_test_add_func ("/edits/left-early", test_an_edit_left_early_rolls_back);
  return g_test_run ();
}
