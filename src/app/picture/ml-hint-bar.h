#pragma once

#include "app/widgets/ml-panel.h"
#include "imaging/regions/ml-borders.h"

G_BEGIN_DECLS

/* A button for each kind of hint, which lends the view its tool for one hint. While it is on screen
 * the hints are drawn on the picture.
 *
 * Signal: changed (), when the map's hints are others than before. */
#define ML_TYPE_HINT_BAR (ml_hint_bar_get_type ())
G_DECLARE_FINAL_TYPE (MlHintBar, ml_hint_bar, ML, HINT_BAR, MlPanel)

/* Tints what the hints were found to apply to. */
void ml_hint_bar_show_findings (MlHintBar *self, const MlBorderFindings *findings);

G_END_DECLS
