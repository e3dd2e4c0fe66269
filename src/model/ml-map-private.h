#pragma once

#include "model/ml-map.h"

G_BEGIN_DECLS

/* The side of a map that only the model sees. */

/* In map order, the ids of all the places that refer to @target, and perhaps of others. */
GArray *ml_map_list_possible_referrers (MlMap *self, MlId target);

MlId ml_map_claim_id (MlMap *self);
void ml_map_apply (MlMap *self, const MlChange *change);
void ml_map_forget_names (MlMap *self, MlKind kind);
void ml_map_announce (MlMap *self, const MlChange *changes, guint n_changes);

MlChangeSet ml_changes_summarise (const MlChange *changes, guint n_changes);

G_END_DECLS
