#pragma once

#include "base/ml-notices.h"
#include "games/conquer/artwork/ml-artwork-input.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Paints a finished Conquer Club map from a grid that says where each territory lies.
 *
 * The rest is read from the map, so that the picture cannot contradict the rules: territories
 * that touch without a border get a barrier, those that border without touching get a dashed
 * route, a one-way border gets an arrow, and the legend lists the continents. */

/* Sets both pictures, every territory's coordinates, the regions, a recipe for redrawing, and the
 * colour of each continent that has none. Every territory must have a cell. When the names cannot
 * fit the site's sizes the pictures grow, with a notice.
 *
 * @boxes, if given, gets two MlRect for each territory: its army circle and its name on the
 * small picture. Any thread may call this. */
void ml_artwork_draw (const MlArtwork *artwork, MlEdit *edit, GArray *boxes, MlNotices *notices);

G_END_DECLS
