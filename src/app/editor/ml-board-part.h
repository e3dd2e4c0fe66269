#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* What an editor has for any game: the tools to select, place and link, and the commands on the
 * selection. */
void ml_board_part_add (MlEditor *editor);

G_END_DECLS
