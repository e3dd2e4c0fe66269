#pragma once

#include "imaging/circles/ml-circles.h"
#include "imaging/fitting/ml-transform.h"

G_BEGIN_DECLS

typedef struct
{
  int circle;         /* an index, or -1 */
  gboolean is_unsure; /* it may be a neighbour's circle */
} MlPartner;

/* As ml_pair_with_circles(), but also for a picture of which a part has moved on its own. */
MlPartner *ml_pair_part_by_part (GArray *points, GArray *circles, MlTransform *transform);

G_END_DECLS
