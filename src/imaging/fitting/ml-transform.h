#pragma once

#include "base/ml-array.h"
#include "model/ml-value.h"

G_BEGIN_DECLS

/* Scales about the origin, then shifts. */
typedef struct
{
  MlPoint scale, shift;
} MlTransform;

#define ML_TRANSFORM_IDENTITY ((MlTransform){ { 1, 1 }, { 0, 0 } })

static inline MlPoint
ml_transform_apply (MlTransform transform, MlPoint point)
{
  return (MlPoint){ point.x * transform.scale.x + transform.shift.x,
                    point.y * transform.scale.y + transform.shift.y };
}

static inline MlTransform
ml_transform_invert (MlTransform transform)
{
  return (MlTransform){ { 1 / transform.scale.x, 1 / transform.scale.y },
                        { -transform.shift.x / transform.scale.x,
                          -transform.shift.y / transform.scale.y } };
}

static inline MlTransform
ml_transform_stretch (MlSize from, MlSize to)
{
  return (MlTransform){ { to.width / from.width, to.height / from.height }, { 0, 0 } };
}

/* The transform with @scale that takes @from to @to. */
static inline MlTransform
ml_transform_through (MlPoint scale, MlPoint from, MlPoint to)
{
  return (MlTransform){ scale, { to.x - from.x * scale.x, to.y - from.y * scale.y } };
}

/* The transform that takes the points @from closest to the points @to, by least squares. Along an
 * axis on which the points hardly spread, the scale of @rough stands. */
MlTransform ml_transform_fit (GArray *from, GArray *to, MlTransform rough);

G_END_DECLS
