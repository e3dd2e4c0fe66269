#include "config.h"

#include "imaging/fitting/ml-transform.h"

/* In pixels. With less, rounding would decide the scale. */
#define MIN_SPREAD 30

static MlPoint
get_mean (GArray *points)
{
  MlPoint sum = { 0, 0 };

  ML_FOR_EACH (const MlPoint, point, points)
    sum = (MlPoint){ sum.x + point->x, sum.y + point->y };
  return (MlPoint){ sum.x / points->len, sum.y / points->len };
}

static double
fit_scale (double covariance, double variance, guint count, double rough)
{
  return variance >= (double) count * MIN_SPREAD * MIN_SPREAD && covariance > 0
             ? covariance / variance
             : rough;
}

MlTransform
ml_transform_fit (GArray *from, GArray *to, MlTransform rough)
{
  MlPoint from_mean, to_mean, variance = { 0, 0 }, covariance = { 0, 0 };

  if (from->len == 0)
    return rough;

  from_mean = get_mean (from);
  to_mean = get_mean (to);
  for (guint i = 0; i < from->len; i++)
    {
      MlPoint p = g_array_index (from, MlPoint, i), q = g_array_index (to, MlPoint, i);

      variance.x += (p.x - from_mean.x) * (p.x - from_mean.x);
      variance.y += (p.y - from_mean.y) * (p.y - from_mean.y);
      covariance.x += (p.x - from_mean.x) * (q.x - to_mean.x);
      covariance.y += (p.y - from_mean.y) * (q.y - to_mean.y);
    }
  return ml_transform_through (
      (MlPoint){ fit_scale (covariance.x, variance.x, from->len, rough.scale.x),
                 fit_scale (covariance.y, variance.y, from->len, rough.scale.y) },
      from_mean, to_mean);
}
