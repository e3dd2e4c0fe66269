#pragma once

#include "app/core/ml-workspace.h"

G_BEGIN_DECLS

/* Names that wait for a click each: a pasted list, or the places that have no coordinates. A name
 * waits for as long as the map has no placed territory of that name, so undo puts it back.
 *
 * Signal: changed () */
#define ML_TYPE_PLACE_QUEUE (ml_place_queue_get_type ())
G_DECLARE_FINAL_TYPE (MlPlaceQueue, ml_place_queue, ML, PLACE_QUEUE, GObject)

/* For ml_workspace_add_service(). */
MlPlaceQueue *ml_place_queue_new (MlWorkspace *workspace);

/* Each replaces what was waiting. */
void ml_place_queue_set_names (MlPlaceQueue *self, const char *const *names);
void ml_place_queue_set_unplaced (MlPlaceQueue *self);
void ml_place_queue_clear (MlPlaceQueue *self);

/* NULL when none waits. @place becomes the territory of that name, or 0 if there is none yet. */
const char *ml_place_queue_peek (MlPlaceQueue *self, MlId *place);
/* The names that wait, and those of the places that have no coordinates. NULL without any. */
GStrv ml_place_queue_dup_names (MlPlaceQueue *self);
void ml_place_queue_skip (MlPlaceQueue *self);
guint ml_place_queue_count (MlPlaceQueue *self);

G_END_DECLS
