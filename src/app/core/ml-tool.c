#include "config.h"

#include "app/core/ml-tool.h"

/* In view pixels. */
#define MIN_MARKER_REACH 7
#define LINK_REACH 5

G_DEFINE_ABSTRACT_TYPE (MlTool, ml_tool, G_TYPE_OBJECT)

static guint changed_signal;

double
ml_sheet_view_get_reach (const MlSheetView *on)
{
  return MAX (ml_scene_get_marker_radius (on->scene, on->zoom), MIN_MARKER_REACH) / on->zoom;
}

gboolean
ml_pointer_find_link (const MlPointer *pointer, MlLinkKey *link)
{
  return ml_scene_find_link (pointer->on.scene, pointer->point, LINK_REACH / pointer->on.zoom,
                             link);
}

static void
ignore_pointer (MlTool *self, const MlPointer *pointer)
{
}

static gboolean
ignore_key (MlTool *self, const MlSheetView *on, const MlKeyPress *press)
{
  return FALSE;
}

static gboolean
cancel_nothing (MlTool *self)
{
  return FALSE;
}

static void
draw_nothing (MlTool *self, const MlSheetView *on, cairo_t *cr)
{
}

static char *
dup_no_hint (MlTool *self)
{
  return NULL;
}

static void
ml_tool_class_init (MlToolClass *klass)
{
  klass->press = klass->drag = klass->release = klass->hover = ignore_pointer;
  klass->press_key = ignore_key;
  klass->cancel = cancel_nothing;
  klass->draw = draw_nothing;
  klass->dup_hint = dup_no_hint;

  changed_signal = g_signal_new ("changed", ML_TYPE_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ml_tool_init (MlTool *self)
{
}

void
ml_tool_changed (MlTool *self)
{
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ml_tool_cancel (MlTool *self)
{
  gboolean had_gesture = ML_TOOL_GET_CLASS (self)->cancel (self);

  if (had_gesture)
    ml_tool_changed (self);
  return had_gesture;
}

void
ml_tool_click (MlTool *self, const MlPointer *pointer)
{
  /* The press may switch tools, which would free this one. */
  g_autoptr (MlTool) tool = g_object_ref (self);

  ML_TOOL_GET_CLASS (tool)->press (tool, pointer);
  ML_TOOL_GET_CLASS (tool)->release (tool, pointer);
}
