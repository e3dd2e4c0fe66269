#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The selected named coast. */
#define ML_TYPE_COAST_INSPECTOR (ml_coast_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlCoastInspector, ml_coast_inspector, ML, COAST_INSPECTOR, MlPluginPanel)

G_END_DECLS
