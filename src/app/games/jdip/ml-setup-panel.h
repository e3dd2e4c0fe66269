#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The supply centres and units that the chosen variant has in the selected provinces. */
#define ML_TYPE_SETUP_PANEL (ml_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlSetupPanel, ml_setup_panel, ML, SETUP_PANEL, MlPluginPanel)

G_END_DECLS
