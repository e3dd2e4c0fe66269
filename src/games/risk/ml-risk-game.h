#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

/* Two Risk-family games. Their maps are read as Conquer Club maps, whose rules include theirs. */

extern const MlGame ml_risk_game;

G_END_DECLS
