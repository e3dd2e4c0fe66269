#include "config.h"

#include "app/picture/ml-mismatch-list.h"

#include <glib/gi18n.h>

struct _MlMismatchTool
{
  MlTool parent_instance;

  GtkSingleSelection *selection;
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

/* A plain click adds or keeps the border, so a stray click never removes one. */
static void
ml_mismatch_tool_release (MlTool *tool, const MlPointer *pointer)
{
  MlMismatchList *list = get_list (tool);
  gboolean wants_border = !(pointer->modifiers & GDK_SHIFT_MASK);

  if (!pointer->has_moved)
    ml_mismatch_list_resolve (list, ml_mismatch_list_find (list, pointer), 1, wants_border);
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

  G_OBJECT_CLASS (ml_mismatch_tool_parent_class)->finalize (object);
}

static void
ml_mismatch_tool_class_init (MlMismatchToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_mismatch_tool_finalize;
  tool_class->hover = ml_mismatch_tool_hover;
  tool_class->release = ml_mismatch_tool_release;
  tool_class->dup_hint = ml_mismatch_tool_dup_hint;
}

static void
ml_mismatch_tool_init (MlMismatchTool *self)
{
}

MlTool *
ml_mismatch_tool_new (GtkSingleSelection *selection)
{
  MlMismatchTool *self = g_object_new (ML_TYPE_MISMATCH_TOOL, NULL);

  self->selection = g_object_ref (selection);
  return ML_TOOL (self);
}
