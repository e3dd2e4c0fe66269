#pragma once

#include "imaging/ml-picture.h"
#include "render/ml-box.h"

G_BEGIN_DECLS

/* Marks that read on any artwork, because each has a dark halo. Sizes are in view pixels. */

#define ML_LABEL_MAX_WIDTH 160
#define ML_LABEL_HEIGHT 16
#define ML_LABEL_MARGIN 2
#define ML_LABEL_TEXT_SIZE 11

void ml_paint_set_colour (cairo_t *cr, MlColour colour);
MlColour ml_colour_with_alpha (MlColour colour, double alpha);
/* Black or white, whichever reads better with @colour. */
MlColour ml_colour_get_contrast (MlColour colour);

/* Strokes and clears the current path. */
void ml_paint_stroke (cairo_t *cr, MlColour colour, double width);
/* Fills and clears the current path. */
void ml_paint_fill (cairo_t *cr, MlColour colour);

void ml_paint_ring (cairo_t *cr, MlPoint centre, double radius, MlColour colour, double width);

/* Plain text, centred below @top. */
void ml_paint_label (cairo_t *cr, MlPoint top, const char *text, MlColour colour);
/* The same in any @size, and without a halo. */
void ml_paint_text (cairo_t *cr, MlPoint centre, const char *text, int size, MlColour colour);
int ml_paint_measure_text (const char *text, int size);

void ml_paint_trace_round_box (cairo_t *cr, MlBox box, double radius);

/* Stands for a link that is not drawn: sights round its target, or corners round its source. */
void
ml_paint_link_end (cairo_t *cr, MlPoint centre, double radius, MlColour colour, gboolean is_target);

/* An exclamation mark: on a disc for an error, else on a triangle. */
void ml_paint_badge (cairo_t *cr, MlPoint centre, MlLevel level);

G_END_DECLS
