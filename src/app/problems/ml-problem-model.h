#pragma once

#include "app/widgets/ml-array-model.h"
#include "checks/ml-problems.h"

G_BEGIN_DECLS

/* One line of the list: a problem, or the heading of several of one kind. */
typedef struct
{
  const MlProblem *problem; /* for a heading, the first of its group */
  GPtrArray *group;         /* of const MlProblem; set only for a heading */
  gboolean is_expanded;
  gboolean is_nested;
} MlProblemLine;

/* Problems as lines, the worst first. */
#define ML_TYPE_PROBLEM_MODEL (ml_problem_model_get_type ())
G_DECLARE_FINAL_TYPE (MlProblemModel, ml_problem_model, ML, PROBLEM_MODEL, MlArrayModel)

MlProblemModel *ml_problem_model_new (void);

/* Lists either the accepted problems or the others. */
void ml_problem_model_set_problems (MlProblemModel *self, MlProblems *problems, gboolean accepted);

/* NULL past the end. It lasts until the model next changes. */
const MlProblemLine *ml_problem_model_get_line (MlProblemModel *self, guint position);

/* Opens or closes the heading at @position. */
void ml_problem_model_toggle (MlProblemModel *self, guint position);

/* The problems that a line stands for, as a new array. */
GPtrArray *ml_problem_line_list (const MlProblemLine *line);

G_END_DECLS
