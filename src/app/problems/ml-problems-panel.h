#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* A bar that sums up the map's problems, and opens into their list. */
#define ML_TYPE_PROBLEMS_PANEL (ml_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlProblemsPanel, ml_problems_panel, ML, PROBLEMS_PANEL, MlPanel)

void ml_problems_part_add (MlEditor *editor);

G_END_DECLS
