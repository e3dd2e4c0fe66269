#include "config.h"

#include "ml-fuzz.h"

#include <string.h>

#include "imaging/ml-picture.h"
#include "ml-test.h"

/* The formats of maps share a harness, but are fuzzed apart so that each gets its share of time. */
const MlFuzzTarget ml_fuzz_targets[] = {
  { "xml", ml_fuzz_xml },
  { "conquer-club", ml_fuzz_map },
  { "sidecar", ml_fuzz_sidecar },
  { "jdip", ml_fuzz_plugin_member },
  { "zip", ml_fuzz_map },
  { "conquest", ml_fuzz_map },
  { "domination", ml_fuzz_map },
  { "battleland", ml_fuzz_map },
  { "hex", ml_fuzz_hex_script },
  { "terrain", ml_fuzz_terrain_script },
  { "starts", ml_fuzz_start_module },
  { "typed", ml_fuzz_typed_text },
  { NULL },
};

GFile *
ml_fuzz_write (GFile *folder, const char *name, GBytes *content)
{
  GFile *file = g_file_get_child (folder, name);
  gsize size;
  const char *data = g_bytes_get_data (content, &size);

  /* Replacing a file would wait for the disk. */
  g_file_delete (file, NULL, NULL);
  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), data, (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  return file;
}

GBytes *
ml_fuzz_load_data (const char *path)
{
  g_autoptr (GFile) file = ml_test_get_data_file (path);
  GBytes *content = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (content);
  return content;
}

/* Six squares, whose blue values count from 1 as in a Domination index. */
static GBytes *
draw_isles (void)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 120, 80);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MlPicture) picture = NULL;

  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 3; column++)
      {
        cairo_set_source_rgb (cr, 1, 1, (row * 3 + column + 1) / 255.0);
        cairo_rectangle (cr, 2 + column * 40, 2 + row * 40, 36, 36);
        cairo_fill (cr);
      }
  picture = ml_picture_new_for_surface (surface);
  return ml_picture_encode_png (picture);
}

void
ml_fuzz_furnish (GFile *folder)
{
  static const char module[] = "(unit-type camp (start-with 1)) (include \"script\")";
  g_autoptr (GBytes) isles = draw_isles ();
  g_autoptr (GBytes) base = g_bytes_new_static (module, strlen (module));

  /* Pictures are recognised by content. */
  g_object_unref (ml_fuzz_write (folder, "isles.bmp", isles));
  g_object_unref (ml_fuzz_write (folder, "isles.gif", isles));
  g_object_unref (ml_fuzz_write (folder, "base.g", base));
}

void
ml_fuzz_assert_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

void
ml_fuzz_assert_outcome (gconstpointer result, const MlNotices *notices, const GError *error)
{
  g_assert_true ((result == NULL) == (error != NULL));
  if (error != NULL)
    ml_fuzz_assert_text (error->message);
  for (guint i = 0; notices != NULL && i < notices->len; i++)
    ml_fuzz_assert_text (((const MlNotice *) g_ptr_array_index (notices, i))->message);
}
