#pragma once

#include "app/games/jdip/ml-plugin-panel.h"

G_BEGIN_DECLS

/* Each power of the chosen variant, with the centres and units that it starts with. */
#define ML_TYPE_POWER_TABLE (ml_power_table_get_type ())
G_DECLARE_FINAL_TYPE (MlPowerTable, ml_power_table, ML, POWER_TABLE, MlPluginPanel)

G_END_DECLS
