#pragma once

#include "model/ml-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Markers by their visible centres, in the pixels of a sheet's picture. */

/* FALSE when the marker is missing or a coordinate is no number. */
gboolean
ml_map_get_centre (MlMap *map, const MlPlace *place, MlId sheet, guint role, MlPoint *centre);
void ml_edit_set_centre (MlEdit *edit, MlId place, MlId sheet, guint role, MlPoint centre);

/* The marker itself, added without coordinates if it is missing. */
MlMarker *ml_edit_modify_marker (MlEdit *edit, MlId place, MlId sheet, guint role);

/* Where a point of one sheet lies on another, if that is the same picture at another size. */
MlPoint ml_map_carry_point (MlMap *map, MlId from_sheet, MlId to_sheet, MlPoint point);

/* Gives @place a marker on each sheet that lacks one, carried over from a sheet that has one. */
void ml_edit_derive_markers (MlEdit *edit, MlId place);

/* As a role: every marker of a place, and of the places that are its parts. */
#define ML_ALL_ROLES G_MAXUINT

/* The role to move when the user takes hold of a marker: the first carries the others. */
static inline guint
ml_role_with_followers (guint role)
{
  return role == 0 ? ML_ALL_ROLES : role;
}

/* The ids of @places and of their parts, each once. */
GArray *ml_map_list_with_parts (MlMap *map, GArray *places);

/* Skips the places that have no such marker. */
void ml_edit_shift_markers (MlEdit *edit, GArray *places, MlId sheet, guint role, MlPoint shift);

typedef enum
{
  ML_ALIGN_LEFT,
  ML_ALIGN_COLUMN,
  ML_ALIGN_RIGHT,
  ML_ALIGN_TOP,
  ML_ALIGN_ROW,
  ML_ALIGN_BOTTOM,
} MlAlignment;

void
ml_edit_align_markers (MlEdit *edit, GArray *places, MlId sheet, guint role, MlAlignment alignment);

G_END_DECLS
