#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean (*includes) (MlId place, gpointer user_data);
  void (*set_included) (MlEdit *edit, MlId place, gboolean included, gpointer user_data);
  char *(*dup_edit_name) (gboolean included, gpointer user_data);
  char *(*dup_hint) (gpointer user_data);
} MlSweepFuncs;

/* Toggles places in some set, by click or by sweeping over them. The first place of a sweep decides
 * whether it adds or removes, and the whole sweep is one undo step. */
#define ML_TYPE_SWEEP_TOOL (ml_sweep_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlSweepTool, ml_sweep_tool, ML, SWEEP_TOOL, MlTool)

MlTool *ml_sweep_tool_new (MlView *view, const MlSweepFuncs *funcs, gpointer user_data);

G_END_DECLS
