#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* What can be done to several selected territories at once. */
#define ML_TYPE_SEVERAL_PANEL (ml_several_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlSeveralPanel, ml_several_panel, ML, SEVERAL_PANEL, MlPanel)

G_END_DECLS
