#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Soft layers of colour, each an image with a pixel for each cell of the layout. */

cairo_surface_t *ml_texture_new_water (const MlLayout *layout, MlRandom *random);

/* Hills, and a shadow inside the edge of each of @continents, to lay over flat colours. */
cairo_surface_t *
ml_texture_new_relief (const MlLayout *layout, const guint16 *continents, MlRandom *random);

/* Fills the path with a texture. */
void ml_texture_fill (const MlLayout *layout, cairo_surface_t *texture, cairo_t *cr);

G_END_DECLS
