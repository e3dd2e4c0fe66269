#pragma once

#include "model/ml-map.h"

G_BEGIN_DECLS

/* The history's side of a map. */

MlId ml_map_claim_id (MlMap *self);
void ml_map_apply (MlMap *self, const MlChange *change);
void ml_map_forget_names (MlMap *self, MlKind kind);
void ml_map_announce (MlMap *self, const MlChange *changes, guint n_changes);

MlChangeSet ml_changes_summarise (const MlChange *changes, guint n_changes);

G_END_DECLS
