#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "io/text/ml-repair.h"
#include "io/text/ml-source-map.h"
#include "io/text/ml-typing.h"
#include "ml-test.h"
#include "model/ml-history.h"
#include "model/ml-references.h"

static MlDocument *
load_case (const char *path)
{
  g_autoptr (GFile) file = ml_test_get_data_file (path);

  return ml_document_load (file, NULL, NULL);
}

static char *
replace (const char *text, const char *old_part, const char *new_part)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old_part, new_part, 1), ==, 1);
  return g_string_free (changed, FALSE);
}

static void
test_source_map_follows_edits (void)
{
  g_autoptr (MlDocument) document = load_case ("cases/faults/unknown-name.xml");
  MlMap *map = ml_document_get_map (document);
  MlId crown = ml_test_find (map, ML_KIND_OBJECTIVE, "Crown");
  MlId north = ml_test_find (map, ML_KIND_GROUP, "North");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Delete");
  g_autoptr (MlMap) snapshot = NULL;
  g_autoptr (MlSourceMap) source_map = NULL;
  g_autofree char *text = NULL;

  /* The objective takes lines 44 to 50, above all the rest. */
  ml_edit_delete (edit, &crown, 1);
  text = ml_test_write_xml (map);
  snapshot = ml_map_snapshot (map);
  source_map = ml_source_map_new (snapshot, ml_document_get_format (document), "", text);

  g_assert_cmpuint (source_map->findings->len, ==, 1);
  g_assert_cmpuint (((const MlProblem *) g_ptr_array_index (source_map->findings, 0))->origin.line,
                    ==, 213);
  g_assert_cmpuint (ml_source_map_find_item (source_map, north)->first_line, ==, 44);
  g_assert_cmpuint (ml_source_map_find_line (source_map, 52)->id, ==, north);
  g_assert_cmpuint (ml_source_map_find_line (source_map, 53)->id, !=, north);
  g_assert_null (ml_source_map_find_line (source_map, 3));
  ml_edit_commit (edit);
}

static void
test_run_of_typing_is_one_step (void)
{
  g_autoptr (MlDocument) document = load_case ("cases/every-rule.xml");
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  MlMap *map = ml_document_get_map (document);
  MlId ivy = ml_test_find (map, ML_KIND_PLACE, "Ivy");
  g_autofree char *original = ml_test_write_xml (map);
  g_autofree char *changed = replace (original, "<bonus>8", "<bonus>9");
  g_autofree char *undone = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (ml_typing_apply (typing, "", "<map/>", NULL));
  g_assert_false (ml_typing_apply (typing, "", "<map>\n<", &error));
  g_assert_cmpuint (ml_error_get_line (error), ==, 2);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_PLACE), ==, 0);

  g_assert_true (ml_typing_apply (typing, "", changed, NULL));
  g_assert_cmpuint (ml_test_find (map, ML_KIND_PLACE, "Ivy"), ==, ivy);

  ml_history_undo (ml_history_for_map (map));
  undone = ml_test_write_xml (map);
  g_assert_cmpstr (undone, ==, original);
  g_assert_null (ml_history_get_undo_name (ml_history_for_map (map)));
}

static void
test_typing_spares_other_steps (void)
{
  g_autoptr (MlDocument) document = load_case ("cases/every-rule.xml");
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  MlMap *map = ml_document_get_map (document);
  g_autoptr (MlEdit) edit = NULL;

  g_assert_true (ml_typing_apply (typing, "", "<map/>", NULL));
  edit = ml_edit_begin (map, "Add");
  ml_edit_add (edit, &ml_territory_class, "Yew");
  ml_edit_commit (edit);
  g_assert_true (ml_typing_apply (typing, "", "<map></map>", NULL));

  ml_history_undo (ml_history_for_map (map));
  g_assert_cmpstr (ml_history_get_undo_name (ml_history_for_map (map)), ==, "Add");
}

static void
test_repair_keeps_the_encoding (void)
{
  static const char broken[] =
      "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<map><!-- K\xF6ln --><map>";
  g_autoptr (GFile) file = ml_test_get_scratch_file ("broken.xml");
  g_autoptr (GError) error = NULL;
  g_autoptr (MlRepair) repair = NULL;
  g_autoptr (MlDocument) document = NULL;
  g_autofree char *repaired = NULL;
  g_autofree char *saved = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), broken, -1, NULL));
  g_assert_null (ml_document_load (file, NULL, &error));
  repair = ml_repair_new (file, NULL, error);
  g_assert_nonnull (strstr (repair->text, "Köln"));
  g_assert_null (ml_repair_try (repair, repair->text, NULL, NULL));

  repaired = replace (repair->text, "--><map>", "--></map>");
  document = ml_repair_try (repair, repaired, NULL, NULL);
  g_assert_true (ml_history_is_modified (ml_history_for_map (ml_document_get_map (document))));
  g_assert_true (ml_document_save (document, file, NULL, NULL));
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &saved, NULL, NULL));
  g_assert_true (g_str_has_suffix (saved, "?>\r\n<map><!-- K\xF6ln --></map>"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/source_map-follows-edits", test_source_map_follows_edits);
  g_test_add_func ("/text/run-of-typing-is-one-step", test_run_of_typing_is_one_step);
  g_test_add_func ("/text/typing-spares-other-steps", test_typing_spares_other_steps);
  g_test_add_func ("/text/repair-keeps-the-encoding", test_repair_keeps_the_encoding);
  return g_test_run ();
}
