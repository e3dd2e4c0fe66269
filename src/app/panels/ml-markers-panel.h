#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The stored coordinates of the selected place's markers, on each sheet that the view offers. */
#define ML_TYPE_MARKERS_PANEL (ml_markers_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlMarkersPanel, ml_markers_panel, ML, MARKERS_PANEL, MlPanel)

G_END_DECLS
