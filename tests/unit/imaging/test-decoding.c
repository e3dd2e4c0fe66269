#include "config.h"

#include "imaging/ml-codecs.h"
#include "imaging/ml-decoding.h"

#define WIDTH 37
#define HEIGHT 21

static GBytes *
encode_noise (const char *format)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint32 noise[WIDTH * HEIGHT];
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (
      (guchar *) noise, GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT, WIDTH * 4, NULL, NULL);
  char *data;
  gsize size;

  for (gsize i = 0; i < G_N_ELEMENTS (noise); i++)
    noise[i] = g_rand_int (dice);
  if (g_str_equal (format, "gif"))
    return ml_gif_encode_greys ((guint8 *) noise, WIDTH, HEIGHT, NULL);
  if (g_str_equal (format, "bmp"))
    return ml_bmp_encode (noise, WIDTH, HEIGHT);

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static void
assert_same_pixels (GdkPixbuf *a, GdkPixbuf *b)
{
  gsize row_size = (gsize) WIDTH * gdk_pixbuf_get_n_channels (a);

  for (gsize y = 0; y < HEIGHT; y++)
    g_assert_cmpmem (gdk_pixbuf_read_pixels (a) + y * gdk_pixbuf_get_rowstride (a), row_size,
                     gdk_pixbuf_read_pixels (b) + y * gdk_pixbuf_get_rowstride (b), row_size);
}

static void
test_any_cut_is_refused_or_harmless (gconstpointer format)
{
  g_autoptr (GBytes) bytes = encode_noise (format);
  gboolean is_turned;
  g_autoptr (GdkPixbuf) whole = ml_decode_picture (bytes, &is_turned, NULL);

  g_assert_nonnull (whole);
  for (gsize length = 0; length < g_bytes_get_size (bytes); length++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (bytes, NULL), length);
      g_autoptr (GError) error = NULL;
      g_autoptr (GdkPixbuf) pixbuf = ml_decode_picture (cut, &is_turned, &error);

      if (pixbuf != NULL)
        assert_same_pixels (pixbuf, whole);
      else
        g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/decoding/cut/png", "png", test_any_cut_is_refused_or_harmless);
  g_test_add_data_func ("/decoding/cut/jpeg", "jpeg", test_any_cut_is_refused_or_harmless);
  g_test_add_data_func ("/decoding/cut/gif", "gif", test_any_cut_is_refused_or_harmless);
  g_test_add_data_func ("/decoding/cut/bmp", "bmp", test_any_cut_is_refused_or_harmless);
  return g_test_run ();
}
