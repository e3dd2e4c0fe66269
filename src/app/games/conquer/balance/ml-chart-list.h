#pragma once

#include "app/games/conquer/balance/ml-chart-row.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Bar charts under headings, in a scrolling list. Choosing a row selects what it is about. */
#define ML_TYPE_CHART_LIST (ml_chart_list_get_type ())
G_DECLARE_FINAL_TYPE (MlChartList, ml_chart_list, ML, CHART_LIST, MlPanel)

/* Takes @figures. The rows change in place, so the list keeps its position and focus. */
void ml_chart_list_take (MlChartList *self, GArray *figures);

/* Selects @subject if it is a group, else those of @places that the map still has, and scrolls
 * there. */
void ml_view_point_out (MlView *view, MlId subject, GArray *places);

G_END_DECLS
