#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* The colours by which a picture tells the map's continents apart. All are indexed by id. */
typedef struct
{
  MlId *homes;    /* the continent whose colour a territory wears, or 0 */
  MlRgb *colours; /* of a continent that is a home */
} MlContinentColours;

/* NULL when no colours in @picture match the continents. */
MlContinentColours *ml_continent_colours_new (MlMap *map, MlId sheet, MlPicture *picture);
void ml_continent_colours_free (MlContinentColours *self);

/* By the CIE94 formula: 1 is just visible, and black differs from white by 100. */
double ml_colour_difference (MlRgb first, MlRgb second);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlContinentColours, ml_continent_colours_free)

G_END_DECLS
