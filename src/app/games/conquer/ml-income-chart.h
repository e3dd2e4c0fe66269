#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Troops a turn against territories held, before continents. */
#define ML_TYPE_INCOME_CHART (ml_income_chart_get_type ())
G_DECLARE_FINAL_TYPE (MlIncomeChart, ml_income_chart, ML, INCOME_CHART, MlPanel)

G_END_DECLS
