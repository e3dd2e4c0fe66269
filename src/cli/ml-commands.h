#pragma once

#include "cli/ml-cli.h"

G_BEGIN_DECLS

extern const MlCommand ml_command_info;
extern const MlCommand ml_command_convert;
extern const MlCommand ml_command_check;

G_END_DECLS
