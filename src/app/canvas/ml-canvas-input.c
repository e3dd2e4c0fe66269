/* Turns pointer and keys on a canvas into panning, zooming and calls to the tool. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-canvas-private.h"
#include "app/core/ml-keys.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-field.h"
#include "model/ml-markers.h"

/* In view pixels. */
#define DRAG_THRESHOLD 4
#define PEN_STEP 2

#define PIXELS_PER_DOUBLING 200

MlPointer
ml_canvas_describe_pointer (MlCanvas *self, MlPoint at, GdkModifierType modifiers)
{
  double zoom = self->viewport.zoom;

  MlPointer pointer = { .on = { self->scene, self->sheet, zoom },
                        .point = ml_viewport_to_picture (&self->viewport, at),
                        .modifiers = modifiers,
                        .has_moved = self->has_moved };

  pointer.place = ml_scene_find_any_marker (
      self->scene, pointer.point, ml_sheet_view_get_reach (&pointer.on), zoom, &pointer.role);
  pointer.is_on_marker = pointer.place != 0;
  /* A link that crosses a region must stay clickable. */
  if (!pointer.is_on_marker && ml_scene_find_region (self->scene, pointer.point) != 0
      && (pointer.has_moved || !ml_pointer_find_link (&pointer, &(MlLinkKey){ 0 })))
    pointer.place = ml_scene_find_region (self->scene, pointer.point);
  return pointer;
}

static MlPointer
describe_event (MlCanvas *self, gpointer controller, MlPoint at)
{
  return ml_canvas_describe_pointer (self, at,
                                     gtk_event_controller_get_current_event_state (controller));
}

static void
on_motion (MlCanvas *self, double x, double y, GtkEventController *controller)
{
  MlTool *tool = ml_view_get_tool (self->view);
  gboolean is_resting = self->pointer.x == x && self->pointer.y == y;
  MlPointer pointer;

  self->pointer = (MlPoint){ x, y };
  self->has_pointer = TRUE;
  if (self->gesture != ML_GESTURE_NONE)
    return;

  pointer = describe_event (self, controller, self->pointer);
  pointer.is_resting = is_resting;
  ml_view_set_pointer (self->view, &pointer);
  if (tool != NULL)
    ML_TOOL_GET_CLASS (tool)->hover (tool, &pointer);
}

void
ml_canvas_update_hover (MlCanvas *self)
{
  const MlPointer *old = ml_view_get_pointer (self->view);
  MlPointer pointer;

  if (!self->has_pointer || old == NULL || self->gesture != ML_GESTURE_NONE)
    return;

  pointer = ml_canvas_describe_pointer (self, self->pointer, old->modifiers);
  pointer.is_resting = TRUE;
  ml_view_set_pointer (self->view, &pointer);
}

static void
on_leave (MlCanvas *self)
{
  MlTool *tool = ml_view_get_tool (self->view);

  self->has_pointer = FALSE;
  ml_view_set_pointer (self->view, NULL);
  if (tool != NULL)
    ML_TOOL_GET_CLASS (tool)->hover (tool, NULL);
}

static gboolean
note_press (MlCanvas *self, MlPoint at, guint32 time)
{
  int interval;
  gboolean is_double;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  is_double = !self->has_moved && time - self->press_time < (guint32) interval
              && hypot (at.x - self->press_point.x, at.y - self->press_point.y) < DRAG_THRESHOLD;

  self->press_point = at;
  self->press_time = is_double ? 0 : time;
  self->has_moved = FALSE;
  return is_double;
}

static void
abort_gesture (MlCanvas *self)
{
  if (self->gesture == ML_GESTURE_TOOL || self->gesture == ML_GESTURE_PEN)
    ml_tool_cancel (ml_view_get_tool (self->view));
  self->gesture = ML_GESTURE_NONE;
  ml_canvas_update_cursor (self);
}

/* After a layout GTK makes up a motion from the pointer's present state. That can overtake the
 * release of a quick click and cancel the gesture, though all that happened is that it ended. */
static void
on_drag_cancel (MlCanvas *self, GdkEventSequence *sequence, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || (gdk_event_get_modifier_state (event) & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK)))
    abort_gesture (self);
}

static void
put_pen_away (MlCanvas *self)
{
  if (self->gesture == ML_GESTURE_PEN)
    abort_gesture (self);
  self->has_pen = FALSE;
}

/* A borrowed tool serves a panel, so a field there keeps the keyboard: Enter leads on from it. */
static void
take_keyboard (MlCanvas *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  ml_field_commit_focused (GTK_WIDGET (self));
  if (!ml_view_has_borrowed_tool (self->view) || focus == NULL
      || gtk_widget_get_ancestor (focus, ML_TYPE_FIELD) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_begin (MlCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  gboolean is_double_click;
  MlPointer pointer;
  MlTool *tool;

  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self)
      || button == GDK_BUTTON_SECONDARY)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  put_pen_away (self);
  ml_name_entry_finish (self->name_entry);
  take_keyboard (self);
  is_double_click =
      note_press (self, (MlPoint){ x, y },
                  gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture)));
  tool = ml_view_get_tool (self->view);

  if (button != GDK_BUTTON_PRIMARY || self->space_is_down || tool == NULL)
    {
      self->gesture = ML_GESTURE_PAN;
      self->pan_start = self->viewport.origin;
      ml_canvas_update_cursor (self);
      return;
    }

  self->gesture = ML_GESTURE_TOOL;
  pointer = describe_event (self, gesture, self->press_point);
  pointer.is_double_click = is_double_click;
  ML_TOOL_GET_CLASS (tool)->press (tool, &pointer);
}

static MlPointer
follow_drag (MlCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  self->has_moved = self->has_moved || hypot (dx, dy) >= DRAG_THRESHOLD;
  return describe_event (self, gesture,
                         (MlPoint){ self->press_point.x + dx, self->press_point.y + dy });
}

static void
on_drag_update (MlCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  MlTool *tool = ml_view_get_tool (self->view);

  if (self->gesture == ML_GESTURE_PAN)
    {
      ml_viewport_move_to (&self->viewport,
                           (MlPoint){ self->pan_start.x - dx, self->pan_start.y - dy });
      ml_canvas_viewport_changed (self);
    }
  else if (self->gesture == ML_GESTURE_TOOL)
    {
      MlPointer pointer = follow_drag (self, dx, dy, gesture);

      ml_view_set_pointer (self->view, &pointer);
      if (pointer.has_moved)
        ML_TOOL_GET_CLASS (tool)->drag (tool, &pointer);
    }
}

static void
on_drag_end (MlCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  MlTool *tool = ml_view_get_tool (self->view);
  MlGesture ended = self->gesture;

  self->gesture = ML_GESTURE_NONE;
  ml_canvas_update_cursor (self);
  if (ended == ML_GESTURE_TOOL)
    {
      MlPointer pointer = follow_drag (self, dx, dy, gesture);

      ML_TOOL_GET_CLASS (tool)->release (tool, &pointer);
    }
}

static gboolean
on_scroll (MlCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double zoom = self->viewport.zoom;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
        & ML_PRIMARY_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    ml_canvas_zoom (self, zoom * exp2 (-dy / PIXELS_PER_DOUBLING));
  else if (fabs (dy) >= 1)
    ml_canvas_zoom (self, ml_zoom_step (zoom, dy < 0 ? 1 : -1));
  else
    ml_canvas_zoom (self, zoom * exp2 (-dy / 2));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MlCanvas *self)
{
  abort_gesture (self);
  self->pinch_start = self->viewport.zoom;
}

static void
on_pinch (MlCanvas *self, double scale, GtkGesture *gesture)
{
  MlPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  ml_viewport_zoom (&self->viewport, self->pinch_start * scale, centre);
  ml_canvas_viewport_changed (self);
}

static void
nudge (MlCanvas *self, MlPoint shift)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  GArray *ids = ml_selection_get_ids (selection);
  g_autofree char *key =
      g_strdup_printf ("nudge %u %u %u", self->sheet, g_array_index (ids, MlId, 0), ids->len);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Nudge"));

  ml_edit_set_merge_key (edit, key);
  ml_edit_shift_markers (edit, ids, self->sheet,
                         ml_role_with_followers (ml_selection_get_role (selection)), shift);
  ml_edit_commit (edit);
}

/* With nothing to nudge, the arrows pan. */
static void
on_arrow (MlCanvas *self, MlPoint direction, GdkModifierType modifiers)
{
  double length = modifiers & GDK_SHIFT_MASK ? 10 : 1;

  if (!ml_view_is_preview (self->view)
      && ml_selection_has_kind (ml_view_get_selection (self->view), ML_KIND_PLACE))
    {
      nudge (self, (MlPoint){ direction.x * length, direction.y * length });
      ml_view_reveal (self->view);
      return;
    }

  ml_viewport_move_to (&self->viewport,
                       (MlPoint){ self->viewport.origin.x + direction.x * length * 20,
                                  self->viewport.origin.y + direction.y * length * 20 });
  ml_canvas_viewport_changed (self);
}

static void
click_middle (MlCanvas *self, GdkModifierType modifiers)
{
  MlPointer pointer;

  self->has_moved = FALSE;
  pointer = ml_canvas_describe_pointer (self, ml_viewport_get_middle (&self->viewport), modifiers);
  ml_tool_click (ml_view_get_tool (self->view), &pointer);
}

static MlPoint
get_arrow_direction (guint key)
{
  return (MlPoint){ (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
                        - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
                    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
                        - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up) };
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

/* Returns whether the key was one of the pen's. */
static gboolean
steer_pen (MlCanvas *self, guint key, GdkModifierType modifiers)
{
  MlTool *tool = ml_view_get_tool (self->view);
  MlPoint direction = get_arrow_direction (key);
  double length = PEN_STEP * (modifiers & GDK_SHIFT_MASK ? 10 : 1);

  if (tool == NULL || !ML_TOOL_GET_CLASS (tool)->draws_strokes
      || (self->gesture != ML_GESTURE_NONE && self->gesture != ML_GESTURE_PEN)
      || (modifiers & ML_SHORTCUT_MASK))
    return FALSE;

  if (is_enter (key))
    ml_canvas_toggle_pen (self, modifiers);
  else if (direction.x != 0 || direction.y != 0)
    ml_canvas_move_pen (self, (MlPoint){ direction.x * length, direction.y * length });
  else
    return FALSE;
  return TRUE;
}

/* Typing before the button is released ends the click. Returns whether it did. */
static gboolean
start_name_early (MlCanvas *self, guint key, GdkModifierType modifiers, GtkEventControllerKey *keys)
{
  MlTool *tool = ml_view_get_tool (self->view);
  gboolean is_accent = key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek;
  MlPointer pointer;

  if (self->gesture != ML_GESTURE_TOOL || !ML_TOOL_GET_CLASS (tool)->asks_after_click
      || (modifiers & ML_SHORTCUT_MASK)
      || !(is_accent || g_unichar_isgraph (gdk_keyval_to_unicode (key))))
    return FALSE;

  self->gesture = ML_GESTURE_NONE;
  /* Shift is held to type a capital, so it must not modify the click. */
  pointer =
      ml_canvas_describe_pointer (self, self->has_moved ? self->pointer : self->press_point, 0);
  ML_TOOL_GET_CLASS (tool)->release (tool, &pointer);
  if (gtk_widget_get_visible (GTK_WIDGET (self->name_entry)))
    gtk_event_controller_key_forward (
        keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->name_entry))));
  return TRUE;
}

static gboolean
offer_key_to_tool (MlCanvas *self, guint key, GdkModifierType modifiers)
{
  MlTool *tool = ml_view_get_tool (self->view);

  return tool != NULL
         && ML_TOOL_GET_CLASS (tool)->press_key (
             tool, &(MlSheetView){ self->scene, self->sheet, self->viewport.zoom },
             &(MlKeyPress){ key, modifiers, get_arrow_direction (key), is_enter (key) });
}

static gboolean
on_key_pressed (MlCanvas *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventControllerKey *keys)
{
  MlPoint direction = get_arrow_direction (key);

  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (steer_pen (self, key, modifiers) || start_name_early (self, key, modifiers, keys))
    return GDK_EVENT_STOP;

  /* During a drag, shortcuts are blocked so that they cannot edit the map. */
  if (self->gesture != ML_GESTURE_NONE)
    {
      if (key == GDK_KEY_Escape)
        abort_gesture (self);
      return GDK_EVENT_STOP;
    }
  /* Or GTK would try it, and its release, on every shortcut in the window. */
  if (gdk_key_event_is_modifier (
          gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys))))
    return GDK_EVENT_STOP;
  if (modifiers & ML_SHORTCUT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (offer_key_to_tool (self, key, modifiers))
    return GDK_EVENT_STOP;

  if (key == GDK_KEY_space)
    {
      self->space_is_down = TRUE;
      ml_canvas_update_cursor (self);
    }
  else if (direction.x != 0 || direction.y != 0)
    on_arrow (self, direction, modifiers);
  else if (is_enter (key) && ml_canvas_tool_takes_names (self))
    ml_canvas_ask_for_clicks (self, modifiers);
  else if (is_enter (key) && ml_view_get_tool (self->view) != NULL)
    click_middle (self, modifiers);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
release_space (MlCanvas *self)
{
  self->space_is_down = FALSE;
  ml_canvas_update_cursor (self);
}

static void
on_key_released (MlCanvas *self, guint key)
{
  if (key == GDK_KEY_space)
    release_space (self);
}

static void
on_focus_enter (MlCanvas *self)
{
  ml_view_set_active_sheet (self->view, self->sheet);
}

static gpointer
add (MlCanvas *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (controller));
  return controller;
}

void
ml_canvas_add_controllers (MlCanvas *self)
{
  gpointer motion = add (self, gtk_event_controller_motion_new ());
  gpointer drag = add (self, gtk_gesture_drag_new ());
  gpointer pinch = add (self, gtk_gesture_zoom_new ());
  gpointer scroll =
      add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  gpointer keys = add (self, gtk_event_controller_key_new ());
  gpointer focus = add (self, gtk_event_controller_focus_new ());

  ml_widget_add_context_menu (GTK_WIDGET (self), ml_canvas_show_menu, self);
  gtk_gesture_single_set_button (drag, 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_enter), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_space), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (put_pen_away), self);
}
