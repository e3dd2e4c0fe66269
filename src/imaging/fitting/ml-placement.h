#pragma once

#include "imaging/circles/ml-circles.h"
#include "imaging/fitting/ml-tracking.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Places many markers at once. Moves are planned first, so that they can be previewed. */

typedef struct
{
  MlId place;
  MlPoint centre;
  gboolean is_on_circle;
  gboolean is_unsure; /* it has a place, but that is a guess */
} MlMove;

/* These return a GArray of MlMove. */

/* Each marker of @sheet onto its circle. One that has no circle stays where it is. */
GArray *ml_plan_centring (MlMap *map, MlId sheet, GArray *circles);

/* Each marker of @sheet through @transform, and then onto its circle. @circles are those of the
 * picture that the markers are bound for, or NULL. */
GArray *ml_plan_carrying (MlMap *map, MlId sheet, MlTransform transform, GArray *circles);

/* The same, except that a marker with one of @tracks goes where the art round it went. */
GArray *
ml_plan_following (MlMap *map, MlId sheet, MlTransform transform, GArray *tracks, GArray *circles);

/* Whether the marker would land on another pixel than it is on. */
gboolean ml_move_changes_marker (const MlMove *move, MlMap *map, MlId sheet);
/* How many markers of @sheet were moved, added or removed. */
guint ml_change_set_count_moves (const MlChangeSet *set, MlId sheet);

void ml_edit_apply_moves (MlEdit *edit, MlId sheet, GArray *moves);

/* Those of @circles that hold no marker of @sheet. */
GArray *ml_map_list_free_circles (MlMap *map, MlId sheet, GArray *circles);

G_END_DECLS
