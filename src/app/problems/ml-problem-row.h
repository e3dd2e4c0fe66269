#pragma once

#include <gtk/gtk.h>

#include "app/problems/ml-problem-model.h"
#include "checks/ml-fixes.h"

G_BEGIN_DECLS

/* Rows for the lines of @model. Their buttons activate, with the line's position, the actions
 * problems.fix, problems.fix-otherwise and problems.toggle-accepted. */
GtkListItemFactory *ml_problem_row_factory_new (MlProblemModel *model);

/* Makes @list show what was done about each problem; nothing when @applied is NULL. */
void ml_fix_list_show (GtkListView *list, MlAppliedFixes *applied);

G_END_DECLS
