#pragma once

#include <gtk/gtk.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* An entry for a name or number, with an optional label. What is typed is committed on Enter or on
 * leaving the field; Escape discards it. Up and Down step a number. Showing a value never commits
 * one, so an out-of-range number is not changed by being shown.
 *
 * Properties: title (also the accessible name), show-title, placeholder, numeric, decimal, required
 * Signals: committed (), and last of all on Enter, entered (). Text that is no number is offered as
 * phrase (const char *text), and refused unless a handler returns TRUE. */
#define ML_TYPE_FIELD (ml_field_get_type ())
G_DECLARE_FINAL_TYPE (MlField, ml_field, ML, FIELD, GtkBox)

/* For a table cell: the title is not shown. */
MlField *ml_field_new_number (const char *title);

/* Setting the value that is shown already leaves the user's typing alone. */
void ml_field_set_text (MlField *self, const char *text);
void ml_field_set_number (MlField *self, const MlNumber *number);

const char *ml_field_get_text (MlField *self);
/* Puts what was committed into @number, which keeps its origin. Empty means missing. */
void ml_field_read_number (MlField *self, MlNumber *number);

/* Commits what is typed in the focused field of @widget's window, before a save or the like. */
void ml_field_commit_focused (GtkWidget *widget);

G_END_DECLS
