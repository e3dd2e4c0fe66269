/* Which part of its picture a canvas shows: zooming, scrolling, and keeping the picture still while
 * the window round it changes. */

#include "config.h"

#include "app/canvas/ml-canvas-private.h"

/* From here on the site's own digits are large enough, also in a fitted picture. */
#define MIN_ZOOM_WITHOUT_PLATES 1.5
/* Any closer, and small lettering falls apart into pixels. */
#define MAX_FRAMING_ZOOM 3.0

static void
configure_adjustment (GtkAdjustment *adjustment,
                      double value,
                      double lower,
                      double upper,
                      double page)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, value, lower, upper, 40, page * 0.9, page);
}

/* Actual Size, or zooming in, shows a drop as the site does. */
static void
choose_numbers (MlCanvas *self)
{
  double least_zoom = ml_viewport_is_fitted (&self->viewport) ? MIN_ZOOM_WITHOUT_PLATES : 1;

  ml_scene_set_plates (self->scene, self->viewport.zoom < least_zoom);
}

static void
publish_viewport (MlCanvas *self)
{
  const MlViewport *viewport = &self->viewport;
  MlBox range = ml_viewport_get_range (viewport);

  self->is_setting_adjustments = TRUE;
  configure_adjustment (self->adjustments[GTK_ORIENTATION_HORIZONTAL], viewport->origin.x,
                        range.left, range.right, viewport->size.width);
  configure_adjustment (self->adjustments[GTK_ORIENTATION_VERTICAL], viewport->origin.y, range.top,
                        range.bottom, viewport->size.height);
  self->is_setting_adjustments = FALSE;

  if (ml_canvas_is_active (self))
    ml_view_report_zoom (self->view, viewport->zoom);
  choose_numbers (self);
  ml_canvas_queue_overlay (self);
}

static const MlViewpoint *
get_last_viewpoint (MlCanvas *self)
{
  return ml_last_viewpoint_get (ml_last_viewpoint_for_view (self->view));
}

static void
share_viewpoint (MlCanvas *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ml_last_viewpoint_set (ml_last_viewpoint_for_view (self->view),
                           &(MlViewpoint){ self->view, self->sheet, ml_scene_get_size (self->scene),
                                           self->viewport, self->frame });
}

void
ml_canvas_viewport_changed (MlCanvas *self)
{
  publish_viewport (self);
  share_viewpoint (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->name_entry)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_scrolled (MlCanvas *self)
{
  if (self->is_setting_adjustments || self->adjustments[0] == NULL || self->adjustments[1] == NULL)
    return;

  ml_viewport_move_to (&self->viewport,
                       (MlPoint){ gtk_adjustment_get_value (self->adjustments[0]),
                                  gtk_adjustment_get_value (self->adjustments[1]) });
  share_viewpoint (self);
  choose_numbers (self);
  ml_canvas_queue_overlay (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->name_entry)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* The point to zoom around: the pointer, else a selected marker in view, else the middle. */
static MlPoint
choose_zoom_anchor (MlCanvas *self)
{
  const MlItem *selected = ml_selection_get_first (ml_view_get_selection (self->view));
  MlSize size = self->viewport.size;
  MlPoint at;

  if (self->has_pointer)
    return self->pointer;
  if (selected != NULL && ml_scene_get_centre (self->scene, selected->id, 0, &at))
    {
      at = ml_viewport_to_widget (&self->viewport, at);
      if (at.x >= 0 && at.y >= 0 && at.x <= size.width && at.y <= size.height)
        return at;
    }
  return ml_viewport_get_middle (&self->viewport);
}

void
ml_canvas_zoom (MlCanvas *self, double zoom)
{
  MlViewport *viewport = &self->viewport;

  if (zoom == ML_ZOOM_FIT)
    {
      viewport->extent = ml_scene_get_extent (self->scene);
      ml_viewport_fit (viewport, ML_FIT_FILL);
    }
  else
    ml_viewport_zoom (viewport, zoom, choose_zoom_anchor (self));
  ml_canvas_viewport_changed (self);
}

static void
on_zoom_requested (MlCanvas *self, double zoom)
{
  const MlPointer *pointer = ml_view_get_pointer (self->view);

  /* With two canvases, zooming applies to the one under the pointer, which the other follows. */
  if (zoom == ML_ZOOM_FIT
      || (pointer != NULL ? pointer->on.sheet == self->sheet : ml_canvas_is_active (self)))
    ml_canvas_zoom (self, zoom);
}

static GArray *
list_selected_places (MlCanvas *self)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  const MlItem *first = ml_selection_get_first (selection);
  GArray *places = ml_item_is_a (first, &ml_group_class)
                       ? ml_map_list_group_places (ml_view_get_map (self->view), first->id)
                       : g_array_copy (ml_selection_get_ids (selection));
  MlLinkKey link;

  if (ml_selection_get_link (selection, &link))
    g_array_append_vals (places, (MlId[]){ link.from, link.to }, 2);
  return places;
}

static void
on_reveal (MlCanvas *self, MlId place)
{
  g_autoptr (GArray) places = place != 0 ? g_array_append_vals (ml_array_new (MlId), &place, 1)
                                         : list_selected_places (self);
  MlBox box = ML_BOX_NOWHERE;
  MlPoint at;

  ML_FOR_EACH (const MlId, id, places)
    if (ml_scene_get_centre (self->scene, *id, 0, &at))
      box = ml_box_unite (box, ml_box_around (at, 0));

  if (box.left > box.right)
    return;
  ml_viewport_reveal (&self->viewport, box);
  if (ml_canvas_is_active (self))
    ml_canvas_viewport_changed (self);
  else
    publish_viewport (self);
}

static void
on_frame (MlCanvas *self, MlId sheet, const MlBox *box)
{
  MlSize size = self->viewport.size;
  double zoom =
      fmin (size.width / (box->right - box->left), size.height / (box->bottom - box->top));

  if (sheet != self->sheet)
    return;
  if (box->left > box->right)
    ml_viewport_fit (&self->viewport, ML_FIT_SHRINK);
  else
    ml_viewport_look_at (&self->viewport,
                         (MlPoint){ (box->left + box->right) / 2, (box->top + box->bottom) / 2 },
                         zoom > 0 ? fmin (zoom, MAX_FRAMING_ZOOM) : 1);
  ml_canvas_viewport_changed (self);
}

void
ml_canvas_set_adjustment (MlCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_func (self->adjustments[orientation], on_scrolled, self);
  g_set_object (&self->adjustments[orientation], adjustment);
  if (adjustment != NULL)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
}

static gboolean
is_paired (MlCanvas *self)
{
  return ml_view_get_shown_sheet (self->view, 1) != 0;
}

/* Looks at the same part of this sheet as the user did of theirs. */
static void
match_viewpoint (MlCanvas *self, const MlViewpoint *last)
{
  MlPoint middle =
      ml_viewport_to_picture (&last->viewport, ml_viewport_get_middle (&last->viewport));
  MlSize size = ml_scene_get_size (self->scene);

  if (!ml_viewport_is_fitted (&last->viewport))
    ml_viewport_look_at (&self->viewport,
                         (MlPoint){ middle.x * size.width / MAX (last->sheet_size.width, 1),
                                    middle.y * size.height / MAX (last->sheet_size.height, 1) },
                         last->viewport.zoom);
  else if (!ml_viewport_is_fitted (&self->viewport))
    ml_viewport_fit (&self->viewport, ML_FIT_SHRINK);
}

static void
on_viewpoint_changed (MlCanvas *self)
{
  const MlViewpoint *last = get_last_viewpoint (self);

  if (!is_paired (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)) || last->sheet == self->sheet)
    return;

  match_viewpoint (self, last);
  publish_viewport (self);
}

/* Only a new size of the window, or a second picture, changes the zoom. A panel that opens covers
 * part of the picture instead. */
void
ml_canvas_resize (MlCanvas *self, MlSize size)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  MlCanvasFrame old = self->frame;
  MlCanvasFrame *frame = &self->frame;

  frame->window = (MlSize){ gtk_widget_get_width (root), gtk_widget_get_height (root) };
  frame->is_paired = is_paired (self);
  gtk_widget_translate_coordinates (GTK_WIDGET (self), root, 0, 0, &frame->corner.x,
                                    &frame->corner.y);

  if (frame->window.width == old.window.width && frame->window.height == old.window.height
      && !frame->is_paired && !old.is_paired)
    ml_viewport_resize_in_place (
        &self->viewport, size,
        (MlPoint){ frame->corner.x - old.corner.x, frame->corner.y - old.corner.y });
  else if (size.width != self->viewport.size.width || size.height != self->viewport.size.height)
    ml_viewport_resize (&self->viewport, size);

  if (self->has_new_zoom && ml_viewport_is_covered (&self->viewport))
    ml_viewport_resize (&self->viewport, size);
  self->has_new_zoom = FALSE;

  publish_viewport (self);
  if (ml_canvas_is_active (self))
    share_viewpoint (self);
}

void
ml_canvas_update_extent (MlCanvas *self)
{
  if (!ml_viewport_set_extent (&self->viewport, ml_scene_get_extent (self->scene)))
    return;

  publish_viewport (self);
  if (ml_canvas_is_active (self))
    share_viewpoint (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->name_entry)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* The picture stays where another page had it. Only a fit that is new here, and too large, is made
 * again. */
static void
take_over (MlCanvas *self, const MlViewpoint *last)
{
  int spare_height = self->viewport.spare_height;

  self->has_new_zoom = self->viewport.zoom != last->viewport.zoom;
  self->viewport = last->viewport;
  self->viewport.spare_height = spare_height;
  self->frame = last->frame;
  ml_viewport_set_extent (&self->viewport, ml_scene_get_extent (self->scene));
}

/* Not left for the allocation: a scrollbar that came or went then would miss its own. */
static void
on_mapped (MlCanvas *self)
{
  const MlViewpoint *last = get_last_viewpoint (self);

  if (last->view != self->view && last->sheet == self->sheet)
    take_over (self, last);
  else if (last->view != NULL && last->sheet != self->sheet && is_paired (self))
    match_viewpoint (self, last);
  publish_viewport (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ml_canvas_follow_viewport (MlCanvas *self)
{
  g_signal_connect (self, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect_object (self->view, "zoom", G_CALLBACK (on_zoom_requested), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "frame", G_CALLBACK (on_frame), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_last_viewpoint_for_view (self->view), "changed",
                           G_CALLBACK (on_viewpoint_changed), self, G_CONNECT_SWAPPED);
}
