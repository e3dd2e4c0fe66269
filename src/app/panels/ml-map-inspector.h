#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Shown while nothing is selected: the map's pictures, and a key to its links. */
#define ML_TYPE_MAP_INSPECTOR (ml_map_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlMapInspector, ml_map_inspector, ML, MAP_INSPECTOR, MlPanel)

G_END_DECLS
