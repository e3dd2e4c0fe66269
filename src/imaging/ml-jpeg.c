#include "config.h"

#include "imaging/ml-codecs.h"

#include <setjmp.h>
#include <stdio.h>

/* These need stdio.h, and the second needs the first. */
#include <jpeglib.h>

#include <jerror.h>

typedef struct
{
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  jmp_buf escape;
  gboolean ran_out; /* of bytes, before an end marker */
} Reader;

static void
give_up (j_common_ptr jpeg)
{
  longjmp (((Reader *) jpeg)->escape, 1);
}

static void
on_message (j_common_ptr jpeg, int level)
{
  Reader *reader = (Reader *) jpeg;
  int code = jpeg->err->msg_code;

  reader->ran_out |= code == JWRN_JPEG_EOF;
  if (reader->ran_out && (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC))
    give_up (jpeg);
}

/* The caller destroys the reader, whatever the result. */
static gboolean
read_jpeg (Reader *reader, const guint8 *data, gsize size, gboolean to_the_end)
{
  reader->jpeg.err = jpeg_std_error (&reader->errors);
  reader->errors.error_exit = give_up;
  reader->errors.emit_message = on_message;
  if (setjmp (reader->escape) != 0)
    return FALSE;

  jpeg_create_decompress (&reader->jpeg);
  jpeg_mem_src (&reader->jpeg, data, size);
  jpeg_read_header (&reader->jpeg, TRUE);
  if (to_the_end)
    jpeg_read_coefficients (&reader->jpeg);
  return TRUE;
}

MlSize
ml_jpeg_measure (GBytes *bytes)
{
  Reader reader = { 0 };
  MlSize size = { 0, 0 };

  if (read_jpeg (&reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), FALSE))
    size = (MlSize){ reader.jpeg.image_width, reader.jpeg.image_height };
  jpeg_destroy_decompress (&reader.jpeg);
  return size;
}

/* A progressive file can stop cleanly between two scans. */
static gboolean
has_every_scan (const struct jpeg_decompress_struct *jpeg)
{
  for (int component = 0; jpeg->progressive_mode && component < jpeg->num_components; component++)
    for (int i = 0; i < DCTSIZE2; i++)
      if (jpeg->coef_bits[component][i] != 0)
        return FALSE;
  return TRUE;
}

gboolean
ml_jpeg_is_whole (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Reader reader = { 0 };
  gboolean is_whole;

  is_whole =
      read_jpeg (&reader, data, size, TRUE) && (!reader.ran_out || has_every_scan (&reader.jpeg));
  jpeg_destroy_decompress (&reader.jpeg);
  return is_whole;
}
