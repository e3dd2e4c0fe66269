#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define ML_TYPE_MANUAL_WINDOW (ml_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (MlManualWindow, ml_manual_window, ML, MANUAL_WINDOW, AdwWindow)

G_END_DECLS
