#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

extern const MlFormat ml_battleland_format;

G_END_DECLS
