#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for the pictures of a new map.
 *
 * Signal: created (MlDocument *) */
#define ML_TYPE_NEW_DIALOG (ml_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MlNewDialog, ml_new_dialog, ML, NEW_DIALOG, AdwWindow)

MlNewDialog *ml_new_dialog_new (GtkWindow *parent);

/* Puts @file in the row that its name or size suits. */
void ml_new_dialog_add_picture (MlNewDialog *self, GFile *file);

G_END_DECLS
