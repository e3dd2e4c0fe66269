#pragma once

#include "model/ml-map.h"

G_BEGIN_DECLS

/* The named steps that led to a map's present state, without limit.
 *
 * Signal: changed (), after any step, undo, redo or save. */
#define ML_TYPE_HISTORY (ml_history_get_type ())
G_DECLARE_FINAL_TYPE (MlHistory, ml_history, ML, HISTORY, GObject)

/* The one history of @map, which owns it. */
MlHistory *ml_history_for_map (MlMap *map);

/* NULL when there is nothing to undo or redo. */
const char *ml_history_get_undo_name (MlHistory *self);
const char *ml_history_get_redo_name (MlHistory *self);
void ml_history_undo (MlHistory *self);
void ml_history_redo (MlHistory *self);

/* Makes the present state the first, and the saved one. Readers call this when they are done. */
void ml_history_clear (MlHistory *self);

/* Stops the next edit from merging with the last. */
void ml_history_seal (MlHistory *self);

void ml_history_mark_saved (MlHistory *self);
/* For a map that no file holds yet, such as an import: modified wherever the history stands. */
void ml_history_mark_unsaved (MlHistory *self);
gboolean ml_history_is_modified (MlHistory *self);

G_END_DECLS
