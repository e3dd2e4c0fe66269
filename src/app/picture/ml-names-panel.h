#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Lists the places whose names differ from those that the picture prints. It reads the picture each
 * time that it is shown. */
#define ML_TYPE_NAMES_PANEL (ml_names_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlNamesPanel, ml_names_panel, ML, NAMES_PANEL, MlPanel)

G_END_DECLS
