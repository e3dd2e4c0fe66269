#pragma once

#include "checks/ml-checks.h"

G_BEGIN_DECLS

/* Both go by what the map was told when its pictures were read. The second adds the site's formats.
 */
void ml_check_pictures (MlProblems *problems, const MlCheckOptions *options);
void ml_conquer_check_pictures (MlProblems *problems, const MlCheckOptions *options);

G_END_DECLS
