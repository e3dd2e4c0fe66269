#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The selected border definition. */
#define ML_TYPE_BORDER_INSPECTOR (ml_border_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlBorderInspector, ml_border_inspector, ML, BORDER_INSPECTOR, MlPluginPanel)

G_END_DECLS
