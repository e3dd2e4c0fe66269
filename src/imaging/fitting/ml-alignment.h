#pragma once

#include "base/ml-job.h"
#include "imaging/fitting/ml-transform.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* Finds where the artwork of @from lies in @to, which may be scaled, cropped, padded or retouched.
 * When the two are not alike, or the search is cancelled, returns FALSE and sets @transform to a
 * plain stretch from the one size to the other. */
gboolean ml_pictures_align (MlPicture *from, MlPicture *to, MlTransform *transform, MlJob *job);

G_END_DECLS
