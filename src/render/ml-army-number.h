#pragma once

#include <cairo.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* Troop numbers in the box that the site gives them. The glyphs are our own pixels, so that the
 * box does not depend on the installed fonts. There are digits, a point and code letters. */

#define ML_ARMY_DIGIT_WIDTH 8
#define ML_ARMY_NUMBER_HEIGHT 12

/* Two characters are centred on @centre; one is as far left, and more grow to the right. */
MlPoint ml_army_number_get_corner (MlPoint centre);

/* One unit is one pixel of the picture. */
void ml_army_number_draw (cairo_t *cr, MlPoint corner, const char *text, MlColour colour);

G_END_DECLS
