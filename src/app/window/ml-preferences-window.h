#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The few settings that have no place in the editor itself. */
#define ML_TYPE_PREFERENCES_WINDOW (ml_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (MlPreferencesWindow,
                      ml_preferences_window,
                      ML,
                      PREFERENCES_WINDOW,
                      AdwPreferencesWindow)

G_END_DECLS
