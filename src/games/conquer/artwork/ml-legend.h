#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* The band at the foot of the picture: title, bonuses, and a key to the symbols that the map uses.
 */

double ml_legend_get_height (MlMap *map);

/* Also frames the picture. */
void ml_legend_paint (const MlLayout *layout, cairo_t *cr);

G_END_DECLS
