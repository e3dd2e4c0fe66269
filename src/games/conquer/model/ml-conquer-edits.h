#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Adds a continent, position or goal of @members under a default name. A continent gets the bonus
 * that is suggested for it. */
MlId
ml_edit_add_group (MlEdit *edit, const MlItemClass *klass, const MlId *members, guint n_members);

/* Puts a copy of a group of any kind right after it, and returns the copy. */
MlId ml_edit_duplicate_group (MlEdit *edit, MlId group);

/* Edits to many items at once. @places is a GArray of ids. */

/* The new name of each of @places, in order. Without @find, @pattern is the whole name; with it,
 * @pattern replaces each occurrence. In @pattern, "*" is the old name and "#" a count from 1.
 * Fails if a name would be empty or taken. */
GStrv ml_map_plan_names (MlMap *map,
                         GArray *places,
                         const char *find,
                         const char *pattern,
                         GError **error);
void ml_edit_rename_all (MlEdit *edit, GArray *places, const char *const *names);

/* Links each of @places to @target, both ways if the type is mutual. */
void ml_edit_link_all_to (MlEdit *edit, GArray *places, MlId target, guint type, gboolean linked);
void ml_edit_link_each_other (MlEdit *edit, GArray *places, guint type);

/* Makes a starting position of each of @places that is in none. Returns how many that is. */
guint ml_edit_add_position_each (MlEdit *edit, GArray *places);

/* The territories in starting positions that have no neutral to fall back on. */
GArray *ml_map_list_bare_starts (MlMap *map);
void ml_edit_add_underlying_neutrals (MlEdit *edit, int troops);

G_END_DECLS
