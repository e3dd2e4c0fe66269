#include "config.h"

#include "app/picture/ml-hint-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/picture/ml-analysis.h"
#include "render/ml-paint.h"

/* In view pixels. */
#define PIN_RADIUS 6
#define TAG_PADDING 4

struct _MlHintTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  MlHintKind kind;
  MlId sheet; /* 0 off the canvas */
  MlPoint start, point;
  gboolean is_pressed;
};

G_DEFINE_FINAL_TYPE (MlHintTool, ml_hint_tool, ML_TYPE_TOOL)

static guint done_signal;

static const struct
{
  const char *label, *advice;
  MlColour colour;
} kinds[ML_N_HINT_KINDS] = {
  [ML_HINT_SEA] = { N_ ("Sea"), N_ ("Click the sea, or anything else that is no territory."),
                    ML_COLOUR_RGB (0x7DE3FF) },
  [ML_HINT_BARRIER] = { N_ ("Impassable"), N_ ("Click the middle of a river, mountain or wall."),
                        ML_COLOUR_RGB (0xFF5CD6) },
  [ML_HINT_IGNORE] = { N_ ("Ignore"), N_ ("Drag a box round a title, legend or ornament."),
                       ML_COLOUR_RGB (0xFFFFFF) },
  [ML_HINT_INSET] = { N_ ("Inset"), N_ ("Drag a box along the frame of the inset."),
                      ML_COLOUR_RGB (0x8FF0A4) },
};

MlColour
ml_hint_get_colour (MlHintKind kind)
{
  return kinds[kind].colour;
}

/* On a plate, since a hint lies on lettering or on a tint of its own colour. */
static void
draw_tag (MlHintKind kind, MlPoint centre, cairo_t *cr)
{
  const char *text = _ (kinds[kind].label);
  double width = ml_paint_measure_text (text, ML_LABEL_TEXT_SIZE) + 2 * TAG_PADDING;

  cairo_rectangle (cr, round (centre.x - width / 2), round (centre.y - ML_LABEL_HEIGHT / 2.0),
                   width, ML_LABEL_HEIGHT);
  ml_paint_set_colour (cr, ML_COLOUR_RGB (0x000000));
  cairo_fill (cr);
  ml_paint_text (cr, centre, text, ML_LABEL_TEXT_SIZE, kinds[kind].colour);
}

void
ml_hint_draw (const MlHint *hint, const MlSheetView *on, cairo_t *cr)
{
  MlPoint corner = ml_sheet_view_scale (on, hint->corner);
  double width = hint->size.width * on->zoom;

  if (width > 0)
    {
      cairo_rectangle (cr, corner.x, corner.y, width, hint->size.height * on->zoom);
      ml_paint_stroke (cr, kinds[hint->kind].colour, 2);
      draw_tag (hint->kind, (MlPoint){ corner.x + width / 2, corner.y }, cr);
    }
  else
    {
      ml_paint_ring (cr, corner, PIN_RADIUS, kinds[hint->kind].colour, 2);
      draw_tag (hint->kind, (MlPoint){ corner.x, corner.y + 3 * PIN_RADIUS }, cr);
    }
}

static MlHint
make_hint (MlHintTool *self, gboolean is_box)
{
  MlBox box = ml_box_between (is_box ? self->start : self->point, self->point);

  if (box.right - box.left < 1 || box.bottom - box.top < 1)
    return (MlHint){ self->kind, self->point };
  return (
      MlHint){ self->kind, { box.left, box.top }, { box.right - box.left, box.bottom - box.top } };
}

static void
ml_hint_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlHintTool *self = ML_HINT_TOOL (tool);

  if (pointer != NULL)
    self->point = pointer->point;
  if (!self->is_pressed)
    self->sheet = pointer != NULL ? pointer->on.sheet : 0;
  ml_tool_changed (tool);
}

static void
ml_hint_tool_press (MlTool *tool, const MlPointer *pointer)
{
  ml_hint_tool_hover (tool, pointer);
  ML_HINT_TOOL (tool)->start = pointer->point;
  ML_HINT_TOOL (tool)->is_pressed = TRUE;
}

/* These two return advice if they do nothing. */
static const char *
remove_hint (MlHintTool *self, const MlPointer *pointer)
{
  g_autoptr (GArray) hints = ml_map_list_hints (ml_view_get_map (self->view), self->sheet);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Remove Hint"));

  for (guint i = hints->len; i-- > 0;)
    if (ml_hint_contains (&g_array_index (hints, MlHint, i), pointer->point,
                          2 * PIN_RADIUS / pointer->on.zoom))
      {
        ml_edit_remove (edit, g_array_index (hints, MlHint, i).note);
        ml_edit_commit (edit);
        return NULL;
      }
  return _ ("There is no hint here");
}

static const char *
add_hint (MlHintTool *self, const MlPointer *pointer)
{
  MlSize size = ml_scene_get_size (pointer->on.scene);
  MlHint hint = make_hint (self, pointer->has_moved), picture = { .size = size };
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Add Hint"));

  if (hint.size.width == 0
      && (ml_hint_needs_box (hint.kind) || !ml_hint_contains (&picture, hint.corner, 0)))
    return _ (kinds[hint.kind].advice);
  ml_edit_add_hint (edit, self->sheet, &hint);
  ml_edit_commit (edit);
  return NULL;
}

static void
ml_hint_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlHintTool *self = ML_HINT_TOOL (tool);
  const char *advice;

  ml_hint_tool_hover (tool, pointer);
  self->is_pressed = FALSE;
  if (self->sheet != ml_view_choose_traced_sheet (self->view))
    advice = _ ("Give hints on the large picture");
  else if (pointer->modifiers & GDK_SHIFT_MASK && !pointer->has_moved)
    advice = remove_hint (self, pointer);
  else
    advice = add_hint (self, pointer);

  if (advice != NULL)
    ml_workspace_notify (ml_view_get_workspace (self->view), "%s", advice);
  else
    g_signal_emit (self, done_signal, 0);
}

static gboolean
ml_hint_tool_cancel (MlTool *tool)
{
  gboolean was_busy = ML_HINT_TOOL (tool)->is_pressed;

  ML_HINT_TOOL (tool)->is_pressed = FALSE;
  return was_busy;
}

static void
ml_hint_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlHintTool *self = ML_HINT_TOOL (tool);
  MlHint hint = make_hint (self, self->is_pressed);

  if (on->sheet == self->sheet)
    ml_hint_draw (&hint, on, cr);
}

static char *
ml_hint_tool_dup_hint (MlTool *tool)
{
  return g_strjoin (" ", _ (kinds[ML_HINT_TOOL (tool)->kind].advice),
                    _ ("Shift+click removes a hint."), NULL);
}

static void
ml_hint_tool_class_init (MlHintToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->cursor_name = "crosshair";
  tool_class->draws_strokes = TRUE;
  tool_class->press = ml_hint_tool_press;
  tool_class->drag = ml_hint_tool_hover;
  tool_class->release = ml_hint_tool_release;
  tool_class->hover = ml_hint_tool_hover;
  tool_class->cancel = ml_hint_tool_cancel;
  tool_class->draw = ml_hint_tool_draw;
  tool_class->dup_hint = ml_hint_tool_dup_hint;

  done_signal = g_signal_new ("done", ML_TYPE_HINT_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
ml_hint_tool_init (MlHintTool *self)
{
}

MlTool *
ml_hint_tool_new (MlView *view, MlHintKind kind)
{
  MlHintTool *self = g_object_new (ML_TYPE_HINT_TOOL, NULL);

  self->view = view;
  self->kind = kind;
  return ML_TOOL (self);
}
