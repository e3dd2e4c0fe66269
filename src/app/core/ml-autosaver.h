#pragma once

#include "io/ml-autosave.h"

G_BEGIN_DECLS

/* Keeps an autosave of one window's unsaved work on disk, written in the background.
 *
 * Signal: failed (const GError *), once for a run of failures */
#define ML_TYPE_AUTOSAVER (ml_autosaver_get_type ())
G_DECLARE_FINAL_TYPE (MlAutosaver, ml_autosaver, ML, AUTOSAVER, GObject)

typedef MlAutosave *(*MlAutosaveFunc) (gpointer user_data);

/* The folder that holds every window's autosave folder. */
GFile *ml_autosaver_dup_folder (void);

/* Call ml_autosaver_discard() before @user_data goes. */
MlAutosaver *ml_autosaver_new (MlAutosaveFunc take_autosave, gpointer user_data);

/* Takes over a recovered autosave, so that the work is on disk at every moment. */
void ml_autosaver_adopt (MlAutosaver *self, GFile *folder);

/* There is unsaved work, and it has changed. */
void ml_autosaver_queue (MlAutosaver *self);
/* Writes what is queued before it returns. */
void ml_autosaver_flush (MlAutosaver *self);
/* The work is saved, or given up. */
void ml_autosaver_discard (MlAutosaver *self);

G_END_DECLS
