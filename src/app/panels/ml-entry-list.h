#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* A titled list of what one item refers to: its borders, say, or its components. Entries are added
 * by search or by clicking the map. The owner fills it on each refresh and makes the changes that
 * the signals ask for. Rows are reused, so the keyboard focus survives an edit.
 *
 * Property: title
 * Signals: add (MlEdit *, MlId), remove (MlEdit *, guint index), GtkWidget *create-suffix () */
#define ML_TYPE_ENTRY_LIST (ml_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (MlEntryList, ml_entry_list, ML, ENTRY_LIST, MlPanel)

/* What may be added. With none, which is the default, the list is hidden while it is empty. */
void ml_entry_list_set_kinds (MlEntryList *self, MlKindMask kinds);

/* The same, for a list of the members of the group that is @owner's subject: it then adds and
 * removes them by itself. */
void ml_entry_list_edit_members (MlEntryList *self, MlPanel *owner, MlKindMask kinds);

/* Makes each row's suffix a dim GtkLabel. */
void ml_entry_list_use_remarks (MlEntryList *self);

void ml_entry_list_begin (MlEntryList *self);
/* Returns the row's suffix, if it has one and is among the rows shown. */
GtkWidget *ml_entry_list_append (MlEntryList *self, const MlRef *ref);
void ml_entry_list_end (MlEntryList *self);

/* Begins, appends the MlMember entries of @members, and ends. */
void ml_entry_list_show_members (MlEntryList *self, GArray *members);

MlId ml_entry_list_get_id (MlEntryList *self, guint index);
/* The index of the row that @widget is in. */
guint ml_entry_list_get_index (gpointer widget);

G_END_DECLS
