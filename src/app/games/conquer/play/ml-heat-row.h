#pragma once

#include <gtk/gtk.h>

#include "games/conquer/play/ml-odds-rows.h"

G_BEGIN_DECLS

/* A row of an MlHeatTable. Its buttons activate "table.show-example" and "table.fold". */
#define ML_TYPE_HEAT_ROW (ml_heat_row_get_type ())
G_DECLARE_FINAL_TYPE (MlHeatRow, ml_heat_row, ML, HEAT_ROW, GtkBox)

/* What all the rows of a table have in common. */
typedef struct
{
  const MlOdds *odds;
  MlWho who;
  MlPlayerRange players; /* the other columns are faint */
} MlHeatSource;

void ml_heat_row_show (MlHeatRow *self,
                       const MlHeatSource *source,
                       const MlOddsRow *row,
                       gboolean is_open);

G_END_DECLS
