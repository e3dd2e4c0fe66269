#pragma once

#include "app/canvas/ml-viewport.h"
#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* What lay round a canvas when it was last given its size. */
typedef struct
{
  MlSize window;
  MlPoint corner; /* of the canvas, in the window */
  gboolean is_paired;
} MlCanvasFrame;

typedef struct
{
  gconstpointer view; /* only to tell it from others */
  MlId sheet;
  MlSize sheet_size;
  MlViewport viewport;
  MlCanvasFrame frame;
} MlViewpoint;

/* Where the user last looked, for the canvas beside that one and for the next page's.
 *
 * Signal: changed () */
#define ML_TYPE_LAST_VIEWPOINT (ml_last_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (MlLastViewpoint, ml_last_viewpoint, ML, LAST_VIEWPOINT, GObject)

/* The views of one workspace share one. */
MlLastViewpoint *ml_last_viewpoint_for_view (MlView *view);

/* Its view is NULL until one was set. */
const MlViewpoint *ml_last_viewpoint_get (MlLastViewpoint *self);
void ml_last_viewpoint_set (MlLastViewpoint *self, const MlViewpoint *viewpoint);

G_END_DECLS
