#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* What an editor has for any game: the tools to select, place and link, and the commands on the
 * selection. */
void ml_board_part_add (MlEditor *editor);

/* Lets the message after a delete name what else it changed. @describe is asked beforehand, and
 * gives NULL for nothing. */
typedef char *(*MlLossFunc) (MlMap *map, GArray *ids);
void ml_board_part_describe_losses (MlEditor *editor, MlLossFunc describe);

G_END_DECLS
