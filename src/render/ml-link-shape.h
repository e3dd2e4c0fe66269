#pragma once

#include <cairo.h>

#include "model/ml-board.h"
#include "render/ml-box.h"

G_BEGIN_DECLS

#define ML_CONDITION_COLOUR ML_COLOUR_RGB (0x7DE3FF)

/* How one link looks. Each kind differs by more than its colour: one way has an arrowhead, a
 * condition dashes and a diamond, and the game's link types their own line styles. */
typedef struct
{
  MlPoint from, to;
  /* Not zero when the link leaves by one edge of the picture and returns by the other: then
   * @to + @wrap is where it heads from @from. */
  MlPoint wrap;
  /* At a share t of its way, it lies 2t(1 - t)(bend + twist (1 - 2t)) of its length aside. */
  double bend, twist;
  MlLineStyle style;
  MlColour colour;
  gboolean is_directed;
  gboolean is_conditional;
  gboolean is_suggested; /* dashed, without a diamond */
} MlLinkShape;

/* The shape of @link of @place between two centres on a sheet of @size. Where both directions
 * look alike, they share one shape that is not directed. */
MlLinkShape ml_link_shape_for_link (MlMap *map,
                                    const MlPlace *place,
                                    const MlLink *link,
                                    MlPoint from,
                                    MlPoint to,
                                    MlSize size);

/* A plain link that the map need not have. */
MlLinkShape
ml_link_shape_for_type (const MlLinkType *type, gboolean is_directed, MlPoint from, MlPoint to);

gboolean ml_link_shape_equal (const MlLinkShape *a, const MlLinkShape *b);
gboolean ml_link_shape_wraps (const MlLinkShape *shape);
/* Makes it the same line from its other end. */
void ml_link_shape_turn (MlLinkShape *shape);

/* These are in the picture's pixels. */
MlBox ml_link_shape_get_bounds (const MlLinkShape *shape);
/* The point at about @distance from its start. */
MlPoint ml_link_shape_get_point (const MlLinkShape *shape, double distance);
double ml_link_shape_get_distance (const MlLinkShape *shape, MlPoint point);

/* @inset keeps each end clear of its marker. It and @width are in view pixels. */
void
ml_link_shape_draw (const MlLinkShape *shape, cairo_t *cr, double zoom, double inset, double width);
/* A thin line that is quick to draw, for one link among very many. */
void ml_link_shape_draw_faintly (const MlLinkShape *shape, cairo_t *cr, double zoom, double inset);

G_END_DECLS
