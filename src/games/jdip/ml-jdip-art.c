/* Each symbol is traced in a square from -1 to 1. Lines keep their width in view pixels. */

#include "config.h"

#include "games/jdip/ml-jdip-art.h"

#include <math.h>

#include "render/ml-paint.h"

#define INK ML_COLOUR_RGB (0x1A1A1A)
#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define ALARM ML_COLOUR_RGB (0xE01B24)
#define DOUBT ML_COLOUR_RGB (0xF6D32D)

/* The share of a unit's size that marks an empty province. */
#define GROUND_SHARE 0.56
/* In view pixels: from here, a ring shows how much room a unit takes. */
#define MIN_SIZE_FOR_ROOM 26

static MlColour
contrast_with (MlColour ground)
{
  return 0.3 * (ground >> 16 & 0xFF) + 0.59 * (ground >> 8 & 0xFF) + 0.11 * (ground & 0xFF) > 140
             ? INK
             : WHITE;
}

static void
trace (cairo_t *cr, void (*outline) (cairo_t *cr), double size)
{
  cairo_save (cr);
  cairo_scale (cr, size / 2, size / 2);
  outline (cr);
  cairo_restore (cr);
}

static void
trace_polygon (cairo_t *cr, const MlPoint *corners, guint count)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

/* @half is the right side, from top to bottom. */
static void
trace_mirrored (cairo_t *cr, const MlPoint *half, guint count)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, half[i].x, half[i].y);
  for (guint i = count; i-- > 0;)
    cairo_line_to (cr, -half[i].x, half[i].y);
  cairo_close_path (cr);
}

static void
shield (cairo_t *cr)
{
  cairo_move_to (cr, 0, -1);
  cairo_curve_to (cr, 0.3, -0.82, 0.55, -0.78, 0.84, -0.78);
  cairo_curve_to (cr, 0.9, 0.2, 0.6, 0.7, 0, 1);
  cairo_curve_to (cr, -0.6, 0.7, -0.9, 0.2, -0.84, -0.78);
  cairo_curve_to (cr, -0.55, -0.78, -0.3, -0.82, 0, -1);
  cairo_close_path (cr);
}

static void
sword (cairo_t *cr)
{
  static const MlPoint half[] = { { 0, -0.72 },   { 0.13, -0.52 }, { 0.13, 0.12 }, { 0.38, 0.12 },
                                  { 0.38, 0.29 }, { 0.09, 0.29 },  { 0.09, 0.62 } };

  trace_mirrored (cr, half, G_N_ELEMENTS (half));
}

static void
ship (cairo_t *cr)
{
  static const MlPoint hull[] = { { -1, 0.36 }, { 1, 0.36 }, { 0.6, 0.95 }, { -0.68, 0.95 } };
  static const MlPoint jib[] = { { 0.14, -0.78 }, { 0.86, 0.2 }, { 0.14, 0.2 } };

  trace_polygon (cr, hull, G_N_ELEMENTS (hull));
  trace_polygon (cr, jib, G_N_ELEMENTS (jib));
  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, 0, 0.2);
  cairo_line_to (cr, -0.9, 0.2);
  cairo_curve_to (cr, -0.8, -0.3, -0.5, -0.8, 0, -1);
  cairo_close_path (cr);
}

static void
aeroplane (cairo_t *cr)
{
  static const MlPoint half[] = { { 0, -1 },   { 0.2, -0.75 }, { 0.2, -0.35 }, { 1, 0.1 },
                                  { 1, 0.4 },  { 0.18, 0.2 },  { 0.15, 0.55 }, { 0.48, 0.78 },
                                  { 0.48, 1 }, { 0, 0.88 } };

  trace_mirrored (cr, half, G_N_ELEMENTS (half));
}

static void
disc (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
}

static void
star (cairo_t *cr)
{
  MlPoint corners[10];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = (MlPoint){ (i % 2 == 0 ? 0.86 : 0.36) * sin (i * G_PI / 5),
                            (i % 2 == 0 ? -0.86 : -0.36) * cos (i * G_PI / 5) };
  trace_polygon (cr, corners, G_N_ELEMENTS (corners));
}

static void
square (cairo_t *cr)
{
  cairo_rectangle (cr, -0.9, -0.9, 1.8, 1.8);
}

static void
diamond (cairo_t *cr)
{
  trace_mirrored (cr, (MlPoint[]){ { 0, -1.1 }, { 1.1, 0 }, { 0, 1.1 } }, 3);
}

/* The water in the lower right of square(). */
static void
shore (cairo_t *cr)
{
  trace_polygon (cr, (MlPoint[]){ { 0.9, -0.9 }, { 0.9, 0.9 }, { -0.9, 0.9 } }, 3);
}

static void
wave (cairo_t *cr)
{
  cairo_move_to (cr, -0.65, 0.1);
  cairo_curve_to (cr, -0.2, -0.7, 0.2, 0.7, 0.65, -0.1);
}

static void
stroke (cairo_t *cr, MlColour colour, double width)
{
  ml_paint_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill (cairo_t *cr, void (*outline) (cairo_t *cr), double size, MlColour colour)
{
  trace (cr, outline, size);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}

/* A dark edge within a light one reads on any art, also on the power's own colour. */
static void
draw_piece (cairo_t *cr, void (*outline) (cairo_t *cr), double size, MlColour colour)
{
  double edge = CLAMP (size / 20, 0.9, 2);

  trace (cr, outline, size);
  stroke (cr, ml_colour_with_alpha (WHITE, 0.85), 2 * edge + 2);
  trace (cr, outline, size);
  stroke (cr, INK, 2 * edge);
  fill (cr, outline, size, colour);
}

static void
draw_centre (cairo_t *cr, const MlSymbol *symbol, double size)
{
  if (symbol->rim != 0)
    draw_piece (cr, disc, size * 1.5, symbol->rim);
  draw_piece (cr, disc, size, symbol->colour);
  /* Hollow, since a power may be white too. */
  if (symbol->shape == ML_ART_NEUTRAL_CENTRE)
    {
      trace (cr, disc, size * 0.45);
      stroke (cr, INK, MAX (1, size / 14));
    }
  else
    fill (cr, star, size, contrast_with (symbol->colour));
}

static void
draw_dashed_ring (cairo_t *cr, double size, MlColour colour)
{
  trace (cr, disc, size);
  stroke (cr, ml_colour_with_alpha (contrast_with (colour), 0.5), 2.5);
  trace (cr, disc, size);
  cairo_set_dash (cr, (double[]){ 4, 3 }, 2, 0);
  stroke (cr, colour, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_ground (cairo_t *cr, const MlSymbol *symbol, double unit_size)
{
  double size = unit_size * GROUND_SHARE;
  void (*outline) (cairo_t * cr) = symbol->shape == ML_ART_SEA           ? disc
                                   : symbol->shape == ML_ART_NAMED_COAST ? diamond
                                                                         : square;

  if (unit_size >= MIN_SIZE_FOR_ROOM)
    {
      trace (cr, disc, unit_size);
      ml_paint_set_colour (cr, ml_colour_with_alpha (WHITE, 0.3));
      cairo_fill_preserve (cr);
      stroke (cr, ml_colour_with_alpha (INK, 0.4), 1);
    }

  fill (cr, outline, size, symbol->colour);
  if (symbol->shape == ML_ART_COAST)
    fill (cr, shore, size, ML_ART_WATER_COLOUR);
  if (symbol->shape == ML_ART_SEA)
    {
      trace (cr, wave, size);
      stroke (cr, WHITE, MAX (1, size / 9));
    }
  trace (cr, outline, size);
  stroke (cr, INK, 1);
}

void
ml_art_draw (cairo_t *cr, const MlSymbol *symbol, double size)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  switch (symbol->shape)
    {
    case ML_ART_ARMY:
      draw_piece (cr, shield, size, symbol->colour);
      fill (cr, sword, size, contrast_with (symbol->colour));
      break;
    case ML_ART_FLEET:
      draw_piece (cr, ship, size, symbol->colour);
      break;
    case ML_ART_WING:
      draw_piece (cr, aeroplane, size, symbol->colour);
      break;
    case ML_ART_CENTRE:
    case ML_ART_NEUTRAL_CENTRE:
      draw_centre (cr, symbol, size);
      break;
    case ML_ART_DISLODGED:
      draw_dashed_ring (cr, size, ALARM);
      break;
    default:
      draw_ground (cr, symbol, size);
    }

  if (symbol->is_guess)
    ml_paint_label (cr, (MlPoint){ -size / 2 - 4, -ML_LABEL_HEIGHT / 2.0 }, "?", DOUBT);
}
