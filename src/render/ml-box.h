#pragma once

#include "model/ml-value.h"

G_BEGIN_DECLS

typedef struct
{
  double left, top, right, bottom;
} MlBox;

/* Meets nothing, and adds nothing to a union. */
#define ML_BOX_NOWHERE ((MlBox){ G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE })

static inline MlBox
ml_box_around (MlPoint point, double reach)
{
  return (MlBox){ point.x - reach, point.y - reach, point.x + reach, point.y + reach };
}

static inline MlBox
ml_box_widen (MlBox box, double reach)
{
  return (MlBox){ box.left - reach, box.top - reach, box.right + reach, box.bottom + reach };
}

static inline MlBox
ml_box_scale (MlBox box, double factor)
{
  return (MlBox){ box.left * factor, box.top * factor, box.right * factor, box.bottom * factor };
}

static inline MlBox
ml_box_unite (MlBox a, MlBox b)
{
  return (MlBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                  MAX (a.bottom, b.bottom) };
}

static inline MlBox
ml_box_between (MlPoint a, MlPoint b)
{
  return ml_box_unite (ml_box_around (a, 0), ml_box_around (b, 0));
}

static inline gboolean
ml_box_meets (MlBox a, MlBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline MlPoint
ml_box_get_nearest (MlBox box, MlPoint point)
{
  return (MlPoint){ CLAMP (point.x, box.left, box.right), CLAMP (point.y, box.top, box.bottom) };
}

G_END_DECLS
