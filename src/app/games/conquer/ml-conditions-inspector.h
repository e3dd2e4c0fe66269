#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected link and, if it is a border, the conditions of its selected direction. */
#define ML_TYPE_CONDITIONS_INSPECTOR (ml_conditions_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlConditionsInspector,
                      ml_conditions_inspector,
                      ML,
                      CONDITIONS_INSPECTOR,
                      MlPanel)

G_END_DECLS
