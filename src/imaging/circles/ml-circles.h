#pragma once

#include "base/ml-job.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* The army circles of a picture in reading order, as a GArray of MlCircle. It is empty when the
 * picture has none, and NULL when the search was cancelled. */
GArray *ml_picture_find_circles (MlPicture *picture, MlJob *job);

/* The circle nearest to @point whose rim is at most @margin away from it, or NULL. */
const MlCircle *ml_circles_find_near (GArray *circles, MlPoint point, double margin);

G_END_DECLS
