#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Finds a place for each territory's army circle and name, clear of all others, and sets the
 * layout's zoom to what that takes. The crossings must have been found. */
void ml_captions_place (MlLayout *layout);

/* @pixel is the size of one pixel of the picture. */
void ml_captions_paint (const MlLayout *layout, cairo_t *cr, double pixel, MlSheetSize size);

/* The centre of the army circle, on the whole pixel where the site will put the number. */
MlPoint ml_captions_get_pixel (const MlLayout *layout, guint label, double pixel);

G_END_DECLS
