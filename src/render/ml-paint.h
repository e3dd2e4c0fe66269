#pragma once

#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* Marks that read on any artwork, because each has a dark halo. Sizes are in view pixels. */

#define ML_LABEL_MAX_WIDTH 160
#define ML_LABEL_HEIGHT 18

void ml_paint_set_colour (cairo_t *cr, MlColour colour);
MlColour ml_colour_with_alpha (MlColour colour, double alpha);

/* Strokes and clears the current path. */
void ml_paint_stroke (cairo_t *cr, MlColour colour, double width);
/* Fills and clears the current path. */
void ml_paint_fill (cairo_t *cr, MlColour colour);

void ml_paint_ring (cairo_t *cr, MlPoint centre, double radius, MlColour colour, double width);

/* Plain text, centred below @top. */
void ml_paint_label (cairo_t *cr, MlPoint top, const char *text, MlColour colour);
/* The same as an image with the device scale of @similar, for labels that are drawn often. */
cairo_surface_t *ml_paint_label_to_image (cairo_surface_t *similar, const char *text);

/* An exclamation mark: on a disc for an error, else on a triangle. */
void ml_paint_badge (cairo_t *cr, MlPoint centre, MlLevel level);

G_END_DECLS
