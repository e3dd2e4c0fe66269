#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to provinces, coasts and border definitions. */

/* Replaces a string that an item owns. */
void ml_jdip_set_string (char **field, const char *text);

void ml_edit_set_short_name (MlEdit *edit, MlId province, const char *name);
void ml_edit_set_aliases (MlEdit *edit, MlId province, const char *const *aliases);

/* Takes away the links and named coasts that the new kind cannot have. */
void ml_edit_set_province_kind (MlEdit *edit, MlId province, MlProvinceKind kind);

/* The coast of @province, added without markers or a list of its own if it is missing. */
MlCoast *ml_edit_modify_coast (MlEdit *edit, MlId province, MlLayer side);
/* The first named coast takes over the province's fleet links, and the last hands them back. */
void ml_edit_set_coast (MlEdit *edit, MlId province, MlLayer side, gboolean present);
void ml_edit_name_coasts (MlEdit *edit, MlId province);

/* Puts a marker beside the place's unit on each sheet where it has a unit but no such marker. */
void ml_edit_add_missing_marker (MlEdit *edit, MlId place, guint role);
/* Gives a place the points of @placement that it lacks, and those that jDip infers. */
void ml_edit_adopt_placement (MlEdit *edit, MlId sheet, const MlPlacement *placement);

MlId ml_edit_add_border_rule (MlEdit *edit, MlId board);
/* The first of @board with this id, or 0. */
MlId ml_map_find_border_rule (MlMap *map, MlId board, const char *name);
void ml_edit_set_province_border (MlEdit *edit, MlId province, MlId rule, gboolean applies);

G_END_DECLS
