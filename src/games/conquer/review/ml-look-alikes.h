#pragma once

#include "imaging/ml-vision.h"

G_BEGIN_DECLS

/* Two neighbouring continents whose colours in the picture differ for most people, but hardly for
 * those with one kind of colour blindness. It is an estimate from samples of the picture. */
typedef struct
{
  MlVision vision;
  MlId continents[2];
  MlRgb colours[2];
  double seen; /* their difference with @vision, in CIE94 units */
} MlLookAlike;

/* A GArray of MlLookAlike, by vision and then with the most alike first. NULL when no colours in
 * @picture match the continents. */
GArray *ml_map_find_look_alikes (MlMap *map, MlId sheet, MlPicture *picture);

/* Such as "North and South". */
char *ml_look_alike_dup_names (MlMap *map, const MlLookAlike *pair);

G_END_DECLS
