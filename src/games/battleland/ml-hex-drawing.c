#include "config.h"

#include "games/battleland/ml-hex-drawing.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "games/conquer/artwork/ml-brush.h"
#include "render/ml-paint.h"

#define INK ML_COLOUR_RGB (0x241F31)
#define PAPER ML_COLOUR_RGB (0xFFFFFF)
#define MARKS_PER_SIDE 5

static void
trace_around (cairo_t *cr, MlPoint centre, double scale)
{
  MlPoint model = ml_hex_get_centre (0);

  cairo_new_path (cr);
  for (int i = 0; i < ML_N_HEX_SIDES; i++)
    cairo_line_to (cr, centre.x + scale * (ml_hex_get_corner (0, i).x - model.x),
                   centre.y + scale * (ml_hex_get_corner (0, i).y - model.y));
  cairo_close_path (cr);
}

static MlPoint
get_centre (int hex, double scale)
{
  return (MlPoint){ ml_hex_get_centre (hex).x * scale, ml_hex_get_centre (hex).y * scale };
}

void
ml_hex_trace (cairo_t *cr, int hex, double scale)
{
  trace_around (cr, get_centre (hex, scale), scale);
}

void
ml_hex_terrain_draw_sample (MlHexTerrain terrain, cairo_t *cr, MlPoint centre, double scale)
{
  trace_around (cr, centre, scale);
  ml_brush_fill_outlined (cr, ml_hex_terrains[terrain].colour, ml_colour_with_alpha (INK, 0.7), 1);
}

static void
draw_text (cairo_t *cr, MlPoint centre, double size, const char *style, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style);
  int width, height;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, centre.x - width / 2.0, centre.y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Each level of elevation is a lighter terrace, and a peak below the name. */
static void
draw_hex (const MlHexBoard *board, cairo_t *cr, int index, double scale)
{
  const MlHex *hex = &board->hexes[index];
  MlPoint centre = get_centre (index, scale);
  g_autoptr (GString) marks = g_string_new (board->start_list & ML_HEX_BIT (index) ? "★" : "");

  ml_hex_terrain_draw_sample (hex->terrain, cr, centre, scale);
  for (int level = 1; level <= hex->elevation; level++)
    {
      trace_around (cr, centre, scale * (0.97 - 0.11 * level));
      ml_brush_fill_outlined (
          cr, ml_colour_with_alpha (PAPER, ml_hex_terrains[hex->terrain].blocks ? 0.08 : 0.22),
          ml_colour_with_alpha (INK, 0.25), 1);
      g_string_prepend (marks, "▲");
    }

  ml_paint_set_colour (
      cr, ml_hex_terrains[hex->terrain].blocks || hex->terrain == ML_HEX_TAR_PIT ? PAPER : INK);
  draw_text (cr, (MlPoint){ centre.x, centre.y - scale * 0.3 }, scale * 0.24, "Sans Bold",
             ml_hex_get_label (index));
  draw_text (cr, (MlPoint){ centre.x, centre.y + scale * 0.3 }, scale * 0.22, "Sans", marks->str);
  if (hex->terrain != ML_HEX_PLAINS)
    draw_text (cr, centre, scale * 0.22, "Sans", _ (ml_hex_terrains[hex->terrain].label));
}

/* The side runs from (0, 0) to (1, 0), and its hex lies below. */
static void
trace_mark (cairo_t *cr, MlHexside hexside, double x)
{
  cairo_new_sub_path (cr);
  if (hexside == ML_HEXSIDE_WALL)
    cairo_rectangle (cr, x - 0.05, 0, 0.1, 0.13);
  else if (hexside == ML_HEXSIDE_DUNE)
    cairo_arc (cr, x, 0.02, 0.08, 0, G_PI);
  else if (hexside == ML_HEXSIDE_SLOPE)
    cairo_rectangle (cr, x - 0.015, 0, 0.03, 0.15);
  else if (hexside == ML_HEXSIDE_CLIFF)
    {
      cairo_move_to (cr, x - 0.08, 0);
      cairo_line_to (cr, x + 0.08, 0);
      cairo_line_to (cr, x, 0.19);
    }
}

static void
draw_side (cairo_t *cr, int hex, int side, MlHexside hexside, double scale)
{
  MlPoint start = ml_hex_get_corner (hex, side);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, start.x, start.y);
  cairo_rotate (cr, side * G_PI / 3);
  ml_paint_set_colour (cr, ml_hexsides[hexside].colour);
  for (int i = 0; i < MARKS_PER_SIDE; i++)
    trace_mark (cr, hexside, 0.16 + 0.17 * i);
  cairo_fill (cr);

  cairo_set_line_width (cr, hexside == ML_HEXSIDE_RIVER   ? 0.13
                            : hexside == ML_HEXSIDE_CLIFF ? 0.08
                                                          : 0.04);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ml_hex_board_draw (const MlHexBoard *board, cairo_t *cr, double scale)
{
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    draw_hex (board, cr, hex, scale);
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      if (board->hexes[hex].sides[side] != ML_HEXSIDE_NONE)
        draw_side (cr, hex, side, board->hexes[hex].sides[side], scale);
}
