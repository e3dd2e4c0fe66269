/* Times finding the circles of pictures beside decoding them, in CPU time.
 *
 * usage: bench-circles PICTURE... */

#include "config.h"

#include <time.h>

#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "imaging/circles/ml-circles.h"

#define ROUNDS 9

static gboolean
measure (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) bytes = ml_file_load (file, ML_MAX_FILE_MEGABYTES, error);
  double decoding = G_MAXDOUBLE, finding = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++)
    {
      clock_t start = clock ();
      g_autoptr (MlPicture) picture =
          bytes != NULL ? ml_picture_new_from_bytes (bytes, error) : NULL;
      clock_t decoded = clock ();

      if (picture == NULL)
        return FALSE;
      g_array_unref (ml_picture_find_circles (picture, NULL));
      finding = fmin (finding, 1000.0 * (clock () - decoded) / CLOCKS_PER_SEC);
      decoding = fmin (decoding, 1000.0 * (decoded - start) / CLOCKS_PER_SEC);
    }
  g_print ("%s: decoding %.1f ms, finding %.1f ms, %.1f times as long\n", path, decoding, finding,
           finding / decoding);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  for (int i = 1; i < argc; i++)
    if (!measure (argv[i], &error))
      {
        g_printerr ("%s: %s\n", argv[i], error->message);
        return 1;
      }
  return 0;
}
