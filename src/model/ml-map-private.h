#pragma once

#include "model/ml-history.h"

G_BEGIN_DECLS

/* What only the model sees of a map and its history. */

/* Keeps what @choose returns until the map changes. */
GArray *ml_map_get_group_colours (MlMap *self, GArray *(*choose) (MlMap *map));

MlId ml_map_claim_id (MlMap *self);
void ml_map_apply (MlMap *self, const MlChange *change);
void ml_map_forget_names (MlMap *self, MlKind kind);
void ml_map_announce (MlMap *self, const MlChange *changes, guint n_changes);

MlChangeSet ml_changes_summarise (const MlChange *changes, guint n_changes);

/* A GArray of MlChange that holds a reference to each item in it. */
GArray *ml_changes_new (void);
/* The changes that take @changes back. */
GArray *ml_changes_invert (GArray *changes);

/* Records and announces @changes, which the map has undergone already. */
void ml_history_push (MlHistory *self, const char *name, const char *merge_key, GArray *changes);

G_END_DECLS
