#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* An older version of a map, drawn over the left part of a canvas. */
typedef struct _MlCurtain MlCurtain;

MlCurtain *ml_curtain_new (MlMap *older);
void ml_curtain_free (MlCurtain *self);

/* Covers @fraction of the width. The older picture is scaled to the width of the newer. */
void ml_curtain_draw (MlCurtain *self,
                      MlView *view,
                      const MlSheetView *on,
                      cairo_t *cr,
                      double fraction);

G_END_DECLS
