#pragma once

#include "app/core/ml-tool.h"
#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* The supply centres and units that @variant starts with, in their powers' colours. */
void
ml_start_pieces_draw (MlMap *map, const MlVariant *variant, const MlSheetView *on, cairo_t *cr);

/* For ml_view_set_looks(): each place in the colour of its unit, or else of its centre's owner. */
GArray *ml_start_pieces_make_looks (MlMap *map, const MlVariant *variant, MlId sheet);

G_END_DECLS
