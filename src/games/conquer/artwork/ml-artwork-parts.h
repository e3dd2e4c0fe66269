#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* The parts that ml_artwork_draw() lays out and paints. Each has a file of its name. */

/* Fills the layout's routes, barriers and arrows: wherever the borders are not simply those of
 * the shapes. */
void ml_crossings_find (MlLayout *layout);

/* Mountains are left to the landscape, where they stand among the trees. */
void ml_crossings_paint (const MlLayout *layout, cairo_t *cr);

/* Finds a place for each territory's army circle and name, clear of all others, and sets the
 * layout's zoom to what that takes. The crossings must have been found. */
void ml_captions_place (MlLayout *layout);

/* @pixel is the size of one pixel of the picture. */
void ml_captions_paint (const MlLayout *layout, cairo_t *cr, double pixel, MlSheetSize size);

/* The centre of the army circle, on the whole pixel where the site will put the number. */
MlPoint ml_captions_get_pixel (const MlLayout *layout, guint label, double pixel);

/* Everything under the captions: water, land, outlines, trees and mountains. It is worked out
 * once, after the captions are placed, and painted at each size. */
typedef struct _MlLandscape MlLandscape;

MlLandscape *ml_landscape_new (const MlLayout *layout);
void ml_landscape_free (MlLandscape *landscape);

void ml_landscape_paint (MlLandscape *landscape, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLandscape, ml_landscape_free)

/* The landscape's textures are images with a pixel for each cell of the layout. */
cairo_surface_t *ml_texture_new_water (const MlLayout *layout, MlRandom *random);

/* Hills, and a shadow inside the edge of each of @continents, to lay over flat colours. */
cairo_surface_t *
ml_texture_new_relief (const MlLayout *layout, const guint16 *continents, MlRandom *random);

/* Fills the path with a texture. */
void ml_texture_fill (const MlLayout *layout, cairo_surface_t *texture, cairo_t *cr);

/* The legend holds the title, the bonuses, and a key to the symbols that the map uses. */
double ml_legend_get_height (MlMap *map);

/* Also frames the picture. */
void ml_legend_paint (const MlLayout *layout, cairo_t *cr);

G_END_DECLS
