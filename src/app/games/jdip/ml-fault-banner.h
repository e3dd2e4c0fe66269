#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* Says why the chosen variant shows no provinces, while its adjacency file cannot be read. */
#define ML_TYPE_FAULT_BANNER (ml_fault_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlFaultBanner, ml_fault_banner, ML, FAULT_BANNER, MlPluginPanel)

G_END_DECLS
