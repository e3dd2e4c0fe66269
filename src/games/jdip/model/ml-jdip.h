#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "games/jdip/model/ml-province.h"
#include "games/jdip/model/ml-variant.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* jDip's part of the model. One map holds a whole plugin: each adjacency file is a board, and each
 * variant plays on one of them. */
extern const MlGame ml_jdip_game;

/* MlGame.complete_edit */
void ml_jdip_complete_edit (MlEdit *edit, const MlChangeSet *set);

G_END_DECLS
