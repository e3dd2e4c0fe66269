#include "config.h"

#include "render/ml-link-shape.h"

#include <math.h>

#include "render/ml-paint.h"

#define ONE_WAY_COLOUR ML_COLOUR_RGB (0xFFC83D)

/* A link wraps when its ends lie within these shares of opposite edges. */
#define WRAP_MARGIN_X 0.2
#define WRAP_MARGIN_Y 0.1

#define CURVE_STEPS 16
#define FAINT_WIDTH 1

/* A cubic Bézier curve. */
typedef struct
{
  MlPoint start, first, second, end;
} Curve;

static double
get_wrap (double from, double to, double extent, double margin)
{
  if (MIN (from, to) > extent * margin || MAX (from, to) < extent * (1 - margin)
      || MAX (from, to) > extent)
    return 0;
  return from < to ? -extent : extent;
}

MlLinkShape
ml_link_shape_for_type (const MlLinkType *type, gboolean is_directed, MlPoint from, MlPoint to)
{
  return (MlLinkShape){
    .from = from,
    .to = to,
    /* Curved, so that it does not hide under a solid link between the same two places. */
    .bend = type->style == ML_LINE_SOLID ? 0 : 0.12,
    .style = type->style,
    .colour = is_directed && type->mutual ? ONE_WAY_COLOUR : type->colour,
    .is_directed = is_directed,
  };
}

MlLinkShape
ml_link_shape_for_link (MlMap *map,
                        const MlPlace *place,
                        const MlLink *link,
                        MlPoint from,
                        MlPoint to,
                        MlSize size)
{
  const MlLinkType *type = &ml_map_get_game (map)->link_types[link->type];
  const MlLink *reverse =
      ml_place_find_link (ml_map_get (map, link->target.id), place->item.id, link->type);
  gboolean is_conditional = !ml_ref_is_empty (&link->condition);
  gboolean is_shared =
      type->mutual && reverse != NULL && ml_ref_is_empty (&reverse->condition) != is_conditional;
  MlLinkShape shape = ml_link_shape_for_type (type, !is_shared, from, to);

  if (reverse != NULL && !is_shared && shape.bend == 0)
    shape.bend = 0.08;
  /* Seen from its other end, a shared curve must lie in the same place. */
  if (is_shared && place->item.id > link->target.id)
    shape.bend = -shape.bend;
  if (is_conditional)
    shape.colour = ML_CONDITION_COLOUR;
  shape.is_conditional = is_conditional;

  shape.wrap.x = get_wrap (from.x, to.x, size.width, WRAP_MARGIN_X);
  shape.wrap.y = shape.wrap.x == 0 ? get_wrap (from.y, to.y, size.height, WRAP_MARGIN_Y) : 0;
  return shape;
}

static gboolean
is_same_point (MlPoint a, MlPoint b)
{
  return a.x == b.x && a.y == b.y;
}

gboolean
ml_link_shape_equal (const MlLinkShape *a, const MlLinkShape *b)
{
  return is_same_point (a->from, b->from) && is_same_point (a->to, b->to)
         && is_same_point (a->wrap, b->wrap) && a->bend == b->bend && a->twist == b->twist
         && a->style == b->style && a->colour == b->colour && a->is_directed == b->is_directed
         && a->is_conditional == b->is_conditional && a->is_suggested == b->is_suggested;
}

gboolean
ml_link_shape_wraps (const MlLinkShape *shape)
{
  return shape->wrap.x != 0 || shape->wrap.y != 0;
}

void
ml_link_shape_turn (MlLinkShape *shape)
{
  MlPoint from = shape->from;

  shape->from = shape->to;
  shape->to = from;
  shape->wrap = (MlPoint){ -shape->wrap.x, -shape->wrap.y };
  shape->bend = -shape->bend;
}

static gboolean
is_straight (const MlLinkShape *shape)
{
  return shape->bend == 0 && shape->twist == 0;
}

static MlPoint
mix (MlPoint a, MlPoint b, double t)
{
  return (MlPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static MlPoint
get_control (MlPoint start, MlPoint end, double along, double aside)
{
  MlPoint point = mix (start, end, along);

  return (MlPoint){ point.x + (end.y - start.y) * aside * 2 / 3,
                    point.y - (end.x - start.x) * aside * 2 / 3 };
}

/* Part 1 is the second half of a link that wraps. */
static Curve
get_curve (const MlLinkShape *shape, int part, double zoom)
{
  MlPoint start = { (shape->from.x - part * shape->wrap.x) * zoom,
                    (shape->from.y - part * shape->wrap.y) * zoom };
  MlPoint end = { (shape->to.x + (1 - part) * shape->wrap.x) * zoom,
                  (shape->to.y + (1 - part) * shape->wrap.y) * zoom };

  return (Curve){ start, get_control (start, end, 1 / 3.0, shape->bend + shape->twist),
                  get_control (start, end, 2 / 3.0, shape->bend - shape->twist), end };
}

/* De Casteljau's construction, with a parameter of its own for each round. */
static MlPoint
blossom (const Curve *curve, double r, double s, double t)
{
  MlPoint middle = mix (curve->first, curve->second, r);

  return mix (mix (mix (curve->start, curve->first, r), middle, s),
              mix (middle, mix (curve->second, curve->end, r), s), t);
}

static MlPoint
get_point (const Curve *curve, double t)
{
  return blossom (curve, t, t, t);
}

static Curve
cut_curve (const Curve *curve, double from, double to)
{
  return (Curve){ get_point (curve, from), blossom (curve, from, from, to),
                  blossom (curve, from, to, to), get_point (curve, to) };
}

MlBox
ml_link_shape_get_bounds (const MlLinkShape *shape)
{
  MlBox bounds = ML_BOX_NOWHERE;

  for (int part = 0; part <= ml_link_shape_wraps (shape); part++)
    {
      Curve curve = get_curve (shape, part, 1);

      bounds = ml_box_unite (bounds, ml_box_unite (ml_box_between (curve.start, curve.end),
                                                   ml_box_between (curve.first, curve.second)));
    }
  return bounds;
}

static double
distance_to_segment (MlPoint point, MlPoint a, MlPoint b)
{
  double squared_length = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  double t = squared_length > 0
                 ? ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared_length
                 : 0;

  return ml_point_distance (point, mix (a, b, CLAMP (t, 0, 1)));
}

double
ml_link_shape_get_distance (const MlLinkShape *shape, MlPoint point)
{
  int n_steps = is_straight (shape) ? 1 : CURVE_STEPS;
  double nearest = G_MAXDOUBLE;

  for (int part = 0; part <= ml_link_shape_wraps (shape); part++)
    {
      Curve curve = get_curve (shape, part, 1);

      for (int i = 0; i < n_steps; i++)
        nearest =
            fmin (nearest, distance_to_segment (point, get_point (&curve, (double) i / n_steps),
                                                get_point (&curve, (i + 1.0) / n_steps)));
    }
  return nearest;
}

static void
draw_line (const MlLinkShape *shape,
           cairo_t *cr,
           const Curve *curve,
           double width,
           gboolean faintly)
{
  cairo_move_to (cr, curve->start.x, curve->start.y);
  if (is_straight (shape))
    cairo_line_to (cr, curve->end.x, curve->end.y);
  else
    cairo_curve_to (cr, curve->first.x, curve->first.y, curve->second.x, curve->second.y,
                    curve->end.x, curve->end.y);

  if (faintly)
    {
      ml_paint_set_colour (cr, shape->colour);
      cairo_set_line_width (cr, 2 * width);
      cairo_stroke (cr);
      return;
    }

  if (shape->style == ML_LINE_DOTTED)
    {
      width += 1;
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_dash (cr, (double[]){ 0, 2 * width + 1 }, 2, 0);
    }
  else if (shape->is_conditional || shape->is_suggested)
    cairo_set_dash (cr, (double[]){ 7, 4 }, 2, 0);

  ml_paint_stroke (cr, shape->colour, width);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

static void
draw_arrowhead (cairo_t *cr, MlPoint base, MlPoint tip, MlColour colour)
{
  MlPoint side = { (tip.y - base.y) * 0.5, (base.x - tip.x) * 0.5 };

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + side.x, base.y + side.y);
  cairo_line_to (cr, base.x - side.x, base.y - side.y);
  cairo_close_path (cr);
  ml_paint_fill (cr, colour);
}

static void
draw_diamond (cairo_t *cr, MlPoint centre, double radius, MlColour colour)
{
  cairo_move_to (cr, centre.x, centre.y - radius);
  cairo_rel_line_to (cr, radius, radius);
  cairo_rel_line_to (cr, -radius, radius);
  cairo_rel_line_to (cr, -radius, -radius);
  cairo_close_path (cr);
  ml_paint_fill (cr, colour);
}

/* The share of a curve that covers @length from its end at @end. */
static double
get_share (MlPoint end, MlPoint control, double length)
{
  return fmin (length / fmax (3 * ml_point_distance (end, control), 1e-6), 0.45);
}

MlPoint
ml_link_shape_get_point (const MlLinkShape *shape, double distance)
{
  Curve curve = get_curve (shape, 0, 1);

  return get_point (&curve, get_share (curve.start, curve.first, distance));
}

static void
draw_part (const MlLinkShape *shape,
           cairo_t *cr,
           Curve curve,
           double inset,
           double width,
           gboolean faintly)
{
  double start = get_share (curve.start, curve.first, inset);
  double tip = 1 - get_share (curve.end, curve.second, inset);
  double head = shape->is_directed ? get_share (curve.end, curve.second, 6 + 2 * width) : 0;
  Curve line = cut_curve (&curve, start, fmax (tip - head, start));

  cairo_new_path (cr);
  draw_line (shape, cr, &line, width, faintly);
  if (shape->is_directed)
    draw_arrowhead (cr, line.end, get_point (&curve, tip), shape->colour);
  if (shape->is_conditional)
    draw_diamond (cr, get_point (&curve, 0.5), 3 + width, shape->colour);
}

static void
draw (const MlLinkShape *shape,
      cairo_t *cr,
      double zoom,
      double inset,
      double width,
      gboolean faintly)
{
  double reach = hypot (shape->wrap.x, shape->wrap.y) * zoom;

  if (!ml_link_shape_wraps (shape))
    {
      draw_part (shape, cr, get_curve (shape, 0, zoom), inset, width, faintly);
      return;
    }

  /* Each half ends at the edge that it crosses. */
  cairo_save (cr);
  if (shape->wrap.x != 0)
    cairo_rectangle (cr, 0, MIN (shape->from.y, shape->to.y) * zoom - reach, reach,
                     fabs (shape->from.y - shape->to.y) * zoom + 2 * reach);
  else
    cairo_rectangle (cr, MIN (shape->from.x, shape->to.x) * zoom - reach, 0,
                     fabs (shape->from.x - shape->to.x) * zoom + 2 * reach, reach);
  cairo_clip (cr);
  draw_part (shape, cr, get_curve (shape, 0, zoom), inset, width, faintly);
  draw_part (shape, cr, get_curve (shape, 1, zoom), inset, width, faintly);
  cairo_restore (cr);
}

void
ml_link_shape_draw (const MlLinkShape *shape, cairo_t *cr, double zoom, double inset, double width)
{
  draw (shape, cr, zoom, inset, width, FALSE);
}

void
ml_link_shape_draw_faintly (const MlLinkShape *shape, cairo_t *cr, double zoom, double inset)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.5);
  draw (shape, cr, zoom, inset, FAINT_WIDTH, TRUE);
  cairo_restore (cr);
}
