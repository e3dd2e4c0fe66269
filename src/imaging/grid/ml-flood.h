#pragma once

#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* The distance of a straight step into a cell of cost 1. */
#define ML_FLOOD_STEP 5

/* Labelled sources spread over a grid, and each cell goes to the one that reaches it cheapest. */
typedef struct
{
  MlGrid grid;
  guint16 *labels;    /* 0 where nothing has come */
  guint32 *distances; /* G_MAXUINT32 there */
  int *previous;      /* the way back; -1 at a source */

  /*< private >*/
  GArray *buckets;
  GArray *entries;
} MlFlood;

MlFlood *ml_flood_new (MlGrid grid);
void ml_flood_free (MlFlood *flood);

void ml_flood_reset (MlFlood *flood);

/* A source keeps its cell, however late it starts. */
void ml_flood_add_source (MlFlood *flood, int cell, guint label, guint32 delay);

/* Cells of cost 0 are walls. Stops at the first cell of @goals, which may be NULL, and returns it;
 * or else returns -1. */
int ml_flood_run (MlFlood *flood, const guint8 *costs, const guint8 *goals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlFlood, ml_flood_free)

G_END_DECLS
