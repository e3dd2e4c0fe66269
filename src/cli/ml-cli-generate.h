#pragma once

#include "cli/ml-cli-drop.h"
#include "generate/ml-script.h"
#include "generate/starts/ml-starts.h"

G_BEGIN_DECLS

/* What the generate commands share. */

/* The text of the file at @path or, if there is none, of the preset with that id. Reports a
 * failure. */
char *ml_cli_load_script (const char *path, const MlPreset *presets);

/* That of ML_OPTION_SEED, or else a fresh one. */
guint64 ml_cli_choose_seed (void);

/* Prints @plan as text, or as JSON with --json. */
void ml_cli_print_start_plan (MlMap *map,
                              const MlStartModule *module,
                              const MlStartPlan *plan,
                              guint64 seed);

G_END_DECLS
