#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected collection's tiers, as increments and as totals. */
#define ML_TYPE_TIERS_PANEL (ml_tiers_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlTiersPanel, ml_tiers_panel, ML, TIERS_PANEL, MlPanel)

G_END_DECLS
