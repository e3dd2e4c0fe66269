#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* One sheet of a view, to zoom, pan and use the view's tool on. It goes in a GtkScrolledWindow. */
#define ML_TYPE_CANVAS (ml_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MlCanvas, ml_canvas, ML, CANVAS, GtkWidget)

MlCanvas *ml_canvas_new (MlView *view, MlId sheet, int spare_height);

MlId ml_canvas_get_sheet (MlCanvas *self);

/* Accepts a name that is being typed on the canvas that has the keyboard in @widget's window. */
void ml_canvas_commit_focused (GtkWidget *widget);

G_END_DECLS
