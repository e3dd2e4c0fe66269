#pragma once

#include "app/games/conquer/balance/ml-bar.h"
#include "model/ml-board.h"

G_BEGIN_DECLS

typedef enum
{
  ML_CHART_HEADING, /* a title, with its detail */
  ML_CHART_BAR,
  ML_CHART_TEXT, /* a title that takes the whole row */
} MlChartForm;

/* What one row of a chart says. It owns its texts and places. */
typedef struct
{
  MlChartForm form;
  char *title;
  char *amount; /* after the bar */
  char *detail; /* underneath, or NULL */
  MlBarLengths lengths;
  gboolean is_flagged; /* a finding is about it */

  /* What stands for it on the map. */
  MlId subject;   /* or 0 */
  GArray *places; /* MlId, or NULL */
} MlChartEntry;

/* An empty GArray of MlChartEntry. */
GArray *ml_chart_new (void);
/* The result lasts until the next is added. */
MlChartEntry *ml_chart_add (GArray *figures, MlChartForm form, const char *title);
/* Takes @detail, which may be NULL. */
void ml_chart_add_heading (GArray *figures, const char *title, char *detail);
/* Stretches the bars from @first on, so that the longest nearly fills its row. The scale goes in
 * steps, and so seldom changes while the figures sharpen. */
void ml_chart_stretch (GArray *figures, guint first);

#define ML_TYPE_CHART_ROW (ml_chart_row_get_type ())
G_DECLARE_FINAL_TYPE (MlChartRow, ml_chart_row, ML, CHART_ROW, GtkGrid)

void ml_chart_row_show (MlChartRow *self, const MlChartEntry *figure);

G_END_DECLS
