#pragma once

#include "render/ml-box.h"

G_BEGIN_DECLS

/* Finds the points in a box without looking at all the others. */
typedef struct _MlPointGrid MlPointGrid;

typedef struct
{
  MlId id;
  MlPoint point;
} MlGridPoint;

/* Points may lie outside @size too. */
MlPointGrid *ml_point_grid_new (MlSize size, double cell_size);
void ml_point_grid_free (MlPointGrid *self);

void ml_point_grid_add (MlPointGrid *self, MlId id, MlPoint point);
void ml_point_grid_remove (MlPointGrid *self, MlId id, MlPoint point);

/* Returns MlGridPoint: those in @box, or the first @most of them. */
GArray *ml_point_grid_find (MlPointGrid *self, MlBox box, guint most);

G_END_DECLS
