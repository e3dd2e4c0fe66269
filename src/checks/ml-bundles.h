#pragma once

#include "checks/ml-problems.h"

G_BEGIN_DECLS

/* A base that attacks one way on purpose has a warning for each border, and one because nothing
 * borders it. People see them as one problem, a bundle, which is fixed or accepted as a whole. */

/* The same findings with bundles in place of their parts. Acceptance must be marked already. */
MlProblems *ml_problems_bundle (MlProblems *problems);

G_END_DECLS
