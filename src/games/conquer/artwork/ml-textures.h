#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Soft layers of colour, each an image with a pixel for each cell of the tableau. */

cairo_surface_t *ml_wash_new_water (const MlTableau *tableau, MlRandom *random);

/* Hills, and a shadow inside the edge of each of @zones, to lay over flat colours. */
cairo_surface_t *
ml_wash_new_relief (const MlTableau *tableau, const guint16 *zones, MlRandom *random);

/* Fills the path with a wash. */
void ml_wash_fill (const MlTableau *tableau, cairo_surface_t *wash, cairo_t *cr);

G_END_DECLS
