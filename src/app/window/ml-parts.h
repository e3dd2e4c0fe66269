#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds to @editor every part that applies to its map's game. */
void ml_parts_add_all (MlEditor *editor);

G_END_DECLS
