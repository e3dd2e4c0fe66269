#include "config.h"

#include "render/ml-paint.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HALO 0xB0000000U
#define LABEL_MARGIN 3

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
create_label_layout (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans Bold 11px");
  PangoLayout *layout = pango_layout_new (context);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, (ML_LABEL_MAX_WIDTH - 2 * LABEL_MARGIN) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (font);
  g_object_unref (context);
  return layout;
}

static void
paint_layout (cairo_t *cr, MlPoint top, PangoLayout *layout, MlColour colour)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_new_path (cr);
  cairo_move_to (cr, round (top.x - width / 2.0), round (top.y + (ML_LABEL_HEIGHT - height) / 2.0));
  pango_cairo_layout_path (cr, layout);
  stroke_halo (cr, 3.5);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}

void
ml_paint_label (cairo_t *cr, MlPoint top, const char *text, MlColour colour)
{
  g_autoptr (PangoLayout) layout = create_label_layout (text);

  paint_layout (cr, top, layout, colour);
}

cairo_surface_t *
ml_paint_label_to_image (cairo_surface_t *similar, const char *text)
{
  g_autoptr (PangoLayout) layout = create_label_layout (text);
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *image;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  width += 2 * LABEL_MARGIN;
  image = cairo_surface_create_similar (similar, CAIRO_CONTENT_COLOR_ALPHA, width, ML_LABEL_HEIGHT);
  cr = cairo_create (image);
  paint_layout (cr, (MlPoint){ width / 2.0, 0 }, layout, ML_COLOUR_RGB (0xFFFFFF));
  return image;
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
