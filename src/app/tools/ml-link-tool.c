#include "config.h"

#include "app/tools/ml-board-tools.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "model/ml-board-edits.h"

struct _MlLinkTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  guint type;
  MlId anchor;   /* whose neighbours are being clicked */
  GArray *chain; /* MlId: where a drag starts, and the markers that it has passed over */
  gboolean is_dragging;
  MlPointer pointer; /* its sheet is 0 off the canvas */
};

G_DEFINE_FINAL_TYPE (MlLinkTool, ml_link_tool, ML_TYPE_TOOL)

static const MlLinkType *
get_type (MlLinkTool *self)
{
  return &ml_map_get_game (ml_view_get_map (self->view))->link_types[self->type];
}

static gboolean
is_one_way (MlLinkTool *self, const MlPointer *pointer)
{
  return !get_type (self)->mutual || (pointer->modifiers & GDK_SHIFT_MASK);
}

/* The anchor counts only while it is selected, so selecting something else or undoing clears it. */
static MlId
get_anchor (MlLinkTool *self)
{
  return ml_selection_contains (ml_view_get_selection (self->view), self->anchor) ? self->anchor
                                                                                  : 0;
}

/* Links or unlinks each of @places and the next. */
static void
set_links (MlLinkTool *self, const MlId *places, guint count, const MlPointer *end, gboolean linked)
{
  /* Translators: %s is "Border", "Bombardment" or the like. */
  g_autofree char *name =
      g_strdup_printf (linked ? _ ("Add %s") : _ ("Remove %s"), _ (get_type (self)->label));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), name);

  for (guint i = 1; i < count; i++)
    {
      ml_edit_set_link (edit, places[i - 1], places[i], self->type, linked);
      if (get_type (self)->mutual && (linked || !is_one_way (self, end)))
        ml_edit_set_link (edit, places[i], places[i - 1], self->type,
                          linked && !is_one_way (self, end));
    }
  ml_edit_commit (edit);
}

/* Counted from the end, from 0. Past the start it is 0. */
static MlId
get_passed (MlLinkTool *self, guint back)
{
  return back < self->chain->len ? g_array_index (self->chain, MlId, self->chain->len - 1 - back)
                                 : 0;
}

/* Going back takes the last link off again. */
static void
pass (MlLinkTool *self, MlId place)
{
  if (place == 0 || self->chain->len == 0 || place == get_passed (self, 0))
    return;
  if (place == get_passed (self, 1))
    g_array_set_size (self->chain, self->chain->len - 1);
  else
    g_array_append_val (self->chain, place);
}

static void
ml_link_tool_press (MlTool *tool, const MlPointer *pointer)
{
  GArray *chain = ML_LINK_TOOL (tool)->chain;

  g_array_set_size (chain, 0);
  if (pointer->place != 0)
    g_array_append_vals (chain, &pointer->place, 1);
}

static void
ml_link_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);

  self->pointer = pointer != NULL ? *pointer : (MlPointer){ 0 };
  if (self->is_dragging || get_anchor (self) != 0)
    ml_tool_changed (tool);
}

static void
ml_link_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);

  self->is_dragging = self->chain->len > 0;
  /* A bombardment is aimed over the heads of others. */
  if (pointer->is_on_marker && get_type (self)->mutual)
    pass (self, pointer->place);
  ml_link_tool_hover (tool, pointer);
}

static void
click (MlLinkTool *self, const MlPointer *pointer)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  MlId anchor = get_anchor (self);
  MlLinkKey link;

  if (anchor != 0 && pointer->place != 0 && pointer->place != anchor)
    {
      set_links (
          self, (MlId[]){ anchor, pointer->place }, 2, pointer,
          !ml_map_is_linked (ml_view_get_map (self->view), anchor, pointer->place, self->type));
      return;
    }

  self->anchor = pointer->place != anchor ? pointer->place : 0;
  if (pointer->place == 0 && ml_pointer_find_link (pointer, &link))
    ml_selection_select_link (selection, link);
  else
    ml_selection_select (selection, self->anchor);
}

static void
ml_link_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);

  self->is_dragging = FALSE;
  pass (self, pointer->place);
  /* A drag that stays on its marker was an unsteady click. */
  if (!pointer->has_moved || (self->chain->len == 1 && pointer->place != 0))
    click (self, pointer);
  else if (self->chain->len > 1 && pointer->place != 0)
    {
      set_links (self, &g_array_index (self->chain, MlId, 0), self->chain->len, pointer, TRUE);
      ml_selection_select_link (
          ml_view_get_selection (self->view),
          (MlLinkKey){ get_passed (self, 1), get_passed (self, 0), self->type });
    }
  ml_tool_changed (tool);
}

static gboolean
ml_link_tool_cancel (MlTool *tool)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);
  gboolean was_busy = self->is_dragging || get_anchor (self) != 0;

  self->is_dragging = FALSE;
  self->anchor = 0;
  return was_busy;
}

/* With no @target, to the pointer. */
static void
draw_link (MlLinkTool *self, const MlSheetView *on, cairo_t *cr, MlId source, MlId target)
{
  MlPoint from, to;
  MlLinkShape shape;

  if (source == target || !ml_scene_get_centre (on->scene, source, 0, &from))
    return;
  if (!ml_scene_get_centre (on->scene, target, 0, &to))
    to = self->pointer.point;
  shape = ml_link_shape_for_type (get_type (self), is_one_way (self, &self->pointer), from, to);
  shape.colour = ML_SELECTION_COLOUR;
  ml_link_shape_draw (&shape, cr, on->zoom,
                      target != 0 ? ml_scene_get_marker_radius (on->scene, on->zoom) : 0, 2);
}

static void
ml_link_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);

  if (on->sheet != self->pointer.on.sheet)
    return;
  for (guint back = 1; back < self->chain->len && self->is_dragging; back++)
    draw_link (self, on, cr, get_passed (self, back), get_passed (self, back - 1));
  draw_link (self, on, cr, self->is_dragging ? get_passed (self, 0) : get_anchor (self),
             self->pointer.place);
}

static char *
ml_link_tool_dup_hint (MlTool *tool)
{
  MlLinkTool *self = ML_LINK_TOOL (tool);
  const MlItem *anchor = ml_map_get (ml_view_get_map (self->view), get_anchor (self));

  if (self->is_dragging && get_type (self)->mutual)
    return g_strdup (_ ("Go on over further numbers to link them in a chain. Escape gives up."));
  if (anchor != NULL)
    return g_strdup_printf (
        _ ("Click each neighbour to link it with %s, or to unlink it. Escape ends."), anchor->name);
  if (get_type (self)->mutual)
    return g_strdup (_ (ml_map_get_game (ml_view_get_map (self->view))->link_hint));
  return g_strdup (_ ("Drag from a territory to its target. Or click it, then each target."));
}

static void
ml_link_tool_finalize (GObject *object)
{
  g_array_unref (ML_LINK_TOOL (object)->chain);

  G_OBJECT_CLASS (ml_link_tool_parent_class)->finalize (object);
}

static void
ml_link_tool_class_init (MlLinkToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_link_tool_finalize;
  tool_class->cursor_name = "crosshair";
  tool_class->takes_names = TRUE;
  tool_class->press = ml_link_tool_press;
  tool_class->drag = ml_link_tool_drag;
  tool_class->release = ml_link_tool_release;
  tool_class->hover = ml_link_tool_hover;
  tool_class->cancel = ml_link_tool_cancel;
  tool_class->draw = ml_link_tool_draw;
  tool_class->dup_hint = ml_link_tool_dup_hint;
}

static void
ml_link_tool_init (MlLinkTool *self)
{
  self->chain = ml_array_new (MlId);
}

MlTool *
ml_link_tool_new (MlView *view, guint type)
{
  MlLinkTool *self = g_object_new (ML_TYPE_LINK_TOOL, NULL);

  self->view = view;
  self->type = type;
  return ML_TOOL (self);
}
