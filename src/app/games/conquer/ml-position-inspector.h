#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected starting position. */
#define ML_TYPE_POSITION_INSPECTOR (ml_position_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPositionInspector, ml_position_inspector, ML, POSITION_INSPECTOR, MlPanel)

G_END_DECLS
