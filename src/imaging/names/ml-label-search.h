#pragma once

#include "base/ml-job.h"
#include "imaging/names/ml-labels.h"

G_BEGIN_DECLS

/* Finds and reads the text within @reach of @markers, a GArray of MlPoint. Returns a GArray of
 * MlLabel that do not overlap, in the picture's pixels. */
GArray *ml_picture_read_labels (MlPicture *picture,
                                GArray *markers,
                                double reach,
                                GArray *circles,
                                const char *language,
                                MlJob *job,
                                GError **error);

G_END_DECLS
