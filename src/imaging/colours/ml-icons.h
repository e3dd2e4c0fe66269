#pragma once

#include "base/ml-job.h"
#include "imaging/ml-picture.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* Every copy of the small symbol at @point, itself included, as a GArray of MlCircle. It is empty
 * when there is no symbol there, and NULL when the search was cancelled. */
GArray *ml_picture_find_icons (MlPicture *picture, MlPoint point, MlJob *job);

/* The ids of the places that have one of @icons, in the map's order. An icon belongs to the region
 * that it lies in, or else to a marker close by, so one in a legend belongs to nobody. @regions are
 * those of @sheet, or NULL. */
GArray *ml_map_list_icon_places (MlMap *map, MlId sheet, GArray *icons, const MlRegions *regions);

G_END_DECLS
