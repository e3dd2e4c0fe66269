#include "config.h"

#include "ml-test.h"

#include <glib/gstdio.h>

#include "games/conquer/files/ml-conquer-format.h"
#include "model/ml-history.h"

GFile *
ml_test_get_data_file (const char *path)
{
  return g_file_new_build_filename (TEST_DATA_DIR, path, NULL);
}

MlMap *
ml_test_load_map (const char *path)
{
  g_autoptr (GFile) file = ml_test_get_data_file (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, &error);

  g_assert_no_error (error);
  return g_object_ref (ml_document_get_map (document));
}

MlMap *
ml_test_read_xml (const char *text)
{
  MlMap *map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Read");
  g_autoptr (GError) error = NULL;

  ml_conquer_format.read_text (edit, 0, text, &error);
  g_assert_no_error (error);
  ml_edit_commit (edit);
  ml_history_clear (ml_history_for_map (map));
  return map;
}

char *
ml_test_write_xml (MlMap *map)
{
  return ml_conquer_format.write_text (map, 0);
}

MlId
ml_test_find (MlMap *map, MlKind kind, const char *name)
{
  MlId id = ml_map_find (map, ML_MASK (kind), name);

  if (id == 0)
    g_error ("The map has no “%s”", name);
  return id;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
remove_scratch_folder (gpointer data)
{
  char **folder = data;

  remove_tree (*folder);
  g_clear_pointer (folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but LeakSanitizer reports the paths that it replaces. */
GFile *
ml_test_get_scratch_file (const char *name)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("marchland-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (remove_scratch_folder, &folder);
    }
  return g_file_new_build_filename (folder, name, NULL);
}
