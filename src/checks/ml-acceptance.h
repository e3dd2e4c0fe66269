#pragma once

#include "checks/ml-problems.h"

G_BEGIN_DECLS

/* A deliberate warning is kept as a note about its code, subject and other item, so it stays quiet
 * through renames and moves, and goes with either item. */

/* Sets MlProblem.accepted from the notes of the list's map. */
void ml_problems_mark_accepted (MlProblems *problems);

/* @problems is an array of const MlProblem. Those that cannot be accepted are skipped, and a
 * bundle stands for its parts. */
void ml_edit_accept_problems (MlEdit *edit, GPtrArray *problems, gboolean accepted);

G_END_DECLS
