#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected continent. */
#define ML_TYPE_CONTINENT_INSPECTOR (ml_continent_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlContinentInspector,
                      ml_continent_inspector,
                      ML,
                      CONTINENT_INSPECTOR,
                      MlPanel)

G_END_DECLS
