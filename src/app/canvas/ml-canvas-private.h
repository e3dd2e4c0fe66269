#pragma once

#include "app/canvas/ml-canvas.h"
#include "app/canvas/ml-name-entry.h"
#include "app/canvas/ml-tiles.h"
#include "app/canvas/ml-viewpoint.h"

G_BEGIN_DECLS

typedef enum
{
  ML_GESTURE_NONE,
  ML_GESTURE_TOOL,
  ML_GESTURE_PAN,
  ML_GESTURE_PEN,
} MlGesture;

struct _MlCanvas
{
  GtkWidget parent_instance;

  MlView *view;
  MlId sheet;
  MlScene *scene;
  MlTiles *tiles;
  MlViewport viewport;
  MlCanvasFrame frame;
  gboolean has_new_zoom;         /* from another page, until it is next given its size */
  GtkAdjustment *adjustments[2]; /* by orientation */
  gboolean is_setting_adjustments;
  GskRenderNode *overlay;
  gboolean overlay_is_current;
  MlNameEntry *name_entry;

  /* Input */
  MlGesture gesture;
  gboolean has_moved;
  gboolean has_pointer;
  gboolean space_is_down;
  MlPoint pointer; /* in the widget */
  MlPoint press_point;
  guint32 press_time;
  MlPoint pan_start;
  double pinch_start;
  gboolean has_pen;
  MlPoint pen; /* in the picture */
  GdkModifierType typing_modifiers;
};

gboolean ml_canvas_is_active (MlCanvas *self);
void ml_canvas_queue_overlay (MlCanvas *self);

void ml_canvas_follow_viewport (MlCanvas *self);
void
ml_canvas_set_adjustment (MlCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment);
void ml_canvas_resize (MlCanvas *self, MlSize size);
void ml_canvas_update_extent (MlCanvas *self);
/* Call after changing the viewport. */
void ml_canvas_viewport_changed (MlCanvas *self);
void ml_canvas_zoom (MlCanvas *self, double zoom);
void ml_canvas_update_cursor (MlCanvas *self);

void ml_canvas_add_controllers (MlCanvas *self);
/* An edit may put another place under a pointer that has not moved. */
void ml_canvas_update_hover (MlCanvas *self);
/* @at is in the widget. */
MlPointer ml_canvas_describe_pointer (MlCanvas *self, MlPoint at, GdkModifierType modifiers);

/* An MlContextMenuRequest. */
void ml_canvas_show_menu (gpointer canvas, const MlPoint *clicked);

/* The pen is a pointer steered by the arrow keys, for drawing strokes. @shift is in view pixels. */
void ml_canvas_move_pen (MlCanvas *self, MlPoint shift);
void ml_canvas_toggle_pen (MlCanvas *self, GdkModifierType modifiers);

/* Asks for names, and clicks each named place with @modifiers. */
gboolean ml_canvas_tool_takes_names (MlCanvas *self);
void ml_canvas_ask_for_clicks (MlCanvas *self, GdkModifierType modifiers);

G_END_DECLS
