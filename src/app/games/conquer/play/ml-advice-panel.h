#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* What is unfair about the drop, and remedies for it. */
#define ML_TYPE_ADVICE_PANEL (ml_advice_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlAdvicePanel, ml_advice_panel, ML, ADVICE_PANEL, MlPanel)

G_END_DECLS
