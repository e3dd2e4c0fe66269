#pragma once

#include <cairo.h>

#include "model/ml-board.h"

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
  double bend; /* sideways, as a share of its length */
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

/* In the picture's pixels, as @point is. */
double ml_link_shape_get_distance (const MlLinkShape *shape, MlPoint point);

/* @inset keeps each end clear of its marker. It and @width are in view pixels. */
void
ml_link_shape_draw (const MlLinkShape *shape, cairo_t *cr, double zoom, double inset, double width);

G_END_DECLS
