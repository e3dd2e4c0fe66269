#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits that keep the references between items true. */

/* Adds an item at the end of its list. Names that matched nothing and match it now refer to it. */
gpointer ml_edit_create (MlEdit *edit, const MlItemClass *klass, const char *name);

/* References hold ids, so they follow a rename by themselves; unresolved ones are bound as above.
 */
void ml_edit_rename (MlEdit *edit, MlId id, const char *name);

/* The same binding for all items at once, after many calls to ml_edit_set_name(). */
void ml_edit_bind_names (MlEdit *edit);

/* Removes items and every mention of them but an MlKeptName. Returns how many mentions went from
 * the rules. */
guint ml_edit_delete (MlEdit *edit, const MlId *ids, guint n_ids);

gboolean ml_item_refers_to (gconstpointer item, MlId id);

/* Whether any item of @kinds refers to @id. */
gboolean ml_map_is_referred_to (MlMap *map, MlKindMask kinds, MlId id);

G_END_DECLS
