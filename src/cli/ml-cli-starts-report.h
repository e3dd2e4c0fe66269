#pragma once

#include "generate/starts/ml-starts.h"

G_BEGIN_DECLS

/* Prints @plan as text, or as JSON with --json. */
void ml_cli_print_start_plan (MlMap *map,
                              const MlStartModule *module,
                              const MlStartPlan *plan,
                              guint64 seed);

G_END_DECLS
