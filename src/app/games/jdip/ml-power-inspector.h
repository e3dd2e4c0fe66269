#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The selected power. */
#define ML_TYPE_POWER_INSPECTOR (ml_power_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPowerInspector, ml_power_inspector, ML, POWER_INSPECTOR, MlPluginPanel)

G_END_DECLS
