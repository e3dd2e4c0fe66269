#pragma once

#include "model/ml-history.h"

G_BEGIN_DECLS

/* A GArray of MlChange that holds a reference to each item in it. */
GArray *ml_changes_new (void);
/* The changes that take @changes back. */
GArray *ml_changes_invert (GArray *changes);

/* Records and announces @changes, which the map has undergone already. */
void ml_history_push (MlHistory *self, const char *name, const char *merge_key, GArray *changes);

G_END_DECLS
