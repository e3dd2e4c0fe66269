#pragma once

#include <glib-object.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

typedef struct
{
  gconstpointer view; /* only to tell it from others */
  MlId sheet;
  gboolean is_fitted;
  double zoom;
  MlPoint middle; /* as shares of the sheet's size */
} MlViewpoint;

/* A service: where the user last looked, for the canvas beside that one and for the next page's.
 *
 * Signal: changed () */
#define ML_TYPE_LAST_VIEWPOINT (ml_last_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (MlLastViewpoint, ml_last_viewpoint, ML, LAST_VIEWPOINT, GObject)

/* Its view is NULL until one was set. */
const MlViewpoint *ml_last_viewpoint_get (MlLastViewpoint *self);
void ml_last_viewpoint_set (MlLastViewpoint *self, const MlViewpoint *viewpoint);

G_END_DECLS
