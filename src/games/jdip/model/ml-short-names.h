#pragma once

#include "games/jdip/model/ml-province.h"

G_BEGIN_DECLS

/* An unused short name made from the letters of @full_name. */
char *ml_province_suggest_short_name (MlMap *map, MlId board, MlId province, const char *full_name);

G_END_DECLS
