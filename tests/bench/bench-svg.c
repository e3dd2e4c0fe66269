/* usage: bench-svg [PLUGIN]
 * The CPU time to open a plugin, and to draw its first picture in the canvas's tiles. */

#include "config.h"

#include <time.h>

#include "imaging/ml-picture.h"
#include "ml-test.h"

#define TILE 256
#define COLUMNS 3
#define ROWS 3

static double
milliseconds_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static void
draw_middle (MlPicture *picture, const char *title, double times_fit)
{
  g_autoptr (cairo_surface_t) tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE, TILE);
  MlSize size = ml_picture_get_size (picture);
  double zoom = times_fit * COLUMNS * TILE / size.width;
  clock_t start = clock ();

  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      {
        g_autoptr (cairo_t) cr = cairo_create (tile);

        cairo_translate (cr, (COLUMNS / 2.0 - column) * TILE - size.width * zoom / 2,
                         (ROWS / 2.0 - row) * TILE - size.height * zoom / 2);
        cairo_scale (cr, zoom, zoom);
        ml_picture_draw (picture, cr);
      }
  g_print ("%s: %.0f ms\n", title, milliseconds_since (start));
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file =
      argc > 1 ? g_file_new_for_commandline_arg (argv[1]) : ml_test_get_data_file ("jdip/skerry");
  clock_t start = clock ();
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, NULL);
  g_autoptr (MlPicture) picture =
      document != NULL ? ml_picture_new_for_sheet (
          ml_map_nth (ml_document_get_map (document), ML_KIND_SHEET, 0), NULL)
                       : NULL;

  if (picture == NULL)
    return 1;

  g_print ("open: %.0f ms\n", milliseconds_since (start));
  draw_middle (picture, "first nine tiles", 1);
  draw_middle (picture, "nine tiles, whole map", 1);
  draw_middle (picture, "nine tiles, 8 times closer", 8);
  return 0;
}
