#include "config.h"

#include "games/conquer/artwork/ml-brush.h"

#include <math.h>

#define SERIF "P052, Palatino Linotype, Palatino, Georgia, DejaVu Serif, serif"
#define SANS "Cantarell, Segoe UI, Helvetica Neue, DejaVu Sans, sans-serif"
#define CAPITAL_HEIGHT 0.68
#define SMALLEST_FIT 0.6

MlColour
ml_brush_mix (MlColour a, MlColour b, double share)
{
  MlColour mixed = 0;

  share = CLAMP (share, 0, 1);
  for (int shift = 0; shift < 32; shift += 8)
    mixed |= (MlColour) ((a >> shift & 0xFF) * (1 - share) + (b >> shift & 0xFF) * share + 0.49)
             << shift;
  return mixed;
}

double
ml_brush_measure_contrast (MlColour a, MlColour b)
{
  static const int weights[] = { 2, 4, 3 }; /* blue, green, red */
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += weights[i] * pow ((int) (a >> 8 * i & 0xFF) - (int) (b >> 8 * i & 0xFF), 2);
  return sqrt (sum);
}

void
ml_brush_set (cairo_t *cr, MlColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, (colour >> 24) / 255.0 * alpha);
}

void
ml_brush_fill_outlined (cairo_t *cr, MlColour fill, MlColour outline, double line_width)
{
  ml_brush_set (cr, fill, 1);
  cairo_fill_preserve (cr);
  ml_brush_set (cr, outline, 1);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

static double
measure_width (PangoLayout *pango)
{
  int width;

  pango_layout_get_size (pango, &width, NULL);
  return pango_units_to_double (width);
}

double
ml_brush_set_text (PangoLayout *pango, const char *text, MlFace face, double size)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, face == ML_FACE_TITLE ? SERIF : SANS);
  pango_font_description_set_weight (font, face == ML_FACE_NOTE ? PANGO_WEIGHT_NORMAL
                                                                : PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (pango, font);
  pango_layout_set_width (pango, -1);
  pango_layout_set_text (pango, text, -1);
  return measure_width (pango);
}

double
ml_brush_fit_text (PangoLayout *pango, const char *text, MlFace face, double size, double width)
{
  double natural = ml_brush_set_text (pango, text, face, size);

  if (natural <= width)
    return natural;

  ml_brush_set_text (pango, text, face, size * MAX (0.98 * width / natural, SMALLEST_FIT));
  pango_layout_set_ellipsize (pango, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (pango, pango_units_from_double (width));
  return measure_width (pango);
}

void
ml_brush_trace_text (cairo_t *cr, PangoLayout *pango, MlPoint start)
{
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (pango)));

  cairo_new_path (cr);
  cairo_move_to (cr, start.x, start.y + size * CAPITAL_HEIGHT / 2);
  pango_cairo_layout_line_path (cr, pango_layout_get_line_readonly (pango, 0));
}

void
ml_brush_write (cairo_t *cr, PangoLayout *pango, MlPoint start, MlColour colour)
{
  ml_brush_trace_text (cr, pango, start);
  ml_brush_set (cr, colour, 1);
  cairo_fill (cr);
}
