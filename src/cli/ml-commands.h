#pragma once

#include "cli/ml-cli.h"

G_BEGIN_DECLS

extern const MlCommand ml_command_info;
extern const MlCommand ml_command_convert;
extern const MlCommand ml_command_check;
extern const MlCommand ml_command_detect_circles;
extern const MlCommand ml_command_detect_borders;
extern const MlCommand ml_command_income;
extern const MlCommand ml_command_deal;
extern const MlCommand ml_command_odds;
extern const MlCommand ml_command_render;

G_END_DECLS
