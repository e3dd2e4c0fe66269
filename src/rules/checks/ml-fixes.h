#pragma once

#include "rules/checks/ml-problems.h"

G_BEGIN_DECLS

/* The problems given to these come from a check of the edit's map as it was when the edit began. */

/* Applies a problem's @index-th fix. Returns FALSE when it has none, or its items are gone. */
gboolean ml_edit_fix_problem (MlEdit *edit, const MlProblem *problem, guint index);

/* Applies the first fix of each const MlProblem in @problems, and returns how many had one. */
guint ml_edit_fix_problems (MlEdit *edit, GPtrArray *problems);

/* Applies every unambiguous fix, and those that this uncovers. Returns how many. */
guint ml_edit_fix_unambiguous (MlEdit *edit);

G_END_DECLS
