#pragma once

#include "imaging/fitting/ml-transform.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* The regions that show on @sheet, or NULL: the map's own, or else those in its game's files, which
 * take a moment to read. The true ones are those that may overrule the picture. */
MlRegions *ml_map_dup_regions (MlMap *map, MlId sheet);
MlRegions *ml_map_dup_true_regions (MlMap *map, MlId sheet);

/* Whether there is anything for ml_edit_remove_regions() to remove. */
gboolean ml_map_is_traced (MlMap *map, MlId sheet);
/* Whether an artist drew the region of @place, so that the edits here leave it alone. */
gboolean ml_map_is_region_locked (MlMap *map, MlId sheet, MlId place);

/* From the cells of the map's regions to the pixels of @sheet. Where the markers show that one
 * picture is a crop of the other, that is allowed for. */
MlTransform ml_map_get_regions_transform (MlMap *map, MlId sheet);
MlTransform ml_regions_get_transform (const MlRegions *regions, MlMap *map, MlId sheet);

/* Makes a copy of @regions the map's own. */
void ml_edit_keep_regions (MlEdit *edit, const MlRegions *regions);
void ml_edit_remove_regions (MlEdit *edit, MlId sheet);

/* A @stroke is a GArray of MlPoint in the pixels of @sheet. */

/* Gives what a brush of @radius covers to @place, or with 0 to no place. Starts empty regions when
 * the map has none. */
void ml_edit_paint_region (MlEdit *edit, MlId sheet, GArray *stroke, double radius, MlId place);

/* Cuts each region that @stroke runs right across. A piece that is parted from its marker goes to
 * a place whose marker it holds, else to @recipient, else to the neighbour that it touches most.
 * Returns whether anything was cut. */
gboolean ml_edit_divide_regions (MlEdit *edit, MlId sheet, GArray *stroke, MlId recipient);

/* Moves the regions that belong to @sheet as @transform moves its markers. @old_size is that of the
 * picture that they were made for. */
void ml_edit_transform_regions (MlEdit *edit, MlId sheet, MlSize old_size, MlTransform transform);

G_END_DECLS
