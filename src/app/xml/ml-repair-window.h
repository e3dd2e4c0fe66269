#pragma once

#include <adwaita.h>

#include "io/text/ml-repair.h"

G_BEGIN_DECLS

/* The text of a file that is not well-formed, with the cursor at the slip.
 *
 * Signals, each just before the window closes itself: mended (MlDocument *), and
 * reopen (GFile *, const char *encoding) */
#define ML_TYPE_MEND_WINDOW (ml_mend_window_get_type ())
G_DECLARE_FINAL_TYPE (MlMendWindow, ml_mend_window, ML, MEND_WINDOW, AdwApplicationWindow)

/* Takes @mending. */
MlMendWindow *ml_mend_window_new (GtkApplication *application, MlMending *mending);
GFile *ml_mend_window_get_file (MlMendWindow *self);
/* Says that its text comes from the draft in @folder, and so is unsaved. */
void ml_mend_window_adopt_draft (MlMendWindow *self, GFile *folder);
void ml_mend_window_write_draft (MlMendWindow *self);

G_END_DECLS
