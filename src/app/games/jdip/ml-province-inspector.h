#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* The selected province: its names, kind, links and markers. */
#define ML_TYPE_PROVINCE_INSPECTOR (ml_province_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlProvinceInspector,
                      ml_province_inspector,
                      ML,
                      PROVINCE_INSPECTOR,
                      MlPluginPanel)

G_END_DECLS
