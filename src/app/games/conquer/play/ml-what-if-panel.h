#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* A holding that the user paints on the map, and its income line by line. */
#define ML_TYPE_WHAT_IF_PANEL (ml_what_if_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlWhatIfPanel, ml_what_if_panel, ML, WHAT_IF_PANEL, MlPanel)

G_END_DECLS
