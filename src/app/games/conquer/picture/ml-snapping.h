#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

#define ML_CIRCLE_COLOUR ML_COLOUR_RGB (0x57E389)

/* Makes markers that are placed or dragged in @view snap to the picture's circles. */
void ml_view_snap_to_circles (MlView *view);

G_END_DECLS
