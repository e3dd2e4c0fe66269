#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

extern const MlFormat ml_jdip_format;

G_END_DECLS
