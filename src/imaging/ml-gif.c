#include "config.h"

#include "imaging/ml-codecs.h"

#include <gif_lib.h>
#include <glib/gi18n.h>

#include "base/ml-error.h"

#define N_GREYS 256

static int
append_bytes (GifFileType *gif, const GifByteType *data, int length)
{
  g_byte_array_append (gif->UserData, data, length);
  return length;
}

static gboolean
put_picture (GifFileType *gif, guint8 *values, int width, int height)
{
  GifColorType greys[N_GREYS];
  ColorMapObject palette = { .ColorCount = N_GREYS, .BitsPerPixel = 8, .Colors = greys };

  for (int i = 0; i < N_GREYS; i++)
    greys[i] = (GifColorType){ i, i, i };

  return EGifPutScreenDesc (gif, width, height, 8, N_GREYS - 1, &palette) == GIF_OK
         && EGifPutImageDesc (gif, 0, 0, width, height, false, NULL) == GIF_OK
         && EGifPutLine (gif, values, width * height) == GIF_OK;
}

GBytes *
ml_gif_encode_greys (guint8 *values, int width, int height, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GifFileType *gif = EGifOpen (bytes, append_bytes, NULL);
  gboolean is_put = gif != NULL && put_picture (gif, values, width, height);

  if (gif != NULL && EGifCloseFile (gif, NULL) == GIF_OK && is_put)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  ml_set_error (error, ML_ERROR_TOO_LARGE, 0, _ ("There is not enough memory for the picture."));
  return NULL;
}
