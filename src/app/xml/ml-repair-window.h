#pragma once

#include <adwaita.h>

#include "io/text/ml-repair.h"

G_BEGIN_DECLS

/* The text of a file that is not well-formed, with the cursor at the syntax error.
 *
 * Signals, each just before the window closes itself: repaired (MlDocument *), and
 * reopen (GFile *, const char *encoding) */
#define ML_TYPE_REPAIR_WINDOW (ml_repair_window_get_type ())
G_DECLARE_FINAL_TYPE (MlRepairWindow, ml_repair_window, ML, REPAIR_WINDOW, AdwApplicationWindow)

/* Takes @repair. */
MlRepairWindow *ml_repair_window_new (GtkApplication *application, MlRepair *repair);
GFile *ml_repair_window_get_file (MlRepairWindow *self);
/* Says that its text comes from the autosave in @folder, and so is unsaved. */
void ml_repair_window_adopt_autosave (MlRepairWindow *self, GFile *folder);
void ml_repair_window_write_autosave (MlRepairWindow *self);

G_END_DECLS
