#pragma once

#include "app/editor/ml-game-ui.h"

G_BEGIN_DECLS

/* Ends in NULL. */
extern const MlGameUi *const ml_game_uis[];

const MlGameUi *ml_game_ui_for_map (MlMap *map);

/* Fills @editor with the shared parts and those of its map's game. */
void ml_game_ui_add_parts (MlEditor *editor);

G_END_DECLS
