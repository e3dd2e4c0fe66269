#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Lists where the picture and the map disagree about borders. While it is on screen it reads the
 * picture again whenever that, a marker, a hint or a region changes. */
#define ML_TYPE_BORDERS_PANEL (ml_borders_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlBordersPanel, ml_borders_panel, ML, BORDERS_PANEL, MlPanel)

void ml_borders_panel_start (MlBordersPanel *self);

G_END_DECLS
