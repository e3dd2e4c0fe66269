#include "config.h"

#include "imaging/ml-decoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "imaging/ml-codecs.h"

#define LOADER_CHUNK 4096
#define MAX_FINAL_ZEROS 32
#define PNG_SIGNATURE_SIZE 8
#define PNG_END "\0\0\0\0IEND\xAE\x42\x60\x82"
#define PNG_CHUNK_FRAME 12 /* length, type and checksum */

static gboolean
has_at (GBytes *bytes, gsize offset, const char *text)
{
  const char *part = g_bytes_get_region (bytes, 1, offset, strlen (text));

  return part != NULL && memcmp (part, text, strlen (text)) == 0;
}

const char *
ml_decoding_identify (GBytes *bytes)
{
  static const struct
  {
    const char *format;
    gsize offset;
    const char *signature;
  } formats[] = {
    { "PNG", 0, "\x89PNG" },    { "JPEG", 0, "\xFF\xD8" }, { "GIF", 0, "GIF8" },
    { "BMP", 0, "BM" },         { "WebP", 8, "WEBP" },     { "AVIF", 4, "ftypavif" },
    { "HEIF", 4, "ftyphei" },   { "TIFF", 0, "II*" },      { "TIFF", 0, "MM" },
    { "Photoshop", 0, "8BPS" }, { "GIMP", 0, "gimp xcf" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has_at (bytes, formats[i].offset, formats[i].signature))
      return formats[i].format;
  return NULL;
}

static gboolean
is_format (GBytes *bytes, const char *format)
{
  return g_strcmp0 (ml_decoding_identify (bytes), format) == 0;
}

/* 0 beyond the end. */
static guint32
read_number (GBytes *bytes, gsize offset, guint length, int byte_order)
{
  const guint8 *part = g_bytes_get_region (bytes, 1, offset, length);
  guint32 number = 0;

  for (guint i = 0; part != NULL && i < length; i++)
    number = number << 8 | part[byte_order == G_BIG_ENDIAN ? i : length - 1 - i];
  return number;
}

/* A size of 0 tells the loader to stop before it allocates. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, MlSize *size)
{
  *size = (MlSize){ width, height };
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static MlSize
ask_loader_for_size (GBytes *bytes)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gsize length;
  const guchar *data = g_bytes_get_data (bytes, &length);
  MlSize size = { 0, 0 };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &size);
  for (gsize at = 0; at < length && size.width == 0; at += LOADER_CHUNK)
    if (!gdk_pixbuf_loader_write (loader, data + at, MIN (LOADER_CHUNK, length - at), NULL))
      break;
  gdk_pixbuf_loader_close (loader, NULL);
  return size;
}

/* The loader comes last, since the one built on glycin decodes everything before it answers. */
MlSize
ml_decoding_measure (GBytes *bytes)
{
  MlSize size = is_format (bytes, "JPEG") ? ml_jpeg_measure (bytes) : ml_bmp_measure (bytes);

  if (is_format (bytes, "PNG") && has_at (bytes, 12, "IHDR"))
    return (MlSize){ read_number (bytes, 16, 4, G_BIG_ENDIAN),
                     read_number (bytes, 20, 4, G_BIG_ENDIAN) };
  if (is_format (bytes, "GIF"))
    return (MlSize){ read_number (bytes, 6, 2, G_LITTLE_ENDIAN),
                     read_number (bytes, 8, 2, G_LITTLE_ENDIAN) };
  return size.width > 0 ? size : ask_loader_for_size (bytes);
}

gboolean
ml_decoding_check_size (MlSize size, GError **error)
{
  if (ml_picture_size_is_allowed (size.width, size.height))
    return TRUE;

  ml_set_error (
      error, ML_ERROR_TOO_LARGE, 0,
      _ ("The picture is %.0f × %.0f pixels. The limits are %d on a side and %d megapixels."),
      size.width, size.height, ML_MAX_PICTURE_SIDE, ML_MAX_PICTURE_MEGAPIXELS);
  return FALSE;
}

/* Loads the first @length of @bytes, and then @end. */
static GdkPixbuf *
load (GBytes *bytes, gsize length, const char *end, gsize end_length)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gboolean is_written =
      gdk_pixbuf_loader_write (loader, g_bytes_get_data (bytes, NULL), length, NULL)
      && (end_length == 0
          || gdk_pixbuf_loader_write (loader, (const guchar *) end, end_length, NULL));
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_close (loader, NULL) && is_written
                          ? gdk_pixbuf_loader_get_pixbuf (loader)
                          : NULL;

  return pixbuf != NULL ? g_object_ref (pixbuf) : NULL;
}

/* Where the end chunk is, or else the first chunk that is not all there. */
static gsize
find_png_end (GBytes *bytes)
{
  gsize at = PNG_SIGNATURE_SIZE;

  for (;;)
    {
      guint64 next = (guint64) at + PNG_CHUNK_FRAME + read_number (bytes, at, 4, G_BIG_ENDIAN);

      if (next > g_bytes_get_size (bytes) || has_at (bytes, at + 4, "IEND"))
        return at;
      at = next;
    }
}

/* A long run of zeros at the end is room that a download set aside and never filled. */
static GBytes *
trim_unwritten (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize written = size;

  while (written > 0 && data[written - 1] == 0)
    written--;
  return g_bytes_new_from_bytes (bytes, 0, size - written > MAX_FINAL_ZEROS ? written : size);
}

/* A loader judges a file by its end marker rather than its pixels, so the marker is supplied.
 * libpng and the GIF loader then notice missing pixels; libjpeg has to be asked. */
static GdkPixbuf *
load_whole (GBytes *bytes)
{
  g_autoptr (GBytes) written = trim_unwritten (bytes);
  gsize length = g_bytes_get_size (written);

  if (is_format (bytes, "PNG"))
    return load (bytes, find_png_end (bytes), PNG_END, sizeof PNG_END - 1);
  if (is_format (bytes, "JPEG") && !has_at (written, length - 2, "\xFF\xD9"))
    return ml_jpeg_is_whole (written) ? load (written, length, "\xFF\xD9", 2) : NULL;
  if (is_format (bytes, "GIF") && !has_at (written, length - 1, ";"))
    return load (written, length, ";", 1);
  if (ml_bmp_measure (bytes).width > 0)
    return ml_bmp_decode (bytes);
  return load (bytes, g_bytes_get_size (bytes), NULL, 0);
}

static void
explain_failure (GBytes *bytes, MlSize size, GError **error)
{
  const char *format = ml_decoding_identify (bytes);

  if (size.width > 0 || is_format (bytes, "PNG") || is_format (bytes, "JPEG")
      || is_format (bytes, "GIF"))
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The picture is cut off or damaged."));
  else if (format != NULL)
    /* Translators: %s is a format, such as WebP. */
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0,
                  _ ("The picture is in %s format. Export it as PNG, JPEG or GIF."), format);
  else
    ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0, _ ("This is not a PNG, JPEG or GIF picture."));
}

GdkPixbuf *
ml_decode_picture (GBytes *bytes, gboolean *is_turned, GError **error)
{
  MlSize size = ml_decoding_measure (bytes);
  g_autoptr (GdkPixbuf) stored = NULL;
  GdkPixbuf *shown;

  if (!ml_decoding_check_size (size, error))
    return NULL;

  stored = size.width > 0 ? load_whole (bytes) : NULL;
  shown = stored != NULL ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;
  if (shown == NULL)
    explain_failure (bytes, size, error);
  *is_turned = shown != stored;
  return shown;
}
