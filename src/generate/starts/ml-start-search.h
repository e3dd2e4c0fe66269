#pragma once

#include "base/ml-job.h"
#include "generate/starts/ml-start-layout.h"

G_BEGIN_DECLS

/* Leaves @layout as the fairest of the many that it tries. Its effort is counted in steps of work,
 * not in time, so a seed gives the same layout on every machine. */
void ml_start_search (MlStartLayout *layout, guint64 seed, MlJob *job);

G_END_DECLS
