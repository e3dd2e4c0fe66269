#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "games/conquer/revise/ml-revise.h"
#include "render/ml-paint.h"

struct _MlSplitTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  MlId place;
  MlId sheet; /* 0 off the canvas */
  MlPoint point;
  gboolean is_naming;
};

G_DEFINE_FINAL_TYPE (MlSplitTool, ml_split_tool, ML_TYPE_TOOL)

static const MlPlace *
get_place (MlSplitTool *self)
{
  return ml_map_get_place (ml_view_get_map (self->view), self->place);
}

static void
split (MlSplitTool *self, const char *name)
{
  g_autofree char *edit_name = g_strdup_printf (_ ("Split %s"), get_place (self)->item.name);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), edit_name);
  MlId part = ml_edit_split_territory (edit, self->place, name, self->sheet, self->point);

  ml_edit_commit (edit);
  ml_selection_select (ml_view_get_selection (self->view), part);
  ml_workspace_notify_edit (ml_view_get_workspace (self->view),
                            _ ("Split %s from %s. Which borders each has is a guess: check them."),
                            name, get_place (self)->item.name);
}

/* The request holds a reference, since the view may give up the tool while the field is open. */
static gboolean
accept_name (const char *text, gpointer user_data)
{
  MlSplitTool *self = user_data;
  MlMap *map = ml_view_get_map (self->view);
  g_autofree char *typed = ml_text_clean_name (text != NULL ? text : "");
  gboolean is_wanted =
      text != NULL && get_place (self) != NULL && ml_map_count (map, ML_KIND_PLACE) < ML_MAX_PLACES;

  if (is_wanted && ml_map_find (map, ML_MASK (ML_KIND_PLACE), typed) != 0)
    {
      ml_workspace_notify (ml_view_get_workspace (self->view), _ ("The name “%s” is taken"), typed);
      return FALSE;
    }
  if (is_wanted)
    {
      g_autofree char *spare =
          ml_map_make_unique_name (map, ML_KIND_PLACE, get_place (self)->item.name);

      split (self, *typed != '\0' ? typed : spare);
    }
  if (ml_view_get_tool (self->view) == ML_TOOL (self))
    ml_view_borrow_tool (self->view, NULL);
  g_object_unref (self);
  return TRUE;
}

static void
ml_split_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  MlSplitTool *self = ML_SPLIT_TOOL (tool);

  if (self->is_naming)
    return;

  self->sheet = pointer != NULL ? pointer->on.sheet : 0;
  if (pointer != NULL)
    self->point = ml_view_snap (self->view, pointer, pointer->point);
  ml_tool_changed (tool);
}

static void
ml_split_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlSplitTool *self = ML_SPLIT_TOOL (tool);

  if (self->is_naming)
    return;

  ml_split_tool_hover (tool, pointer);
  self->is_naming = TRUE;
  ml_view_ask_name (self->view, &(MlNameRequest){ self->sheet, self->point, NULL, accept_name,
                                                  g_object_ref (self) });
  ml_tool_changed (tool);
}

static void
ml_split_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  MlSplitTool *self = ML_SPLIT_TOOL (tool);

  if (on->sheet == self->sheet)
    ml_paint_ring (cr, ml_sheet_view_scale (on, self->point),
                   ml_scene_get_marker_radius (on->scene, on->zoom), ML_SELECTION_COLOUR, 2);
}

static char *
ml_split_tool_dup_hint (MlTool *tool)
{
  MlSplitTool *self = ML_SPLIT_TOOL (tool);

  if (self->is_naming || get_place (self) == NULL)
    return g_strdup (_ ("Type the name and press Enter. Escape cancels."));
  return g_strdup_printf (
      _ ("Click where the army number of the new part of %s goes. Escape cancels."),
      get_place (self)->item.name);
}

static void
ml_split_tool_class_init (MlSplitToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->cursor_name = "crosshair";
  tool_class->asks_after_click = TRUE;
  tool_class->drag = tool_class->hover = ml_split_tool_hover;
  tool_class->release = ml_split_tool_release;
  tool_class->draw = ml_split_tool_draw;
  tool_class->dup_hint = ml_split_tool_dup_hint;
}

static void
ml_split_tool_init (MlSplitTool *self)
{
}

MlTool *
ml_split_tool_new (MlView *view, MlId place)
{
  MlSplitTool *self = g_object_new (ML_TYPE_SPLIT_TOOL, NULL);

  self->view = view;
  self->place = place;
  return ML_TOOL (self);
}
