#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's objectives and losing conditions. */
#define ML_TYPE_GOALS_PAGE (ml_goals_page_get_type ())
G_DECLARE_FINAL_TYPE (MlGoalsPage, ml_goals_page, ML, GOALS_PAGE, MlPanel)

G_END_DECLS
