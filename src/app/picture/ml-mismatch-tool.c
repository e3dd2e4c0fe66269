#include "config.h"

#include "app/picture/ml-mismatch-list.h"

#include <glib/gi18n.h>

#include "app/tools/ml-board-tools.h"

struct _MlMismatchTool
{
  MlTool parent_instance;

  GtkSingleSelection *selection;
  MlTool *link_tool;
};

G_DEFINE_FINAL_TYPE (MlMismatchTool, ml_mismatch_tool, ML_TYPE_TOOL)

static MlMismatchList *
get_list (MlTool *tool)
{
  return ML_MISMATCH_LIST (gtk_single_selection_get_model (ML_MISMATCH_TOOL (tool)->selection));
}

static void
ml_mismatch_tool_hover (MlTool *tool, const MlPointer *pointer)
{
  if (pointer != NULL)
    gtk_single_selection_set_selected (ML_MISMATCH_TOOL (tool)->selection,
                                       ml_mismatch_list_find (get_list (tool), pointer));
}

static MlTool *
get_link_tool (MlTool *tool)
{
  return ML_MISMATCH_TOOL (tool)->link_tool;
}

static void
ml_mismatch_tool_press (MlTool *tool, const MlPointer *pointer)
{
  ML_TOOL_GET_CLASS (get_link_tool (tool))->press (get_link_tool (tool), pointer);
}

static void
ml_mismatch_tool_drag (MlTool *tool, const MlPointer *pointer)
{
  ML_TOOL_GET_CLASS (get_link_tool (tool))->drag (get_link_tool (tool), pointer);
}

static gboolean
ml_mismatch_tool_cancel (MlTool *tool)
{
  return ml_tool_cancel (get_link_tool (tool));
}

static void
ml_mismatch_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  ML_TOOL_GET_CLASS (get_link_tool (tool))->draw (get_link_tool (tool), on, cr);
}

/* A plain click adds or keeps the border, so a stray click never removes one. */
static void
ml_mismatch_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlMismatchList *list = get_list (tool);
  gboolean wants_border = !(pointer->modifiers & GDK_SHIFT_MASK);

  if (pointer->has_moved)
    ML_TOOL_GET_CLASS (get_link_tool (tool))->release (get_link_tool (tool), pointer);
  else
    ml_mismatch_list_resolve (list, ml_mismatch_list_find (list, pointer), 1, wants_border);
  ml_tool_cancel (get_link_tool (tool));
}

static char *
ml_mismatch_tool_dup_hint (MlTool *tool)
{
  return g_strdup (
      ml_mismatch_list_get_kind (get_list (tool)) == ML_MISMATCH_UNLINKED
          ? _ ("Click a dashed line to add that border. Shift+click dismisses it for good.")
          : _ ("Click a dashed line to keep that border for good. Shift+click removes it."));
}

static void
ml_mismatch_tool_finalize (GObject *object)
{
  g_object_unref (ML_MISMATCH_TOOL (object)->selection);
  g_object_unref (ML_MISMATCH_TOOL (object)->link_tool);

  G_OBJECT_CLASS (ml_mismatch_tool_parent_class)->finalize (object);
}

static void
ml_mismatch_tool_class_init (MlMismatchToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_mismatch_tool_finalize;
  tool_class->hover = ml_mismatch_tool_hover;
  tool_class->press = ml_mismatch_tool_press;
  tool_class->drag = ml_mismatch_tool_drag;
  tool_class->cancel = ml_mismatch_tool_cancel;
  tool_class->draw = ml_mismatch_tool_draw;
  tool_class->release = ml_mismatch_tool_release;
  tool_class->dup_hint = ml_mismatch_tool_dup_hint;
}

static void
ml_mismatch_tool_init (MlMismatchTool *self)
{
}

MlTool *
ml_mismatch_tool_new (MlView *view, GtkSingleSelection *selection)
{
  MlMismatchTool *self = g_object_new (ML_TYPE_MISMATCH_TOOL, NULL);

  self->selection = g_object_ref (selection);
  self->link_tool = ml_link_tool_new (view, 0);
  g_signal_connect_object (self->link_tool, "changed", G_CALLBACK (ml_tool_changed), self,
                           G_CONNECT_SWAPPED);
  return ML_TOOL (self);
}
