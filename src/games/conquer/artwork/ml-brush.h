#pragma once

#include <pango/pangocairo.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* What the artwork is drawn with: colours, lettering and symbols. */

#define ML_INK ML_COLOUR_RGB (0x2B2118)
#define ML_PAPER ML_COLOUR_RGB (0xF6EEDA)
#define ML_OPEN_WATER ML_COLOUR_RGB (0x4A86A2)
#define ML_BARE_LAND ML_COLOUR_RGB (0xBDB9B2) /* in no continent */

/* @a, moved a @share of the way to @b. */
MlColour ml_brush_mix (MlColour a, MlColour b, double share);
/* How unlike two colours look: 0 for the same, 765 for black and white. */
double ml_brush_measure_contrast (MlColour a, MlColour b);
void ml_brush_set (cairo_t *cr, MlColour colour, double alpha);

/* Fills the path, then strokes it. */
void ml_brush_fill_outlined (cairo_t *cr, MlColour fill, MlColour outline, double line_width);

typedef enum
{
  ML_FACE_NAME,
  ML_FACE_TITLE,
  ML_FACE_NOTE,
} MlFace;

/* Sets the text for the next functions, and returns how wide it is. */
double ml_brush_set_text (PangoLayout *pango, const char *text, MlFace face, double size);
/* The same, but smaller and then shortened as far as needed to fit @width. */
double
ml_brush_fit_text (PangoLayout *pango, const char *text, MlFace face, double size, double width);

/* Makes the text the path. @start is at the left, halfway up the capitals. */
void ml_brush_trace_text (cairo_t *cr, PangoLayout *pango, MlPoint start);
void ml_brush_write (cairo_t *cr, PangoLayout *pango, MlPoint start, MlColour colour);

/* The symbols that both the map and its legend show. Each is centred on @at. */

void ml_symbol_tree (cairo_t *cr, MlPoint at, double size, double shade);
void ml_symbol_mountain (cairo_t *cr, MlPoint at, double size);
void ml_symbol_reeds (cairo_t *cr, MlPoint at, double size);
void ml_symbol_cliff (cairo_t *cr, const MlPoint *points, guint n_points, double size);
void ml_symbol_route (cairo_t *cr, const MlPoint *points, guint n_points, double size);
void ml_symbol_compass (cairo_t *cr, MlPoint at, double radius);
void ml_symbol_arrow (cairo_t *cr, MlPoint from, MlPoint to);
void ml_symbol_army_circle (cairo_t *cr, MlPoint at, double radius, gboolean is_start);
void ml_symbol_autodeploy (cairo_t *cr, PangoLayout *pango, MlPoint at, double radius, int troops);

G_END_DECLS
