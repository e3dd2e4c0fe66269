#include "config.h"

#include "app/canvas/ml-canvas-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-highlights.h"
#include "app/widgets/ml-controls.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (MlCanvas,
                               ml_canvas,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

gboolean
ml_canvas_is_active (MlCanvas *self)
{
  return ml_view_get_active_sheet (self->view) == self->sheet;
}

void
ml_canvas_queue_overlay (MlCanvas *self)
{
  self->overlay_is_current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_focus_requested (MlCanvas *self)
{
  if (ml_canvas_is_active (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A page that opens gives the focus back to where it was, perhaps a sheet that it now hides. */
static gboolean
ml_canvas_grab_focus (GtkWidget *widget)
{
  MlCanvas *self = ML_CANVAS (widget);

  if (ml_view_get_shown_sheet (self->view, 0) == self->sheet
      || ml_view_get_shown_sheet (self->view, 1) == self->sheet)
    return GTK_WIDGET_CLASS (ml_canvas_parent_class)->grab_focus (widget);

  ml_view_focus (self->view);
  return TRUE;
}

static void
on_ask_name (MlCanvas *self, const MlNameRequest *request)
{
  if (request->sheet == self->sheet)
    ml_name_entry_open (self->name_entry, request);
}

static void
on_scene_damaged (MlCanvas *self, const MlBox *box, gboolean is_link)
{
  double zoom = self->viewport.zoom;
  double margin = is_link ? ML_LINK_MARGIN : ml_scene_get_margin (self->scene, zoom);

  if (box != NULL)
    ml_tiles_damage (self->tiles,
                     &(MlBox){ box->left * zoom - margin, box->top * zoom - margin,
                               box->right * zoom + margin, box->bottom * zoom + margin });
  else
    {
      ml_tiles_damage (self->tiles, NULL);
      ml_canvas_update_extent (self);
    }
  ml_canvas_queue_overlay (self);
}

static void
show_picture (MlCanvas *self)
{
  ml_scene_set_picture (self->scene, ml_view_get_picture (self->view, self->sheet));
}

static void
show_badges (MlCanvas *self)
{
  if (!ml_view_is_preview (self->view))
    ml_scene_set_levels (self->scene, ml_workspace_get_badges (ml_view_get_workspace (self->view)));
}

static void
show_subjects (MlCanvas *self)
{
  const MlPointer *pointer = ml_view_get_pointer (self->view);
  GArray *selected = ml_view_is_preview (self->view)
                         ? NULL
                         : ml_selection_get_ids (ml_view_get_selection (self->view));

  if (!ml_scene_has_lifted (self->scene))
    ml_scene_set_subjects (self->scene, selected, pointer != NULL ? pointer->place : 0);
  ml_canvas_queue_overlay (self);
}

/* The places of the selected groups, or NULL if there are no such groups. A view without a tool is
 * only for looking, so there selected places stand out too. */
static GArray *
list_focus (MlCanvas *self)
{
  MlMap *map = ml_view_get_map (self->view);
  GArray *focus = NULL;

  if (ml_view_get_tool (self->view) == NULL
      && ml_selection_has_kind (ml_view_get_selection (self->view), ML_KIND_PLACE))
    return g_array_copy (ml_selection_get_ids (ml_view_get_selection (self->view)));

  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_view_get_selection (self->view)))
    if (ml_map_get_group (map, *id) != NULL)
      {
        g_autoptr (GArray) places = ml_map_list_group_places (map, *id);

        focus = g_array_append_vals (focus != NULL ? focus : ml_array_new (MlId), places->data,
                                     places->len);
      }
  return focus;
}

static void
show_selection (MlCanvas *self)
{
  g_autoptr (GArray) focus = ml_view_is_preview (self->view) ? NULL : list_focus (self);

  ml_scene_set_focus (self->scene, focus);
  show_subjects (self);
}

void
ml_canvas_update_cursor (MlCanvas *self)
{
  MlTool *tool = ml_view_get_tool (self->view);
  const char *name = tool != NULL ? ML_TOOL_GET_CLASS (tool)->cursor_name : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->gesture == ML_GESTURE_PAN ? "grabbing"
                                                      : self->space_is_down           ? "grab"
                                                                                      : name);
}

static void
on_view_changed (MlCanvas *self, MlViewChange change)
{
  if (change & ML_VIEW_LOOKS)
    {
      MlSceneStyle style = ml_view_get_style (self->view);

      ml_scene_set_style (self->scene, &style);
      ml_scene_set_looks (self->scene, ml_view_get_looks (self->view));
    }
  if (change & ML_VIEW_TOOL)
    {
      if (self->gesture != ML_GESTURE_PAN)
        self->gesture = ML_GESTURE_NONE;
      self->has_pen = FALSE;
      ml_name_entry_finish (self->name_entry);
      ml_canvas_update_cursor (self);
      show_selection (self);
    }
  if ((change & ML_VIEW_SHEETS) && ml_canvas_is_active (self))
    ml_view_report_zoom (self->view, self->viewport.zoom);
  if (change & ML_VIEW_OVERLAY)
    show_subjects (self);
}

/* The node is no larger than what was drawn, since GTK repaints all that a changed node covers. */
static GskRenderNode *
render_overlay (MlCanvas *self)
{
  const MlViewport *viewport = &self->viewport;
  const MlSheetView on = { self->scene, self->sheet, viewport->zoom };
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, viewport->size.width, viewport->size.height });
  g_autoptr (cairo_t) cr = cairo_create (recording);
  g_autoptr (cairo_t) node_cr = NULL;
  GskRenderNode *node;
  cairo_rectangle_t ink;

  cairo_translate (cr, -viewport->origin.x, -viewport->origin.y);
  ml_scene_forget_labels (self->scene);
  ml_highlights_draw (self->view, &on, cr);
  ml_view_draw_overlay (self->view, &on, cr);

  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width <= 0 || ink.height <= 0)
    return NULL;

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (ink.x, ink.y, ink.width, ink.height));
  node_cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (node_cr, recording, 0, 0);
  cairo_paint (node_cr);
  return node;
}

static void
ml_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MlCanvas *self = ML_CANVAS (widget);
  MlPoint origin = self->viewport.origin;
  MlBox visible = { origin.x, origin.y, origin.x + self->viewport.size.width,
                    origin.y + self->viewport.size.height };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-origin.x, -origin.y));
  ml_tiles_snapshot (self->tiles, snapshot, self->scene, self->viewport.zoom,
                     gtk_widget_get_scale_factor (widget), visible);
  gtk_snapshot_restore (snapshot);

  if (!self->overlay_is_current)
    {
      g_clear_pointer (&self->overlay, gsk_render_node_unref);
      self->overlay = render_overlay (self);
      self->overlay_is_current = TRUE;
    }
  if (self->overlay != NULL)
    gtk_snapshot_append_node (snapshot, self->overlay);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->name_entry), snapshot);
}

static void
allocate_name_entry (MlCanvas *self, int width, int height)
{
  const MlNameRequest *request = ml_name_entry_get_request (self->name_entry);
  MlPoint at = ml_viewport_to_widget (&self->viewport, request->point);
  double gap = ml_scene_get_marker_radius (self->scene, self->viewport.zoom) + 8;
  GtkRequisition size;
  double top;

  gtk_widget_get_preferred_size (GTK_WIDGET (self->name_entry), NULL, &size);
  top = at.y + gap + size.height <= height ? at.y + gap : at.y - gap - size.height;
  gtk_widget_size_allocate (
      GTK_WIDGET (self->name_entry),
      &(GtkAllocation){ fmax (0, fmin (at.x - size.width / 2.0, width - size.width)),
                        fmax (0, fmin (top, height - size.height)), size.width, size.height },
      -1);
}

static void
ml_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MlCanvas *self = ML_CANVAS (widget);

  ml_canvas_resize (self, (MlSize){ width, height });
  if (gtk_widget_get_visible (GTK_WIDGET (self->name_entry)))
    allocate_name_entry (self, width, height);
}

static void
ml_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    ml_canvas_set_adjustment (ML_CANVAS (object), id - PROP_HADJUSTMENT,
                              g_value_get_object (value));
}

static void
ml_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, ML_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
ml_canvas_dispose (GObject *object)
{
  MlCanvas *self = ML_CANVAS (object);

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  ml_canvas_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  ml_canvas_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  if (self->name_entry != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->name_entry)));

  G_OBJECT_CLASS (ml_canvas_parent_class)->dispose (object);
}

static void
ml_canvas_finalize (GObject *object)
{
  MlCanvas *self = ML_CANVAS (object);

  g_clear_pointer (&self->overlay, gsk_render_node_unref);
  ml_tiles_free (self->tiles);
  g_clear_object (&self->scene);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (ml_canvas_parent_class)->finalize (object);
}

static void
ml_canvas_class_init (MlCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ml_canvas_set_property;
  object_class->get_property = ml_canvas_get_property;
  object_class->dispose = ml_canvas_dispose;
  object_class->finalize = ml_canvas_finalize;
  widget_class->grab_focus = ml_canvas_grab_focus;
  widget_class->snapshot = ml_canvas_snapshot;
  widget_class->size_allocate = ml_canvas_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ml_canvas_init (MlCanvas *self)
{
  self->tiles = ml_tiles_new ();
  self->viewport = (MlViewport){ .fit = ML_FIT_SHRINK, .zoom = 1 };
  self->name_entry = g_object_new (ML_TYPE_NAME_ENTRY, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->name_entry), GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  ml_canvas_add_controllers (self);
}

static void
follow (MlCanvas *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

MlCanvas *
ml_canvas_new (MlView *view, MlId sheet, int spare_height)
{
  MlCanvas *self = g_object_new (ML_TYPE_CANVAS, NULL);
  MlWorkspace *workspace = ml_view_get_workspace (view);
  MlSceneStyle style = ml_view_get_style (view);
  /* Translators: %s is "Small", "Large" or the title of a picture. */
  g_autofree char *name =
      g_strdup_printf (_ ("Map: %s"), ml_map_get_sheet (ml_view_get_map (view), sheet)->label);

  self->view = g_object_ref (view);
  self->sheet = sheet;
  self->scene = ml_scene_new (ml_view_get_map (view), sheet, &style);
  self->viewport.spare_height = spare_height;
  self->viewport.extent = ml_scene_get_extent (self->scene);
  ml_widget_set_accessible_name (self, name);

  follow (self, self->scene, "damaged", G_CALLBACK (on_scene_damaged));
  follow (self, view, "changed", G_CALLBACK (on_view_changed));
  ml_canvas_follow_viewport (self);
  follow (self, view, "focus", G_CALLBACK (on_focus_requested));
  follow (self, view, "ask-name", G_CALLBACK (on_ask_name));
  follow (self, workspace, "badges-changed", G_CALLBACK (show_badges));
  follow (self, ml_workspace_get_pictures (workspace), "changed", G_CALLBACK (show_picture));
  follow (self, ml_view_get_selection (view), "changed", G_CALLBACK (show_selection));
  follow (self, ml_view_get_map (view), "changed", G_CALLBACK (show_selection));
  follow (self, ml_view_get_map (view), "changed", G_CALLBACK (ml_canvas_update_hover));

  ml_pictures_load (ml_workspace_get_pictures (workspace), sheet);
  show_picture (self);
  show_badges (self);
  ml_scene_set_looks (self->scene, ml_view_get_looks (view));
  show_selection (self);
  on_view_changed (self, ML_VIEW_TOOL);
  return self;
}

MlId
ml_canvas_get_sheet (MlCanvas *self)
{
  return self->sheet;
}

void
ml_canvas_commit_focused (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *canvas = focus != NULL ? gtk_widget_get_ancestor (focus, ML_TYPE_CANVAS) : NULL;

  if (canvas != NULL)
    ml_name_entry_finish (ML_CANVAS (canvas)->name_entry);
}
