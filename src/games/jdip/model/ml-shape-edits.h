#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to the shapes by which players click a place, and in which jDip shows its owner. */

/* NULL when @place has none on @sheet. */
const MlShape *ml_map_find_shape (MlMap *map, MlId sheet, MlId place);
/* Whether an artist drew the shape of @place, or the coasts that stand in for it. */
gboolean ml_map_is_shape_locked (MlMap *map, MlId sheet, MlId place);

/* Gives @place a rough shape unless it has one, and the same for the coasts of a province. */
void ml_edit_add_click_shape (MlEdit *edit, MlId sheet, MlId place);
/* Replaces the shape, whoever drew it. @outline is on the grid of ml-click-areas.h. With none, or
 * an empty one, the shape is a rough one again. */
void ml_edit_set_click_shape (MlEdit *edit, MlId sheet, MlId place, GArray *outline);
/* Lets the picture aids replace a shape that an artist drew. By itself this changes no file. */
void ml_edit_unlock_click_shape (MlEdit *edit, MlId sheet, MlId place);
/* Gives @province a copy of its click shape for jDip to colour. */
void ml_edit_add_owner_shape (MlEdit *edit, MlId sheet, MlId province);

G_END_DECLS
