#include "config.h"

#include "app/core/ml-view.h"

#include "app/core/ml-preferences.h"

struct _MlView
{
  GObject parent_instance;

  MlWorkspace *workspace;
  gboolean is_preview;

  GArray *offered;
  MlId shown[2];
  MlId active;
  MlViewFilter filter;

  MlTool *chosen_tool;
  MlTool *borrowed_tool;
  GSignalGroup *tool_signals;

  GArray *looks;
  MlSceneStyle style;
  gboolean has_style;

  MlPointer pointer;
  double zoom;
};

G_DEFINE_FINAL_TYPE (MlView, ml_view, G_TYPE_OBJECT)
static G_DEFINE_QUARK (ml_view_key, view_key)

enum
{
  CHANGED,
  DRAW_OVERLAY,
  SNAP,
  ADJUST_STYLE,
  REVEAL,
  FRAME,
  FOCUS,
  ZOOM,
  ASK_NAME,
  FILL_MENU,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
announce (MlView *self, MlViewChange change)
{
  g_signal_emit (self, signals[CHANGED], 0, change);
}

static void
on_tool_changed (MlView *self)
{
  announce (self, ML_VIEW_OVERLAY | ML_VIEW_STATUS);
}

static void
on_preference_changed (MlView *self, const char *key)
{
  if (g_str_has_prefix (key, "show-") || g_str_has_prefix (key, "number-")
      || g_str_equal (key, "three-digits"))
    announce (self, ML_VIEW_LOOKS | ML_VIEW_OVERLAY);
}

static void
ml_view_dispose (GObject *object)
{
  MlView *self = ML_VIEW (object);

  g_clear_object (&self->tool_signals);
  g_clear_object (&self->chosen_tool);
  g_clear_object (&self->borrowed_tool);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->offered, g_array_unref);
  g_clear_pointer (&self->looks, g_array_unref);

  G_OBJECT_CLASS (ml_view_parent_class)->dispose (object);
}

static guint
add_signal (const char *name, guint n_parameters, GType first, GType second)
{
  return g_signal_newv (name, ML_TYPE_VIEW, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                        n_parameters, (GType[]){ first, second });
}

static void
ml_view_class_init (MlViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_view_dispose;

  signals[CHANGED] = add_signal ("changed", 1, G_TYPE_UINT, 0);
  signals[DRAW_OVERLAY] = add_signal ("draw-overlay", 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[SNAP] = add_signal ("snap", 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[ADJUST_STYLE] = add_signal ("adjust-style", 1, G_TYPE_POINTER, 0);
  signals[REVEAL] = add_signal ("reveal", 1, G_TYPE_UINT, 0);
  signals[FRAME] = add_signal ("frame", 2, G_TYPE_UINT, G_TYPE_POINTER);
  signals[FOCUS] = add_signal ("focus", 0, 0, 0);
  signals[ZOOM] = add_signal ("zoom", 1, G_TYPE_DOUBLE, 0);
  signals[ASK_NAME] = add_signal ("ask-name", 1, G_TYPE_POINTER, 0);
  signals[FILL_MENU] = add_signal ("fill-menu", 1, G_TYPE_POINTER, 0);
}

static void
ml_view_init (MlView *self)
{
  self->zoom = 1;
  self->tool_signals = g_signal_group_new (ML_TYPE_TOOL);
  g_signal_group_connect_swapped (self->tool_signals, "changed", G_CALLBACK (on_tool_changed),
                                  self);
  g_signal_connect_object (ml_preferences_get (), "changed", G_CALLBACK (on_preference_changed),
                           self, G_CONNECT_SWAPPED);
}

MlView *
ml_view_new (MlWorkspace *workspace, gboolean is_preview)
{
  MlView *self = g_object_new (ML_TYPE_VIEW, NULL);
  g_autoptr (GArray) sheets = ml_array_new (MlId);

  self->workspace = g_object_ref (workspace);
  self->is_preview = is_preview;
  self->has_style = is_preview;
  self->style = (MlSceneStyle){ .spares_pictures = TRUE, .thin_out = TRUE };

  /* Start on the last sheet that has a picture: the large one, where there is a choice. */
  ML_FOR_EACH_ITEM (MlSheet, sheet, ml_view_get_map (self), ML_KIND_SHEET)
    {
      const MlSheet *best = ml_map_get_sheet (ml_view_get_map (self), self->active);

      g_array_append_val (sheets, sheet->item.id);
      if (best == NULL || sheet->picture_uri != NULL || sheet->picture_data != NULL
          || (best->picture_uri == NULL && best->picture_data == NULL))
        self->shown[0] = self->active = sheet->item.id;
    }
  ml_view_offer_sheets (self, sheets);
  return self;
}

void
ml_view_attach (MlView *self, GtkWidget *widget)
{
  g_object_set_qdata_full (G_OBJECT (widget), view_key_quark (), g_object_ref (self),
                           g_object_unref);
}

MlView *
ml_view_attach_own (MlView *outer, GtkWidget *page, gboolean is_preview)
{
  g_autoptr (MlView) view = ml_view_new (ml_view_get_workspace (outer), is_preview);

  ml_view_show_sheets (view, ml_view_get_active_sheet (outer), 0);
  ml_view_attach (view, page);
  return view;
}

MlView *
ml_view_for_widget (GtkWidget *widget)
{
  MlView *view = NULL;

  for (; widget != NULL && view == NULL; widget = gtk_widget_get_parent (widget))
    view = g_object_get_qdata (G_OBJECT (widget), view_key_quark ());
  return view;
}

gboolean
ml_view_is_preview (MlView *self)
{
  return self->is_preview;
}

MlWorkspace *
ml_view_get_workspace (MlView *self)
{
  return self->workspace;
}

MlMap *
ml_view_get_map (MlView *self)
{
  return ml_workspace_get_map (self->workspace);
}

MlSelection *
ml_view_get_selection (MlView *self)
{
  return ml_workspace_get_selection (self->workspace);
}

MlPicture *
ml_view_get_picture (MlView *self, MlId sheet)
{
  return ml_pictures_get (ml_workspace_get_pictures (self->workspace), sheet);
}

gpointer
ml_view_get_service (MlView *self, GType type)
{
  return ml_workspace_get_service (self->workspace, type);
}

GArray *
ml_view_get_offered_sheets (MlView *self)
{
  return self->offered;
}

gboolean
ml_view_offers_sheet (MlView *self, MlId sheet)
{
  ML_FOR_EACH (const MlId, id, self->offered)
    if (*id == sheet)
      return TRUE;
  return sheet == 0;
}

void
ml_view_offer_sheets (MlView *self, GArray *sheets)
{
  g_clear_pointer (&self->offered, g_array_unref);
  self->offered = g_array_copy (sheets);

  if (self->shown[0] == 0 || !ml_view_offers_sheet (self, self->shown[0])
      || !ml_view_offers_sheet (self, self->shown[1]))
    {
      self->shown[0] = self->active = sheets->len > 0 ? g_array_index (sheets, MlId, 0) : 0;
      self->shown[1] = 0;
    }
  announce (self, ML_VIEW_SHEETS);
}

MlId
ml_view_get_shown_sheet (MlView *self, guint index)
{
  return self->shown[index];
}

void
ml_view_show_sheets (MlView *self, MlId first, MlId second)
{
  if (self->shown[0] == first && self->shown[1] == second)
    return;

  self->shown[0] = first;
  self->shown[1] = second;
  if (self->active != second)
    self->active = first;
  announce (self, ML_VIEW_SHEETS);
}

MlId
ml_view_get_active_sheet (MlView *self)
{
  return self->active;
}

void
ml_view_set_active_sheet (MlView *self, MlId sheet)
{
  if (self->active == sheet)
    return;

  self->active = sheet;
  announce (self, ML_VIEW_SHEETS);
}

gboolean
ml_view_includes (MlView *self, const MlItem *item)
{
  const MlSheet *sheet = ml_map_get_sheet (ml_view_get_map (self), self->active);

  if (self->filter != NULL && !self->filter (self, item))
    return FALSE;
  return item->klass->kind != ML_KIND_PLACE || sheet == NULL
         || ((const MlPlace *) item)->board == sheet->board;
}

void
ml_view_set_filter (MlView *self, MlViewFilter filter)
{
  self->filter = filter;
}

MlTool *
ml_view_get_tool (MlView *self)
{
  return self->borrowed_tool != NULL ? self->borrowed_tool : self->chosen_tool;
}

static void
change_tools (MlView *self, MlTool *chosen, MlTool *borrowed)
{
  if (self->chosen_tool == chosen && self->borrowed_tool == borrowed)
    return;

  if (ml_view_get_tool (self) != NULL)
    ml_tool_cancel (ml_view_get_tool (self));
  g_set_object (&self->chosen_tool, chosen);
  g_set_object (&self->borrowed_tool, borrowed);
  g_signal_group_set_target (self->tool_signals, ml_view_get_tool (self));
  announce (self, ML_VIEW_TOOL | ML_VIEW_OVERLAY | ML_VIEW_STATUS);
}

void
ml_view_set_tool (MlView *self, MlTool *tool)
{
  change_tools (self, tool, NULL);
}

void
ml_view_borrow_tool (MlView *self, MlTool *tool)
{
  change_tools (self, self->chosen_tool, tool);
}

gboolean
ml_view_has_borrowed_tool (MlView *self)
{
  return self->borrowed_tool != NULL;
}

void
ml_view_escape (MlView *self)
{
  if (ml_view_get_tool (self) != NULL && ml_tool_cancel (ml_view_get_tool (self)))
    return;

  if (self->borrowed_tool != NULL)
    ml_view_borrow_tool (self, NULL);
  else if (!self->is_preview)
    ml_selection_select (ml_view_get_selection (self), 0);
}

GArray *
ml_view_get_looks (MlView *self)
{
  return self->looks;
}

void
ml_view_set_looks (MlView *self, GArray *looks)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->looks);

  self->looks = looks != NULL ? g_array_ref (looks) : NULL;
  if (old != looks)
    announce (self, ML_VIEW_LOOKS);
}

MlSceneStyle
ml_view_get_style (MlView *self)
{
  GSettings *settings = ml_preferences_get ();
  MlSceneStyle style = {
    .names = g_settings_get_boolean (settings, "show-names"),
    .links = g_settings_get_boolean (settings, "show-links"),
    .groups = g_settings_get_boolean (settings, "show-groups"),
    .badges = g_settings_get_boolean (settings, "show-badges"),
    .spares_pictures = !g_settings_get_boolean (settings, "show-names-on-pictures"),
    .three_digits = g_settings_get_boolean (settings, "three-digits"),
    .thin_out = TRUE,
  };

  if (self->has_style)
    style = self->style;
  g_signal_emit (self, signals[ADJUST_STYLE], 0, &style);
  return style;
}

void
ml_view_restyle (MlView *self)
{
  announce (self, ML_VIEW_LOOKS | ML_VIEW_OVERLAY);
}

void
ml_view_set_style (MlView *self, const MlSceneStyle *style)
{
  self->style = *style;
  self->has_style = TRUE;
  announce (self, ML_VIEW_LOOKS);
}

void
ml_view_queue_overlay (MlView *self)
{
  announce (self, ML_VIEW_OVERLAY);
}

void
ml_view_draw_overlay (MlView *self, const MlSheetView *on, cairo_t *cr)
{
  MlTool *tool = ml_view_get_tool (self);

  g_signal_emit (self, signals[DRAW_OVERLAY], 0, on, cr);
  if (tool != NULL)
    ML_TOOL_GET_CLASS (tool)->draw (tool, on, cr);
}

MlPoint
ml_view_snap (MlView *self, const MlPointer *pointer, MlPoint point)
{
  g_signal_emit (self, signals[SNAP], 0, pointer, &point);
  return point;
}

const MlPointer *
ml_view_get_pointer (MlView *self)
{
  return self->pointer.on.sheet != 0 ? &self->pointer : NULL;
}

void
ml_view_set_pointer (MlView *self, const MlPointer *pointer)
{
  MlId hovered = self->pointer.place;

  self->pointer = pointer != NULL ? *pointer : (MlPointer){ 0 };
  self->pointer.on.scene = NULL;
  announce (self, ML_VIEW_STATUS | (hovered != self->pointer.place ? ML_VIEW_OVERLAY : 0));
}

double
ml_view_get_zoom (MlView *self)
{
  return self->zoom;
}

void
ml_view_report_zoom (MlView *self, double zoom)
{
  if (self->zoom == zoom)
    return;

  self->zoom = zoom;
  announce (self, ML_VIEW_STATUS);
}

void
ml_view_request_zoom (MlView *self, double zoom)
{
  g_signal_emit (self, signals[ZOOM], 0, zoom);
}

void
ml_view_reveal (MlView *self)
{
  ml_view_reveal_place (self, 0);
}

void
ml_view_reveal_place (MlView *self, MlId place)
{
  g_signal_emit (self, signals[REVEAL], 0, place);
}

void
ml_view_frame (MlView *self, MlId sheet, MlBox box)
{
  g_signal_emit (self, signals[FRAME], 0, sheet, &box);
}

void
ml_view_focus (MlView *self)
{
  g_signal_emit (self, signals[FOCUS], 0);
}

void
ml_view_ask_name (MlView *self, const MlNameRequest *request)
{
  g_signal_emit (self, signals[ASK_NAME], 0, request);
}
