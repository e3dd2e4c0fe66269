#include "config.h"

#include "app/tools/ml-board-tools.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-highlights.h"
#include "app/core/ml-keys.h"
#include "model/ml-markers.h"
#include "render/ml-paint.h"

typedef enum
{
  IDLE,
  MOVING,
  BANDING
} State;

struct _MlSelectTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  State state;
  MlPointer press;
  MlScene *lifted_scene; /* while moving */
  MlPoint shift;         /* of the markers, or to the band's far corner */
};

G_DEFINE_FINAL_TYPE (MlSelectTool, ml_select_tool, ML_TYPE_TOOL)

static gboolean
extends (const MlPointer *pointer)
{
  return (pointer->modifiers & (GDK_SHIFT_MASK | ML_PRIMARY_MASK)) != 0;
}

static void
ml_select_tool_press (MlTool *tool, const MlPointer *pointer)
{
  ML_SELECT_TOOL (tool)->press = *pointer;
}

/* Shift takes a place's first marker without its others. */
static guint
get_moved_role (MlSelectTool *self)
{
  return self->press.modifiers & GDK_SHIFT_MASK ? self->press.role
                                                : ml_role_with_followers (self->press.role);
}

static void
start_moving (MlSelectTool *self)
{
  MlSelection *selection = ml_view_get_selection (self->view);

  if (!ml_selection_contains (selection, self->press.place))
    ml_selection_select (selection, self->press.place);
  ml_selection_set_role (selection, self->press.role);

  self->state = MOVING;
  self->lifted_scene = g_object_ref (self->press.on.scene);
  ml_scene_set_lifted (self->lifted_scene, ml_selection_get_ids (selection), get_moved_role (self));
}

/* The grabbed marker is the one that snaps, and the others keep their distance from it. */
static MlPoint
snap_shift (MlSelectTool *self, const MlPointer *pointer, MlPoint shift)
{
  MlPoint centre, snapped;

  ml_scene_get_centre (self->lifted_scene, self->press.place, self->press.role, &centre);
  snapped = ml_view_snap (self->view, pointer, (MlPoint){ centre.x + shift.x, centre.y + shift.y });
  return (MlPoint){ round (snapped.x - centre.x), round (snapped.y - centre.y) };
}

static void
ml_select_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  MlSelectTool *self = ML_SELECT_TOOL (tool);

  if (self->state == IDLE && self->press.is_on_marker)
    start_moving (self);
  else if (self->state == IDLE)
    self->state = BANDING;

  self->shift =
      (MlPoint){ pointer->point.x - self->press.point.x, pointer->point.y - self->press.point.y };
  if (self->state == MOVING)
    self->shift = snap_shift (self, pointer, self->shift);
  ml_tool_changed (tool);
}

static gboolean
ml_select_tool_cancel (MlTool *tool)
{
  MlSelectTool *self = ML_SELECT_TOOL (tool);
  gboolean was_busy = self->state != IDLE;

  if (self->lifted_scene != NULL)
    ml_scene_set_lifted (self->lifted_scene, NULL, 0);
  g_clear_object (&self->lifted_scene);
  self->state = IDLE;
  return was_busy;
}

static MlBox
get_band (MlSelectTool *self)
{
  MlPoint start = self->press.point;

  return (MlBox){ start.x + fmin (self->shift.x, 0), start.y + fmin (self->shift.y, 0),
                  start.x + fmax (self->shift.x, 0), start.y + fmax (self->shift.y, 0) };
}

static void
select_band (MlSelectTool *self, const MlPointer *pointer)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  GArray *before = ml_selection_get_ids (selection);
  g_autoptr (GArray) ids = ml_scene_find_places (pointer->on.scene, get_band (self));

  if (extends (pointer) && ml_selection_has_kind (selection, ML_KIND_PLACE))
    g_array_prepend_vals (ids, before->data, before->len);
  ml_selection_set_role (selection, 0);
  ml_selection_select_many (selection, ids);
}

static void
move_selection (MlSelectTool *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Move"));

  ml_edit_shift_markers (edit, ml_selection_get_ids (ml_view_get_selection (self->view)),
                         self->press.on.sheet, get_moved_role (self), self->shift);
  ml_edit_commit (edit);
}

static void
click (MlSelectTool *self, const MlPointer *pointer)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  MlLinkKey link;

  ml_selection_set_role (selection, pointer->role);
  if (pointer->place != 0 && extends (pointer))
    ml_selection_toggle (selection, pointer->place);
  else if (pointer->place == 0 && ml_pointer_find_link (pointer, &link))
    ml_selection_select_link (selection, link);
  else if (!extends (pointer))
    ml_selection_select (selection, pointer->place);
}

static void
ml_select_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlSelectTool *self = ML_SELECT_TOOL (tool);
  State state = self->state;

  ml_tool_cancel (tool);
  if (state == MOVING)
    move_selection (self);
  else if (state == BANDING)
    select_band (self, pointer);
  else
    click (self, &self->press);
}

static void
ml_select_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlSelectTool *self = ML_SELECT_TOOL (tool);
  MlBox band = get_band (self);

  if (self->state == IDLE || on->sheet != self->press.on.sheet)
    return;

  if (self->state == MOVING)
    {
      ml_scene_draw_lifted (on->scene, cr, on->zoom, self->shift);
      return;
    }

  cairo_rectangle (cr, round (band.left * on->zoom) + 0.5, round (band.top * on->zoom) + 0.5,
                   round ((band.right - band.left) * on->zoom),
                   round ((band.bottom - band.top) * on->zoom));
  ml_paint_set_colour (cr, ml_colour_with_alpha (ML_SELECTION_COLOUR, 0.2));
  cairo_fill_preserve (cr);
  ml_paint_stroke (cr, ML_SELECTION_COLOUR, 1);
}

static char *
ml_select_tool_dup_hint (MlTool *tool)
{
  MlSelectTool *self = ML_SELECT_TOOL (tool);

  if (self->state != IDLE)
    return g_strdup (_ ("Escape cancels."));
  if (ml_selection_has_kind (ml_view_get_selection (self->view), ML_KIND_PLACE))
    return g_strdup (
        ml_map_get_game (ml_view_get_map (self->view))->n_marker_roles > 1
            ? _ (
                "Drag the unit to move all its markers, or with Shift to move it alone. F2 renames.")
            : _ ("Drag or use the arrow keys to move. Shift+click selects more. F2 renames."));
  return g_strdup (_ (ml_map_get_game (ml_view_get_map (self->view))->select_hint));
}

static void
ml_select_tool_dispose (GObject *object)
{
  ml_select_tool_cancel (ML_TOOL (object));

  G_OBJECT_CLASS (ml_select_tool_parent_class)->dispose (object);
}

static void
ml_select_tool_class_init (MlSelectToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_select_tool_dispose;
  tool_class->press = ml_select_tool_press;
  tool_class->drag = ml_select_tool_drag;
  tool_class->release = ml_select_tool_release;
  tool_class->cancel = ml_select_tool_cancel;
  tool_class->draw = ml_select_tool_draw;
  tool_class->dup_hint = ml_select_tool_dup_hint;
}

static void
ml_select_tool_init (MlSelectTool *self)
{
}

MlTool *
ml_select_tool_new (MlView *view)
{
  MlSelectTool *self = g_object_new (ML_TYPE_SELECT_TOOL, NULL);

  self->view = view;
  return ML_TOOL (self);
}
