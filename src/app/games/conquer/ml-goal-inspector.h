#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The selected objective or losing condition. */
#define ML_TYPE_GOAL_INSPECTOR (ml_goal_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlGoalInspector, ml_goal_inspector, ML, GOAL_INSPECTOR, MlPanel)

G_END_DECLS
