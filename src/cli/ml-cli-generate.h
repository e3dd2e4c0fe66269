#pragma once

#include "cli/ml-cli-drop.h"
#include "generate/ml-script.h"

G_BEGIN_DECLS

/* What the generate commands share. */

extern const MlCommand ml_command_generate_starts;
extern const MlCommand ml_command_generate_hex;
extern const MlCommand ml_command_generate_terrain;

/* The text of the file at @path or, if there is none, of the preset with that id. Reports a
 * failure. */
char *ml_cli_load_script (const char *path, const MlPreset *presets);

/* That of ML_OPTION_SEED, or else a fresh one. */
guint64 ml_cli_choose_seed (void);

G_END_DECLS
