#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Shows and sets the colour of the selected group. Its tooltip is also its name. */
#define ML_TYPE_COLOUR_BUTTON (ml_colour_button_get_type ())
G_DECLARE_FINAL_TYPE (MlColourButton, ml_colour_button, ML, COLOUR_BUTTON, MlPanel)

G_END_DECLS
