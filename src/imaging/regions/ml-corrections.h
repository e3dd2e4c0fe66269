#pragma once

#include "imaging/regions/ml-partition.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* Brings regions that the user has corrected, or imported, into a finished partition. @places has
 * the MlRef of each seed. */

/* Marks the seeds whose area in @regions is not the one found. Returns whether there are any. */
gboolean
ml_partition_find_corrections (MlPartition *self, const MlRegions *regions, GArray *places);

/* Makes @regions the patches, ready for growing again. */
void ml_partition_adopt_regions (MlPartition *self, const MlRegions *regions, GArray *places);

G_END_DECLS
