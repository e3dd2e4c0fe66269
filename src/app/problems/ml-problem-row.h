#pragma once

#include <gtk/gtk.h>

#include "app/problems/ml-problem-model.h"

G_BEGIN_DECLS

/* Rows for the lines of @model. Their buttons activate, with the line's position, the actions
 * problems.fix, problems.fix-otherwise and problems.toggle-accepted. */
GtkListItemFactory *ml_problem_row_factory_new (MlProblemModel *model);

G_END_DECLS
