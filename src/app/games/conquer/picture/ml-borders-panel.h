#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Lists where the picture and the map disagree about borders. While it is on screen it reads the
 * picture again whenever that, a marker or a region changes. */
#define ML_TYPE_BORDERS_PANEL (ml_borders_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlBordersPanel, ml_borders_panel, ML, BORDERS_PANEL, MlPanel)

void ml_borders_panel_start (MlBordersPanel *self);

/* The sheet that shows the most detail: the large one, unless it has no picture. */
MlId ml_view_choose_traced_sheet (MlView *view);

G_END_DECLS
