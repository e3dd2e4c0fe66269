/* Lets the keyboard draw what a pointer would drag. */

#include "config.h"

#include "app/canvas/ml-canvas-private.h"

/* The pen starts on the selected marker, or else in the middle of the canvas. */
static void
pick_up_pen (MlCanvas *self)
{
  const MlItem *selected = ml_selection_get_first (ml_view_get_selection (self->view));
  MlPoint middle = ml_viewport_get_middle (&self->viewport);

  if (!self->has_pen
      && (selected == NULL || !ml_scene_get_centre (self->scene, selected->id, 0, &self->pen)))
    self->pen = ml_viewport_to_picture (&self->viewport, middle);
  self->has_pen = TRUE;
}

static MlPointer
describe_pen (MlCanvas *self, GdkModifierType modifiers)
{
  return ml_canvas_describe_pointer (self, ml_viewport_to_widget (&self->viewport, self->pen),
                                     modifiers);
}

void
ml_canvas_move_pen (MlCanvas *self, MlPoint shift)
{
  MlTool *tool = ml_view_get_tool (self->view);
  MlSize size = ml_scene_get_size (self->scene);
  MlPointer pointer;

  pick_up_pen (self);
  self->pen.x = CLAMP (self->pen.x + shift.x / self->viewport.zoom, 0, size.width);
  self->pen.y = CLAMP (self->pen.y + shift.y / self->viewport.zoom, 0, size.height);
  self->has_moved = self->gesture == ML_GESTURE_PEN;
  ml_viewport_reveal (&self->viewport, ml_box_around (self->pen, 0));
  ml_canvas_viewport_changed (self);

  pointer = describe_pen (self, 0);
  ml_view_set_pointer (self->view, &pointer);
  if (self->gesture == ML_GESTURE_PEN)
    ML_TOOL_GET_CLASS (tool)->drag (tool, &pointer);
  else
    ML_TOOL_GET_CLASS (tool)->hover (tool, &pointer);
}

void
ml_canvas_toggle_pen (MlCanvas *self, GdkModifierType modifiers)
{
  g_autoptr (MlTool) tool = g_object_ref (ml_view_get_tool (self->view));
  gboolean was_down = self->gesture == ML_GESTURE_PEN;
  MlPointer pointer;

  pick_up_pen (self);
  self->gesture = was_down ? ML_GESTURE_NONE : ML_GESTURE_PEN;
  self->has_moved = was_down && self->has_moved;
  pointer = describe_pen (self, modifiers);
  if (was_down)
    ML_TOOL_GET_CLASS (tool)->release (tool, &pointer);
  else
    ML_TOOL_GET_CLASS (tool)->press (tool, &pointer);
}
