#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The plugin's map graphics, and which of them the selected variant is drawn on. */
#define ML_TYPE_GRAPHICS_PANEL (ml_graphics_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlGraphicsPanel, ml_graphics_panel, ML, GRAPHICS_PANEL, MlPluginPanel)

G_END_DECLS
