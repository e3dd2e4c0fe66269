#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "games/jdip/model/ml-province.h"
#include "games/jdip/model/ml-variant.h"

G_BEGIN_DECLS

/* jDip's part of the model. One map holds a whole plugin: each adjacency file is a board, and each
 * variant plays on one of them. */
extern const MlGame ml_jdip_game;

G_END_DECLS
