#include "config.h"

#include "imaging/ml-codecs.h"

#include <math.h>
#include <string.h>

/* Where the header's fields are. */
enum
{
  FILE_SIZE = 2,
  PIXELS_START = 10,
  INFO_SIZE = 14,
  WIDTH = 18,
  HEIGHT = 22, /* negative if the top row comes first */
  PLANES_AND_DEPTH = 26,
  COMPRESSION = 30,
  PIXELS_SIZE = 34,
  HEADER_END = 54,
};

static guint32
get_field (const guint8 *data, guint offset)
{
  guint32 value;

  memcpy (&value, data + offset, sizeof value);
  return GUINT32_FROM_LE (value);
}

static void
set_field (guint8 *data, guint offset, guint32 value)
{
  value = GUINT32_TO_LE (value);
  memcpy (data + offset, &value, sizeof value);
}

static gsize
get_stride (gsize width, guint depth)
{
  return (width * depth + 31) / 32 * 4;
}

MlSize
ml_bmp_measure (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint depth = size >= HEADER_END ? get_field (data, PLANES_AND_DEPTH) >> 16 : 0;

  if ((depth != 1 && depth != 4 && depth != 8 && depth != 24) || memcmp (data, "BM", 2) != 0
      || get_field (data, INFO_SIZE) < HEADER_END - INFO_SIZE || get_field (data, COMPRESSION) != 0
      || get_field (data, HEIGHT) == 0)
    return (MlSize){ 0, 0 };
  return (MlSize){ get_field (data, WIDTH), fabs ((double) (gint32) get_field (data, HEIGHT)) };
}

static void
decode_row (const guint8 *in, guint depth, const guint8 *palette, guint8 *out, gsize width)
{
  for (gsize bit = 0; bit < width * depth; bit += depth)
    {
      const guint8 *colour = in + bit / 8;

      if (depth <= 8)
        colour = palette + (gsize) 4 * (*colour >> (8 - depth - bit % 8) & ((1 << depth) - 1));
      *out++ = colour[2];
      *out++ = colour[1];
      *out++ = colour[0];
    }
}

GdkPixbuf *
ml_bmp_decode (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize width = (gsize) ml_bmp_measure (bytes).width;
  gsize height = (gsize) ml_bmp_measure (bytes).height;
  guint depth = get_field (data, PLANES_AND_DEPTH) >> 16;
  gsize stride = get_stride (width, depth);
  guint64 palette_start = (guint64) INFO_SIZE + get_field (data, INFO_SIZE);
  guint64 start = get_field (data, PIXELS_START);
  guint8 palette[256 * 4] = { 0 };
  GdkPixbuf *pixbuf;

  /* Some programs leave out the padding of the last row. */
  if (start < palette_start || start + stride * (height - 1) + (width * depth + 7) / 8 > size)
    return NULL;

  memcpy (palette, data + palette_start, MIN (sizeof palette, start - palette_start));
  pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, (int) width, (int) height);
  for (gsize row = 0; pixbuf != NULL && row < height; row++)
    {
      gsize y = (gint32) get_field (data, HEIGHT) < 0 ? row : height - 1 - row;

      decode_row (data + start + row * stride, depth, palette,
                  gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf), width);
    }
  return pixbuf;
}

GBytes *
ml_bmp_encode (const guint32 *pixels, guint width, guint height)
{
  gsize stride = get_stride (width, 24);
  gsize size = HEADER_END + stride * height;
  guint8 *data = g_malloc0 (size);

  data[0] = 'B';
  data[1] = 'M';
  set_field (data, FILE_SIZE, size);
  set_field (data, PIXELS_START, HEADER_END);
  set_field (data, INFO_SIZE, HEADER_END - INFO_SIZE);
  set_field (data, WIDTH, width);
  set_field (data, HEIGHT, height);
  set_field (data, PLANES_AND_DEPTH, 1 | 24 << 16);
  set_field (data, PIXELS_SIZE, stride * height);

  for (gsize y = 0; y < height; y++)
    {
      guint8 *out = data + size - (y + 1) * stride;

      for (guint x = 0; x < width; x++, pixels++)
        {
          *out++ = *pixels;
          *out++ = *pixels >> 8;
          *out++ = *pixels >> 16;
        }
    }
  return g_bytes_new_take (data, size);
}
