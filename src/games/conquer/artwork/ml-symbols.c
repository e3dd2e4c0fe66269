#include "config.h"

#include <math.h>

#include "games/conquer/artwork/ml-brush.h"

/* Makes a closed path of points that are given in units of @size from @at. */
static void
trace_polygon (cairo_t *cr, MlPoint at, double size, const MlPoint *points, guint n_points)
{
  cairo_new_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, at.x + points[i].x * size, at.y + points[i].y * size);
  cairo_close_path (cr);
}

static void
trace_circle (cairo_t *cr, MlPoint at, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
}

/* A darker right half shows where the light comes from. */
static void
paint_shade (cairo_t *cr, MlPoint at, double size, const MlPoint *shade, guint n_points)
{
  trace_polygon (cr, at, size, shade, n_points);
  ml_brush_set (cr, ML_INK, 0.38);
  cairo_fill (cr);
}

void
ml_symbol_tree (cairo_t *cr, MlPoint at, double size, double shade)
{
  static const MlPoint crown[] = {
    { 0, -0.62 }, { 0.27, -0.08 }, { 0.17, -0.08 },  { 0.4, 0.42 },
    { 0, 0.5 },   { -0.4, 0.42 },  { -0.17, -0.08 }, { -0.27, -0.08 }
  };

  trace_polygon (cr, at, size, crown, G_N_ELEMENTS (crown));
  ml_brush_fill_outlined (cr,
                          ml_brush_mix (ML_COLOUR_RGB (0x4C8A4A), ML_COLOUR_RGB (0x7FAC58), shade),
                          ML_COLOUR_RGB (0x1F3A24), size / 16);
  paint_shade (cr, at, size, crown, 5);
}

void
ml_symbol_mountain (cairo_t *cr, MlPoint at, double size)
{
  static const MlPoint peak[] = { { 0, -0.55 },  { 0.22, -0.16 }, { 0.32, -0.1 },  { 0.6, 0.36 },
                                  { 0.1, 0.44 }, { -0.6, 0.36 },  { -0.26, -0.08 } };
  static const MlPoint shade[] = { { 0, -0.55 },  { 0.22, -0.16 }, { 0.32, -0.1 }, { 0.6, 0.36 },
                                   { 0.1, 0.44 }, { -0.06, 0.1 },  { 0.05, -0.12 } };

  trace_polygon (cr, at, size, peak, G_N_ELEMENTS (peak));
  ml_brush_fill_outlined (cr, ML_COLOUR_RGB (0xDCD0BA), ML_COLOUR_RGB (0x40342A), size / 15);
  paint_shade (cr, at, size, shade, G_N_ELEMENTS (shade));
}

void
ml_symbol_reeds (cairo_t *cr, MlPoint at, double size)
{
  for (int lean = -1; lean <= 1; lean++)
    {
      cairo_move_to (cr, at.x + lean * size / 8, at.y + size / 4);
      cairo_rel_line_to (cr, lean * size / 5, -size / (lean == 0 ? 1.8 : 2.5));
    }
  cairo_move_to (cr, at.x - size / 2, at.y + size / 4);
  cairo_rel_line_to (cr, size, 0);
  ml_brush_set (cr, ML_COLOUR_RGB (0x24352C), 0.9);
  cairo_set_line_width (cr, size / 11);
  cairo_stroke (cr);
}

void
ml_symbol_cliff (cairo_t *cr, const MlPoint *points, guint n_points, double size)
{
  for (guint i = 0; i < n_points; i++)
    trace_circle (cr, points[i], 3.2 * size);
  ml_brush_set (cr, ML_INK, 1);
  cairo_fill (cr);
}

void
ml_symbol_route (cairo_t *cr, const MlPoint *points, guint n_points, double size)
{
  const double dashes[] = { 3 * size, 3.6 * size };

  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  /* A short route has no room for dashes. */
  if (ml_point_distance (points[0], points[n_points - 1]) > 17 * size)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  ml_brush_set (cr, ML_INK, 0.8);
  cairo_set_line_width (cr, 3.3 * size);
  cairo_stroke_preserve (cr);
  ml_brush_set (cr, ML_PAPER, 1);
  cairo_set_line_width (cr, 1.7 * size);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  trace_circle (cr, points[0], 2.7 * size);
  trace_circle (cr, points[n_points - 1], 2.7 * size);
  ml_brush_fill_outlined (cr, ML_PAPER, ML_INK, 0.9 * size);
}

void
ml_symbol_compass (cairo_t *cr, MlPoint at, double radius)
{
  static const int turns[] = { 1, 3, 5, 7, 0, 2, 4, 6 };

  trace_circle (cr, at, 0.7 * radius);
  trace_circle (cr, at, 0.62 * radius);
  ml_brush_set (cr, ML_PAPER, 0.6);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (turns); i++)
    {
      int turn = turns[i / 2];
      const MlPoint half[] = { { 0, 0 },
                               { i % 2 ? 0.15 : -0.15, -0.15 },
                               { 0, turn % 2 ? -0.6 : -1 } };

      cairo_save (cr);
      cairo_translate (cr, at.x, at.y);
      cairo_rotate (cr, turn * G_PI_4);
      trace_polygon (cr, (MlPoint){ 0, 0 }, radius, half, G_N_ELEMENTS (half));
      ml_brush_fill_outlined (
          cr, i % 2 ? ML_PAPER : ML_COLOUR_RGB (turn == 0 ? 0xB5442F : 0x24465E), ML_PAPER, 0.5);
      cairo_restore (cr);
    }
}

void
ml_symbol_arrow (cairo_t *cr, MlPoint from, MlPoint to)
{
  static const MlPoint arrow[] = { { 0, -0.12 },  { 0.5, -0.12 }, { 0.5, -0.34 }, { 1, 0 },
                                   { 0.5, 0.34 }, { 0.5, 0.12 },  { 0, 0.12 } };

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  trace_polygon (cr, (MlPoint){ 0, 0 }, hypot (to.x - from.x, to.y - from.y), arrow,
                 G_N_ELEMENTS (arrow));
  ml_brush_fill_outlined (cr, ML_PAPER, ML_INK, 1);
  cairo_restore (cr);
}

void
ml_symbol_army_circle (cairo_t *cr, MlPoint at, double radius, gboolean is_start)
{
  trace_circle (cr, at, radius);
  ml_brush_set (cr, ML_COLOUR_RGB (0xFFFDF5), 0.62);
  cairo_fill_preserve (cr);
  ml_brush_set (cr, is_start ? ML_COLOUR_RGB (0x8E1F1B) : ML_INK, is_start ? 1 : 0.55);
  cairo_set_line_width (cr, is_start ? MAX (radius / 5.5, 1.2) : radius / 12);
  cairo_stroke (cr);
}

void
ml_symbol_autodeploy (cairo_t *cr, PangoLayout *pango, MlPoint at, double radius, int troops)
{
  g_autofree char *text = g_strdup_printf ("%+d", troops);
  double width = ml_brush_fit_text (pango, text, ML_FACE_NAME, radius * 1.35, radius * 1.7);

  trace_circle (cr, at, radius);
  ml_brush_fill_outlined (cr, ML_COLOUR_RGB (0xF7CB45), ML_COLOUR_RGB (0x6B4A0E), radius / 7);
  ml_brush_write (cr, pango, (MlPoint){ at.x - width / 2, at.y }, ML_INK);
}
