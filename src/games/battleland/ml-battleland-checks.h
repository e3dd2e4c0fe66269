#pragma once

#include "checks/ml-checks.h"

G_BEGIN_DECLS

void ml_battleland_check (MlProblems *problems, const MlCheckOptions *options);

G_END_DECLS
