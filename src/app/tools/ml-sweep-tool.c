#include "config.h"

#include "app/tools/ml-sweep-tool.h"

#include <math.h>

#include "model/ml-history.h"

struct _MlSweepTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  const MlSweepFuncs *funcs;
  gpointer user_data;

  gboolean has_begun; /* a place has been hit, and has decided the direction */
  gboolean is_adding;
  gboolean has_edited;
  MlPoint last_point;
};

G_DEFINE_FINAL_TYPE (MlSweepTool, ml_sweep_tool, ML_TYPE_TOOL)

static MlHistory *
get_history (MlSweepTool *self)
{
  return ml_history_for_map (ml_view_get_map (self->view));
}

static void
apply (MlSweepTool *self, MlId place)
{
  g_autofree char *name = self->funcs->dup_edit_name (self->is_adding, self->user_data);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), name);

  ml_edit_set_merge_key (edit, "sweep");
  self->funcs->set_included (edit, place, self->is_adding, self->user_data);
  self->has_edited = self->has_edited || !ml_edit_is_empty (edit);
  ml_edit_commit (edit);
}

static void
hit (MlSweepTool *self, MlId place)
{
  gboolean included;

  if (place == 0)
    return;

  included = self->funcs->includes (place, self->user_data);
  if (!self->has_begun)
    self->is_adding = !included;
  self->has_begun = TRUE;
  if (included != self->is_adding)
    apply (self, place);
}

static void
ml_sweep_tool_press (MlTool *tool, const MlPointer *pointer)
{
  MlSweepTool *self = ML_SWEEP_TOOL (tool);

  ml_history_seal (get_history (self));
  self->last_point = pointer->point;
  hit (self, pointer->place);
}

/* A fast drag skips markers between events, so the whole segment is searched. */
static void
ml_sweep_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  MlSweepTool *self = ML_SWEEP_TOOL (tool);
  MlPoint from = self->last_point;
  double reach = ml_sheet_view_get_reach (&pointer->on);
  int n_steps = (int) ceil (ml_point_distance (from, pointer->point) / reach);

  for (int i = 1; i < n_steps; i++)
    {
      MlPoint point = { from.x + (pointer->point.x - from.x) * i / n_steps,
                        from.y + (pointer->point.y - from.y) * i / n_steps };

      hit (self, ml_scene_find_marker (pointer->on.scene, point, reach));
    }
  hit (self, pointer->place);
  self->last_point = pointer->point;
}

static void
ml_sweep_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlSweepTool *self = ML_SWEEP_TOOL (tool);

  self->has_begun = self->has_edited = FALSE;
}

static gboolean
ml_sweep_tool_cancel (MlTool *tool)
{
  MlSweepTool *self = ML_SWEEP_TOOL (tool);
  gboolean had_edited = self->has_edited;

  self->has_begun = self->has_edited = FALSE;
  if (had_edited)
    ml_history_undo (get_history (self));
  return had_edited;
}

static char *
ml_sweep_tool_dup_hint (MlTool *tool)
{
  MlSweepTool *self = ML_SWEEP_TOOL (tool);

  return self->funcs->dup_hint (self->user_data);
}

static void
ml_sweep_tool_class_init (MlSweepToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->cursor_name = "cell";
  tool_class->takes_names = TRUE;
  tool_class->press = ml_sweep_tool_press;
  tool_class->drag = ml_sweep_tool_drag;
  tool_class->release = ml_sweep_tool_release;
  tool_class->cancel = ml_sweep_tool_cancel;
  tool_class->dup_hint = ml_sweep_tool_dup_hint;
}

static void
ml_sweep_tool_init (MlSweepTool *self)
{
}

MlTool *
ml_sweep_tool_new (MlView *view, const MlSweepFuncs *funcs, gpointer user_data)
{
  MlSweepTool *self = g_object_new (ML_TYPE_SWEEP_TOOL, NULL);

  self->view = view;
  self->funcs = funcs;
  self->user_data = user_data;
  return ML_TOOL (self);
}
