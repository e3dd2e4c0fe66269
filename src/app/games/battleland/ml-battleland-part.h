#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* The editor of a Battleland, in place of the canvas and its panels. */
void ml_battleland_part_add (MlEditor *editor);

G_END_DECLS
