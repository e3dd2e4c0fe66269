#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The selected variant: its names, starting time, victory, rule options and description. */
#define ML_TYPE_VARIANT_INSPECTOR (ml_variant_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantInspector,
                      ml_variant_inspector,
                      ML,
                      VARIANT_INSPECTOR,
                      MlPluginPanel)

G_END_DECLS
