#pragma once

#include "app/games/conquer/balance/ml-chart-row.h"

G_BEGIN_DECLS

/* Upright bars along a scale. */
#define ML_TYPE_COLUMN_CHART (ml_column_chart_get_type ())
G_DECLARE_FINAL_TYPE (MlColumnChart, ml_column_chart, ML, COLUMN_CHART, GtkBox)

/* A column for each of @figures, with its amount underneath. Its title is its tooltip, and what a
 * screen reader says. */
void ml_column_chart_show (MlColumnChart *self, GArray *figures);

G_END_DECLS
