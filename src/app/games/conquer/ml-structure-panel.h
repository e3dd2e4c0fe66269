#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* An outline of which continent contains or overrides which. */
#define ML_TYPE_STRUCTURE_PANEL (ml_structure_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlStructurePanel, ml_structure_panel, ML, STRUCTURE_PANEL, MlPanel)

G_END_DECLS
