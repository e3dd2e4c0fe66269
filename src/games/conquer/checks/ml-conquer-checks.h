#pragma once

#include "checks/ml-board-checks.h"
#include "checks/ml-checks.h"
#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* Conquer Club's quick checkers. */

void ml_conquer_check_names (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_lists (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_locks (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_starts (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_values (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_continents (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_rules (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_nesting (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_segments (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_markers (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_pictures (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_scaling (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_form (MlProblems *problems, const MlCheckOptions *options);

G_END_DECLS
