#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected territory, or what several can be given at once. */
#define ML_TYPE_TERRITORY_INSPECTOR (ml_territory_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlTerritoryInspector,
                      ml_territory_inspector,
                      ML,
                      TERRITORY_INSPECTOR,
                      MlPanel)

G_END_DECLS
