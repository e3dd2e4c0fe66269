#pragma once

#include <adwaita.h>

#include "io/ml-document.h"

G_BEGIN_DECLS

/* A welcome page, and then one map. A second map gets a window of its own. */
#define ML_TYPE_WINDOW (ml_window_get_type ())
G_DECLARE_FINAL_TYPE (MlWindow, ml_window, ML, WINDOW, AdwApplicationWindow)

MlWindow *ml_window_new (GtkApplication *application);
/* The one used last, or a new one that is not shown yet. */
MlWindow *ml_window_find_or_create (GtkApplication *application);

/* NULL on the welcome page. */
MlDocument *ml_window_get_document (MlWindow *self);

/* Each shows the map here if this window has none, else in a new one, and returns that window. */
MlWindow *ml_window_show_document (MlWindow *self, MlDocument *document);
/* A file that is open already is brought forward. On failure, shows the error and returns NULL. */
MlWindow *ml_window_open (MlWindow *self, GFile *file);
MlWindow *ml_window_open_sample (MlWindow *self);

/* Asks whether to recover the autosaves that an earlier run left, if it left any. */
void ml_window_offer_autosaves (GtkApplication *application);

/* Brings the autosaves of all windows up to date before it returns. */
void ml_window_write_autosaves (GtkApplication *application);

G_END_DECLS
