#include "config.h"

#include "ml-test-art.h"

#include "base/ml-random.h"
#include "model/ml-markers.h"

#define CELL 80
#define MARGIN 30
#define FERRY_PORT (2 * ML_ART_COLUMNS - 1)

static MlPoint
jitter (const MlTestArt *art, int stream, double x, double y, double amount)
{
  MlRandom random = ml_random_seed (art->seed, stream);
  double across = ml_random_unit (&random), down = ml_random_unit (&random);

  return (MlPoint){ x + (2 * across - 1) * amount, y + (2 * down - 1) * amount };
}

MlPoint
ml_test_art_get_centre (const MlTestArt *art, int place)
{
  int row = place / ML_ART_COLUMNS;

  if (place == ML_ART_ISLAND)
    return jitter (art, place, 440, 150, 2);
  return jitter (art, place, MARGIN + (place % ML_ART_COLUMNS + 0.5) * CELL,
                 MARGIN + (row + 0.5) * CELL, 9);
}

gboolean
ml_test_art_has_border (int a, int b)
{
  if (MAX (a, b) == ML_ART_ISLAND)
    return MIN (a, b) == FERRY_PORT;
  return abs (a % ML_ART_COLUMNS - b % ML_ART_COLUMNS)
             + abs (a / ML_ART_COLUMNS - b / ML_ART_COLUMNS)
         == 1;
}

static void
trace_territory (const MlTestArt *art, cairo_t *cr, int place)
{
  cairo_new_path (cr);
  for (int i = 0; i < 4; i++)
    {
      int right = i == 1 || i == 2, below = i / 2;
      int column = place % ML_ART_COLUMNS + right, row = place / ML_ART_COLUMNS + below;
      MlPoint corner = place == ML_ART_ISLAND
                           ? (MlPoint){ 410 + 60 * right, 112 + 76 * below }
                           : jitter (art, 100 + 10 * row + column, MARGIN + column * CELL,
                                     MARGIN + row * CELL, 7);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

static void
draw_texture (const MlTestArt *art, cairo_t *cr)
{
  MlRandom random = ml_random_seed (art->seed, 1000);

  for (int i = 0; i < 9000; i++)
    {
      double x = ml_random_unit (&random) * ML_ART_SIZE.width,
             y = ml_random_unit (&random) * ML_ART_SIZE.height;

      cairo_set_source_rgba (cr, i % 2, i % 2, i % 2, 0.09);
      cairo_rectangle (cr, x, y, 2 + i % 7, 2 + i % 5);
      cairo_fill (cr);
    }
}

static void
draw_outlines (const MlTestArt *art, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_dash (cr, (double[]){ 6, 3 }, 2, 0);
  cairo_move_to (cr, MARGIN + ML_ART_COLUMNS * CELL, 150);
  cairo_line_to (cr, 410, 146);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      trace_territory (art, cr, place);
      cairo_stroke (cr);
    }
}

static void
draw_roads (const MlTestArt *art, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.4, 0.1, 0.1);
  for (int a = 0; a < ML_ART_PLACES; a++)
    for (int b = 0; b < a; b++)
      if (ml_test_art_has_border (a, b))
        {
          MlPoint p = ml_test_art_get_centre (art, a), q = ml_test_art_get_centre (art, b);
          MlPoint bend = { (p.x + q.x) / 2 + 8, (p.y + q.y) / 2 + 8 };

          cairo_move_to (cr, p.x, p.y);
          cairo_curve_to (cr, bend.x, bend.y, bend.x, bend.y, q.x, q.y);
          cairo_stroke (cr);
        }
}

/* Letters of strokes and loops, which do not depend on the installed fonts. */
static void
draw_label (cairo_t *cr, MlPoint centre)
{
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 1.3);
  for (int i = -2; i <= 2; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, centre.x + 8 * i, centre.y, 2.6, i, i + 5.5);
      cairo_rel_line_to (cr, 0, i % 2 == 0 ? -6 : 2);
    }
  cairo_stroke (cr);
}

static void
draw_holder (const MlTestArt *art, cairo_t *cr, MlPoint centre)
{
  cairo_arc (cr, centre.x, centre.y, art->radius, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 1, 1, 1, art->opacity);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, art->opacity > 0 && art->opacity < 1 ? 0 : 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_land (const MlTestArt *art, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.75, 0.65, 0.3);
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      trace_territory (art, cr, place);
      cairo_stroke_preserve (cr);
      cairo_fill (cr);
    }
}

static void
draw_art (const MlTestArt *art, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.3, 0.5, 0.75);
  cairo_paint (cr);
  for (int place = 0; place < ML_ART_PLACES && art->outlines; place++)
    {
      cairo_set_source_rgb (cr, place % ML_ART_COLUMNS < 2 ? 0.75 : 0.45, 0.65, 0.3);
      trace_territory (art, cr, place);
      cairo_fill (cr);
    }
  if (art->coasts)
    draw_land (art, cr);
  if (art->texture)
    draw_texture (art, cr);
  if (art->outlines)
    draw_outlines (art, cr);
  if (art->roads)
    draw_roads (art, cr);

  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      MlPoint centre = ml_test_art_get_centre (art, place);

      if (art->radius > 0)
        draw_holder (art, cr, centre);
      if (art->labels)
        draw_label (cr, (MlPoint){ centre.x, centre.y + (art->radius > 0 ? art->radius + 8 : 0) });
    }
}

MlPicture *
ml_test_art_draw_part (const MlTestArt *art, MlTransform transform, MlSize size)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.width, size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_translate (cr, transform.shift.x, transform.shift.y);
  cairo_scale (cr, transform.scale.x, transform.scale.y);
  draw_art (art, cr);
  return ml_picture_new_for_surface (surface);
}

MlPicture *
ml_test_art_draw (const MlTestArt *art)
{
  return ml_test_art_draw_part (art, ML_TRANSFORM_IDENTITY, ML_ART_SIZE);
}

MlMap *
ml_test_art_make_map (const MlTestArt *art)
{
  MlMap *map = ml_conquer_map_new ();
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (MlEdit) edit = NULL;

  ml_map_set_picture_size (map, sheet, ML_ART_SIZE);
  edit = ml_edit_begin (map, "Add");
  for (int place = 0; place < ML_ART_PLACES; place++)
    {
      const MlItem *item = ml_edit_add (edit, &ml_territory_class, (char[]){ 'A' + place, '\0' });

      ml_edit_set_centre (edit, item->id, sheet, 0, ml_test_art_get_centre (art, place));
    }
  ml_edit_commit (edit);
  return map;
}
