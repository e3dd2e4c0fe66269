#pragma once

#include <adwaita.h>

#include "app/games/conquer/balance/ml-heat.h"

G_BEGIN_DECLS

/* Says what the colours and marks on the map mean. Its height does not depend on what it shows. */
#define ML_TYPE_HEAT_KEY (ml_heat_key_get_type ())
G_DECLARE_FINAL_TYPE (MlHeatKey, ml_heat_key, ML, HEAT_KEY, GtkBox)

/* @heat may be NULL. */
void ml_heat_key_show (MlHeatKey *self, const MlHeat *heat, gboolean is_outdated);

G_END_DECLS
