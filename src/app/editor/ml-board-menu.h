#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* What the context menus offer in any game with a board. A game's own items come in between. */
void ml_board_menu_add (MlEditor *editor);

G_END_DECLS
