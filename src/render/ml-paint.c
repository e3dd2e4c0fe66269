#include "config.h"

#include "render/ml-paint.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HALO 0xB0000000U

void
ml_paint_set_colour (cairo_t *cr, MlColour colour)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, (colour >> 24) / 255.0);
}

MlColour
ml_colour_with_alpha (MlColour colour, double alpha)
{
  return (MlColour) lround (alpha * 255) << 24 | (colour & 0xFFFFFF);
}

MlColour
ml_colour_get_contrast (MlColour colour)
{
  double red = (colour >> 16 & 0xFF) / 255.0, green = (colour >> 8 & 0xFF) / 255.0,
         blue = (colour & 0xFF) / 255.0;

  return ML_COLOUR_RGB (
      0.21 * red * red + 0.72 * green * green + 0.07 * blue * blue > 0.27 ? 0x000000 : 0xFFFFFF);
}

static void
stroke_halo (cairo_t *cr, double width)
{
  ml_paint_set_colour (cr, HALO);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

void
ml_paint_stroke (cairo_t *cr, MlColour colour, double width)
{
  stroke_halo (cr, width + 2);
  ml_paint_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
ml_paint_fill (cairo_t *cr, MlColour colour)
{
  stroke_halo (cr, 2);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}

void
ml_paint_ring (cairo_t *cr, MlPoint centre, double radius, MlColour colour, double width)
{
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  ml_paint_stroke (cr, colour, width);
}

static PangoLayout *
create_layout (const char *text, int size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans Bold");
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, (ML_LABEL_MAX_WIDTH - 2 * ML_LABEL_MARGIN) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (font);
  g_object_unref (context);
  return layout;
}

static void
move_to_centre (cairo_t *cr, MlPoint centre, PangoLayout *layout)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_new_path (cr);
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
}

void
ml_paint_label (cairo_t *cr, MlPoint top, const char *text, MlColour colour)
{
  g_autoptr (PangoLayout) layout = create_layout (text, ML_LABEL_TEXT_SIZE);

  move_to_centre (cr, (MlPoint){ top.x, top.y + ML_LABEL_HEIGHT / 2.0 }, layout);
  pango_cairo_layout_path (cr, layout);
  stroke_halo (cr, 3.5);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}

void
ml_paint_text (cairo_t *cr, MlPoint centre, const char *text, int size, MlColour colour)
{
  g_autoptr (PangoLayout) layout = create_layout (text, size);

  move_to_centre (cr, centre, layout);
  pango_cairo_layout_path (cr, layout);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}

int
ml_paint_measure_text (const char *text, int size)
{
  g_autoptr (PangoLayout) layout = create_layout (text, size);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

void
ml_paint_trace_round_box (cairo_t *cr, MlBox box, double radius)
{
  radius = fmin (radius, fmin (box.right - box.left, box.bottom - box.top) / 2);
  box = ml_box_widen (box, -radius);
  cairo_new_path (cr);
  cairo_arc (cr, box.right, box.bottom, radius, 0, G_PI_2);
  cairo_arc (cr, box.left, box.bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.left, box.top, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, box.right, box.top, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

void
ml_paint_link_end (cairo_t *cr, MlPoint centre, double radius, MlColour colour, gboolean is_target)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  if (is_target)
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  for (int quarter = 0; quarter < 4; quarter++)
    {
      cairo_move_to (cr, is_target ? radius : radius - 2, is_target ? 0 : radius + 2);
      if (!is_target)
        cairo_rel_line_to (cr, 4, 0);
      cairo_rel_line_to (cr, is_target ? 5 : 0, is_target ? 0 : -4);
      cairo_rotate (cr, G_PI_2);
    }
  ml_paint_stroke (cr, colour, 2.5);
  cairo_restore (cr);
}

void
ml_paint_badge (cairo_t *cr, MlPoint centre, MlLevel level)
{
  gboolean is_error = level == ML_LEVEL_ERROR;

  cairo_new_path (cr);
  if (is_error)
    cairo_arc (cr, centre.x, centre.y, 6, 0, 2 * G_PI);
  else
    {
      cairo_move_to (cr, centre.x, centre.y - 8);
      cairo_rel_line_to (cr, 7, 13);
      cairo_rel_line_to (cr, -14, 0);
      cairo_close_path (cr);
    }
  ml_paint_fill (cr, ML_COLOUR_RGB (is_error ? 0xE01B24 : 0xF6D32D));

  cairo_rectangle (cr, centre.x - 1, centre.y - 4, 2, 5);
  cairo_rectangle (cr, centre.x - 1, centre.y + 2, 2, 2);
  ml_paint_set_colour (cr, ML_COLOUR_RGB (is_error ? 0xFFFFFF : 0x000000));
  cairo_fill (cr);
}
