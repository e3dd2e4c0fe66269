#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "io/ml-autosave.h"
#include "ml-test.h"
#include "model/ml-history.h"
#include "model/ml-references.h"

static MlDocument *
load_copy (const char *data_path, const char *name)
{
  g_autoptr (GFile) source = ml_test_get_data_file (data_path);
  g_autoptr (GFile) copy = ml_test_get_scratch_file (name);
  MlDocument *document = ml_document_load (source, NULL, NULL);

  g_assert_true (ml_document_save (document, copy, NULL, NULL));
  return document;
}

static void
rename_first_place (MlMap *map, const char *name)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rename");

  ml_edit_rename (edit, ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, 0))->id, name);
  ml_edit_commit (edit);
}

static const char *
get_first_name (MlMap *map)
{
  return ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, 0))->name;
}

static void
write_text (GFile *file, const char *text)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

static MlDocument *
pass_through_autosave (MlDocument *document)
{
  g_autoptr (GFile) parent = ml_test_get_scratch_file ("drafts");
  g_autoptr (GFile) folder = ml_autosave_name_folder (parent);
  g_autoptr (MlAutosave) written =
      ml_autosave_new (ml_document_get_provenance (document), ml_document_get_map (document));
  g_autoptr (MlAutosave) read = NULL;
  g_autoptr (GPtrArray) folders = NULL;

  g_assert_true (ml_autosave_write (written, folder, NULL));
  folders = ml_autosave_list_folders (parent);
  g_assert_cmpuint (folders->len, ==, 1);
  read = ml_autosave_read (folders->pdata[0], NULL);
  g_assert_true (ml_autosave_read_map (read, folder, NULL));

  ml_autosave_delete_folder (folder);
  g_assert_false (g_file_query_exists (folder, NULL));
  return ml_document_new_unsaved (read->map, &read->provenance);
}

/* The path in tests/data, and a name for its copy. */
static const char *const cases[][2] = {
  { "cases/every-rule.xml", "Trees.xml" },
  { "jdip/skerry", "SkerryVariant.zip" },
  { "jdip/skerry", "Skerry" },
};

static void
test_autosave_comes_back (gconstpointer data)
{
  const char *const *paths = data;
  g_autoptr (MlDocument) document = load_copy (paths[0], paths[1]);
  g_autoptr (MlDocument) recovered = NULL;
  g_autoptr (MlDocument) reopened = NULL;

  rename_first_place (ml_document_get_map (document), "Zed");
  recovered = pass_through_autosave (document);
  g_assert_true (ml_history_is_modified (ml_history_for_map (ml_document_get_map (recovered))));
  g_assert_false (ml_provenance_has_changed (ml_document_get_provenance (recovered)));

  g_assert_true (ml_document_save (recovered, ml_document_get_file (recovered), NULL, NULL));
  reopened = ml_document_load (ml_document_get_file (document), NULL, NULL);
  g_assert_cmpstr (get_first_name (ml_document_get_map (reopened)), ==, "Zed");
}

static void
test_reload_is_one_step (gconstpointer data)
{
  const char *const *paths = data;
  g_autoptr (MlDocument) document = load_copy (paths[0], paths[1]);
  g_autoptr (MlDocument) other = ml_document_load (ml_document_get_file (document), NULL, NULL);
  MlMap *map = ml_document_get_map (document);

  rename_first_place (map, "Mine");
  rename_first_place (ml_document_get_map (other), "Their");
  g_assert_true (ml_document_save (other, ml_document_get_file (other), NULL, NULL));
  g_assert_true (ml_provenance_has_changed (ml_document_get_provenance (document)));

  g_assert_true (ml_document_reload (document, NULL, NULL));
  g_assert_cmpstr (get_first_name (map), ==, "Their");
  g_assert_false (ml_provenance_has_changed (ml_document_get_provenance (document)));
  g_assert_false (ml_history_is_modified (ml_history_for_map (map)));

  ml_history_undo (ml_history_for_map (map));
  g_assert_cmpstr (get_first_name (map), ==, "Mine");
  g_assert_true (ml_history_is_modified (ml_history_for_map (map)));
}

/* Neither the size nor the time tells of this change. */
static void
test_a_change_is_known_by_content (void)
{
  g_autoptr (MlDocument) document = load_copy ("cases/every-rule.xml", "Trees.xml");
  g_autoptr (MlDocument) recovered = pass_through_autosave (document);
  GFile *file = ml_document_get_file (document);
  g_autoptr (GFileInfo) times = g_file_query_info (file, "time::*", 0, NULL, NULL);
  g_autofree char *text = ml_test_write_xml (ml_document_get_map (document));

  write_text (file, text);
  g_assert_false (ml_provenance_has_changed (ml_document_get_provenance (document)));

  *strstr (text, "Alder") = 'E';
  write_text (file, text);
  g_file_set_attributes_from_info (file, times, 0, NULL, NULL);
  g_assert_true (ml_provenance_has_changed (ml_document_get_provenance (document)));
  g_assert_true (ml_provenance_has_changed (ml_document_get_provenance (recovered)));
}

static void
test_a_autosave_remembers_a_guess (void)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Guess.xml");
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (MlDocument) recovered = NULL;

  write_text (file, "<map><territory><name>Caf\xE9</name></territory></map>");
  document = ml_document_load (file, NULL, NULL);
  recovered = pass_through_autosave (document);
  g_assert_true (ml_document_has_guessed_text (recovered));
  g_assert_true (ml_document_save (recovered, file, NULL, NULL));
  g_assert_false (ml_document_has_guessed_text (recovered));
}

static void
test_failed_reload_changes_nothing (void)
{
  static const char *const texts[] = { "<map>\n<territory>", "<battlemap/>", "" };
  g_autoptr (MlDocument) document = load_copy ("cases/every-rule.xml", "Trees.xml");
  g_autofree char *before = ml_test_write_xml (ml_document_get_map (document));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *after = NULL;

      write_text (ml_document_get_file (document), texts[i]);
      g_assert_false (ml_document_reload (document, NULL, &error));
      g_assert_true (g_str_has_suffix (ml_error_get_file (error), "Trees.xml"));
      after = ml_test_write_xml (ml_document_get_map (document));
      g_assert_cmpstr (after, ==, before);
      g_assert_true (ml_provenance_has_changed (ml_document_get_provenance (document)));
    }
}

static void
test_reload_follows_the_sidecar (void)
{
  g_autoptr (MlDocument) document = load_copy ("cases/every-rule.xml", "Trees.xml");
  g_autoptr (GFile) sidecar = ml_test_get_scratch_file ("Trees.marchland");
  MlMap *map = ml_document_get_map (document);

  write_text (sidecar, "[Notes]\n1=terrain;territory:Alder;;forest;\n");
  g_assert_true (ml_provenance_has_changed (ml_document_get_provenance (document)));
  for (int i = 0; i < 2; i++)
    g_assert_true (ml_document_reload (document, NULL, NULL));
  g_assert_cmpuint (ml_map_count (map, ML_KIND_NOTE), ==, 1);
}

static void
test_pictures_without_files_come_back (void)
{
  g_autoptr (GFile) sample = ml_test_get_data_file ("../../data/samples/Saltmarch.xml");
  g_autoptr (MlDocument) on_disk = ml_document_load (sample, NULL, NULL);
  g_autoptr (MlDocument) in_memory = ml_document_load (sample, NULL, NULL);
  MlDocument *documents[] = { on_disk, in_memory };

  ml_document_take_pictures (in_memory);
  ml_document_forget_file (in_memory);
  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    {
      g_autoptr (MlDocument) recovered = pass_through_autosave (documents[i]);
      const MlSheet *before = ml_map_nth (ml_document_get_map (documents[i]), ML_KIND_SHEET, 1);
      const MlSheet *after = ml_map_nth (ml_document_get_map (recovered), ML_KIND_SHEET, 1);

      g_assert_cmpstr (ml_document_get_title (recovered), ==, "Saltmarch");
      g_assert_cmpstr (after->picture_uri, ==, before->picture_uri);
      if (documents[i] == in_memory)
        g_assert_true (g_bytes_equal (after->picture_data, before->picture_data));
    }
}

/* Every later release must read this. */
static void
test_version_1_is_read (void)
{
  g_autoptr (GFile) folder = ml_test_get_scratch_file ("autosave");
  g_autoptr (GFile) index = g_file_get_child (folder, "draft.ini");
  g_autoptr (GFile) map = g_file_get_child (folder, "map.xml");
  g_autoptr (MlAutosave) autosave = NULL;

  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  write_text (map, "<map><territory><name>Alder</name></territory></map>");
  write_text (index,
              "[Draft]\nversion=1\ntime=1800000000\nformat=conquer-club\ntitle=Trees\n"
              "file=file:///maps/Trees.xml\nstamp=0a1b\n[Typing]\nsource=\ntext=<map>\\n<\n");
  autosave = ml_autosave_read (folder, NULL);
  g_assert_true (ml_autosave_read_map (autosave, folder, NULL));
  g_assert_cmpstr (get_first_name (autosave->map), ==, "Alder");
  g_assert_cmpstr (g_file_peek_path (autosave->provenance.file), ==, "/maps/Trees.xml");
  g_assert_cmpstr (autosave->typed_text, ==, "<map>\n<");
  g_assert_cmpint (g_date_time_to_unix (autosave->time), ==, 1800000000);
}

static void
test_unreadable_autosaves_say_why (void)
{
  static const char *const texts[][2] = {
    { "", "damaged" },
    { "[Draft]\nversion=1\nformat=chess\ntitle=A\n", "damaged" },
    { "[Draft]\nversion=2\n", "newer" },
  };
  g_autoptr (GFile) index = ml_test_get_scratch_file ("draft.ini");
  g_autoptr (GFile) folder = g_file_get_parent (index);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      write_text (index, texts[i][0]);
      g_assert_null (ml_autosave_read (folder, &error));
      g_assert_nonnull (strstr (error->message, texts[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *autosave = g_strconcat ("/autosaves/comes-back/", cases[i][1], NULL);
      g_autofree char *reload = g_strconcat ("/reload/is-one-step/", cases[i][1], NULL);

      g_test_add_data_func (autosave, cases[i], test_autosave_comes_back);
      g_test_add_data_func (reload, cases[i], test_reload_is_one_step);
    }
  g_test_add_func ("/autosaves/pictures-without-files", test_pictures_without_files_come_back);
  g_test_add_func ("/autosaves/version-1", test_version_1_is_read);
  g_test_add_func ("/autosaves/unreadable", test_unreadable_autosaves_say_why);
  g_test_add_func ("/reload/failure-changes-nothing", test_failed_reload_changes_nothing);
  g_test_add_func ("/reload/follows-the-sidecar", test_reload_follows_the_sidecar);
  g_test_add_func ("/reload/change-is-known-by-content", test_a_change_is_known_by_content);
  g_test_add_func ("/autosaves/remember-a-guess", test_a_autosave_remembers_a_guess);
  return g_test_run ();
}
