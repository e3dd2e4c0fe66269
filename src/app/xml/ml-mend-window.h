#pragma once

#include <adwaita.h>

#include "formats/text/ml-mending.h"

G_BEGIN_DECLS

/* The text of a file that is not well-formed, with the cursor at the slip.
 *
 * Signal: mended (MlDocument *), just before the window closes itself */
#define ML_TYPE_MEND_WINDOW (ml_mend_window_get_type ())
G_DECLARE_FINAL_TYPE (MlMendWindow, ml_mend_window, ML, MEND_WINDOW, AdwApplicationWindow)

/* Takes @mending. */
MlMendWindow *ml_mend_window_new (GtkApplication *application, MlMending *mending);
/* Says that its text comes from the draft in @folder, and so is unsaved. */
void ml_mend_window_adopt_draft (MlMendWindow *self, GFile *folder);

G_END_DECLS
