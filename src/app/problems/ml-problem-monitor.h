#pragma once

#include "app/core/ml-workspace.h"
#include "checks/ml-digest.h"

G_BEGIN_DECLS

/* Keeps a workspace's problems and badges up to date. It checks a snapshot on another thread
 * whenever the edits pause, so the list can lag the map by a moment.
 *
 * Signals: changed (), pointed () */
#define ML_TYPE_PROBLEM_MONITOR (ml_problem_monitor_get_type ())
G_DECLARE_FINAL_TYPE (MlProblemMonitor, ml_problem_monitor, ML, PROBLEM_MONITOR, GObject)

/* For ml_workspace_add_service(). */
MlProblemMonitor *ml_problem_monitor_new (MlWorkspace *workspace);

/* Both are NULL before the first check ends. */
MlProblems *ml_problem_monitor_get_problems (MlProblemMonitor *self);
const MlTally *ml_problem_monitor_get_tally (MlProblemMonitor *self);

/* Runs the quick checks at once, so that what was just fixed cannot be fixed again. */
void ml_problem_monitor_check_now (MlProblemMonitor *self);

/* The problem that the user last asked to see, for views other than the map. It is one of the
 * current problems, or NULL to forget it. */
void ml_problem_monitor_point_at (MlProblemMonitor *self, const MlProblem *problem);
const MlProblem *ml_problem_monitor_get_pointed (MlProblemMonitor *self);

G_END_DECLS
