#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The application's settings, shared by all windows. */
GSettings *ml_preferences_get (void);

void ml_preferences_add_recent_map (GFile *file);

G_END_DECLS
