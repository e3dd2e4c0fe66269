#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Calls back when files have been written, replaced or deleted, once the changes have stopped. */
typedef struct _MlFileWatch MlFileWatch;

MlFileWatch *ml_file_watch_new (GSourceOnceFunc changed, gpointer user_data);
void ml_file_watch_free (MlFileWatch *self);

/* @file need not exist yet. A symbolic link is watched together with its target. */
void ml_file_watch_add (MlFileWatch *self, GFile *file);

G_END_DECLS
