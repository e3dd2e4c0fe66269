#include "config.h"

#include "base/ml-files.h"
#include "games/conquer/files/ml-fit-pictures.h"
#include "io/ml-convert.h"
#include "io/ml-format.h"
#include "ml-test.h"
#include "model/ml-history.h"

static MlDocument *
load_with_picture (void)
{
  g_autoptr (GFile) file = ml_test_get_data_file ("risk/conquest.map");
  MlDocument *document = ml_document_load (file, NULL, NULL);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 120, 80);
  g_autoptr (MlPicture) picture = ml_picture_new_for_surface (surface);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_document_get_map (document), "Add Picture");

  ml_edit_fit_pictures (edit, picture, ml_picture_get_size (picture), NULL);
  ml_edit_commit (edit);
  return document;
}

static void
test_import_leaves_the_original (void)
{
  g_autoptr (MlDocument) document = load_with_picture ();

  g_assert_true (ml_document_import (document, NULL));
  g_assert_null (ml_document_get_file (document));
  g_assert_cmpstr (ml_document_get_format (document)->id, ==, "conquer-club");
  g_assert_cmpstr (ml_document_get_title (document), ==, "conquest");
  g_assert_false (ml_document_import (document, NULL));
}

static void
test_saved_picture_becomes_the_artists (void)
{
  g_autoptr (MlDocument) document = load_with_picture ();
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Isles.xml");
  g_autoptr (GFile) picture = ml_file_with_suffix (file, ".L.png");
  g_autoptr (GBytes) repainted = g_bytes_new_static ("repainted", 9);
  g_autoptr (GBytes) kept = NULL;
  MlHistory *history = ml_history_for_map (ml_document_get_map (document));

  ml_document_import (document, NULL);
  g_assert_true (ml_document_save (document, file, NULL, NULL));
  g_assert_true (g_file_query_exists (picture, NULL));
  g_assert_false (ml_history_is_modified (history));
  g_assert_cmpstr (ml_history_get_undo_name (history), ==, "Add Picture");

  g_assert_true (ml_output_write_file (picture, repainted, NULL));
  g_assert_true (ml_document_save (document, file, NULL, NULL));
  kept = ml_file_load (picture, 1, NULL);
  g_assert_true (g_bytes_equal (kept, repainted));
}

static void
test_losses_come_before_any_file (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Out.map");
  g_autoptr (MlNotices) losses = ml_notices_new ();
  g_autoptr (MlOutput) output =
      ml_convert (map, ml_formats_find ("domination"), file, losses, NULL, NULL);

  g_assert_cmpuint (losses->len, >, 0);
  g_assert_cmpuint (ml_output_count (output), ==, 4);
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_null (ml_history_get_undo_name (ml_history_for_map (map)));
}

static void
test_typed_names_get_an_extension (void)
{
  static const char *const names[][2] = {
    { "Isle", "Isle.xml" },         { "Isle.", "Isle.xml" },    { "St. Ives", "St. Ives.xml" },
    { "Isle 1.2", "Isle 1.2.xml" }, { "Isle.txt", "Isle.txt" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) typed = ml_test_get_scratch_file (names[i][0]);
      g_autoptr (GFile) file = ml_file_ensure_extension (typed, "xml");
      g_autofree char *name = g_file_get_basename (file);

      g_assert_cmpstr (name, ==, names[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/leaves-the-original", test_import_leaves_the_original);
  g_test_add_func ("/import/saved-picture-becomes-the-artists",
                   test_saved_picture_becomes_the_artists);
  g_test_add_func ("/export/typed-names-get-an-extension", test_typed_names_get_an_extension);
  g_test_add_func ("/export/losses-come-before-any-file", test_losses_come_before_any_file);
  return g_test_run ();
}
