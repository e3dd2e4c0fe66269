#pragma once

#include "cli/ml-cli.h"

G_BEGIN_DECLS

/* As ml_cli_load(), but it refuses a map of any game but Conquer Club. */
MlDocument *ml_cli_load_for_review (const char *path);

G_END_DECLS
