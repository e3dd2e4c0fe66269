#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* How fair the map's positions are, and the ways to the generator and its brushes. */
#define ML_TYPE_STARTS_PANEL (ml_starts_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsPanel, ml_starts_panel, ML, STARTS_PANEL, MlPanel)

G_END_DECLS
