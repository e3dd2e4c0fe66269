#pragma once

#include "games/conquer/artwork/ml-layout.h"

G_BEGIN_DECLS

/* Everything under the captions: water, land, outlines, trees and mountains. It is worked out
 * once, after the captions are placed, and painted at each size. */
typedef struct _MlLandscape MlLandscape;

MlLandscape *ml_landscape_new (const MlLayout *layout);
void ml_landscape_free (MlLandscape *landscape);

void ml_landscape_paint (MlLandscape *landscape, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLandscape, ml_landscape_free)

G_END_DECLS
