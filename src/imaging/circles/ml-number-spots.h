#pragma once

#include "base/ml-job.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* For a picture without circles: a place for the number in each of its regions, clear of the
 * region's label and outline. A GArray of MlCircle in reading order, or NULL when cancelled. */
GArray *ml_picture_propose_spots (MlPicture *picture, MlJob *job);

G_END_DECLS
