#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Gives the editor of a Conquer Club map its Drop page, and the commands that export pictures. */
void ml_drop_part_add (MlEditor *editor);

G_END_DECLS
