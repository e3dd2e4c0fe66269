#include "config.h"

#include "ml-test.h"

#include "formats/conquer-club/ml-conquer-format.h"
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
  MlEdit *edit = ml_edit_begin (map, "Read");
  g_autoptr (GError) error = NULL;

  ml_conquer_format.read_text (edit, 0, text, &error);
  g_assert_no_error (error);
  ml_edit_end (edit);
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

GFile *
ml_test_get_scratch_file (const char *name)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  return g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);
}
