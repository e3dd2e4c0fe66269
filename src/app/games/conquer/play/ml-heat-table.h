#pragma once

#include "app/games/conquer/play/ml-drop-widgets.h"

G_BEGIN_DECLS

/* The session's odds, with a column for each number of players. Each cell is a button that shows a
 * drop in which it happens. Only the rows on screen have widgets. */
#define ML_TYPE_HEAT_TABLE (ml_heat_table_get_type ())
G_DECLARE_FINAL_TYPE (MlHeatTable, ml_heat_table, ML, HEAT_TABLE, MlPanel)

G_END_DECLS
