#pragma once

#include "model/ml-map.h"

G_BEGIN_DECLS

/* One named step in the making:
 *
 *   g_autoptr (MlEdit) edit = ml_edit_begin (map, _("Set Bonus"));
 *   MlContinent *continent = ml_edit_modify (edit, id);
 *
 *   ml_number_set (&continent->bonus, 3);
 *   ml_edit_commit (edit);
 *
 * The map shows each change at once. The commit announces them together and enters them in the
 * history; without it, as after an early return, they are rolled back. An edit that touched nothing
 * leaves no step. Only one edit may be open on a map, so functions that change a map take the edit
 * as their argument. */
typedef struct _MlEdit MlEdit;

MlEdit *ml_edit_begin (MlMap *map, const char *name);
/* @edit may be NULL. */
void ml_edit_commit (MlEdit *edit);
void ml_edit_free (MlEdit *edit);

/* Takes back everything done so far. */
void ml_edit_roll_back (MlEdit *edit);

/* Consecutive edits with the same key become one step, as a run of nudges does. */
void ml_edit_set_merge_key (MlEdit *edit, const char *key);

/* For a change that the user did not make and could not tell undone: it is announced, but is no
 * step. Such an edit may modify items, but not add, remove or move any. */
void ml_edit_skip_history (MlEdit *edit);

MlMap *ml_edit_get_map (MlEdit *edit);
gboolean ml_edit_is_empty (MlEdit *edit);

/* These return the edit's own copy of an item, which may be written to until the commit. Its
 * name changes only through ml_edit_set_name(). Pointers fetched earlier show the old state. */
gpointer ml_edit_add (MlEdit *edit, const MlItemClass *klass, const char *name);
gpointer ml_edit_modify (MlEdit *edit, MlId id);
/* Takes @item, which is in no map. It gets a new id unless it has one that is now unused. */
gpointer ml_edit_insert (MlEdit *edit, gpointer item, guint index);

void ml_edit_move (MlEdit *edit, MlId id, guint index);

/* These leave other items alone. ml-references.h has the ones that users mean. */
void ml_edit_set_name (MlEdit *edit, MlId id, const char *name);
void ml_edit_remove (MlEdit *edit, MlId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlEdit, ml_edit_free)

G_END_DECLS
