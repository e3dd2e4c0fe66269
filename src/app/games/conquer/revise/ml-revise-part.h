#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds the actions that split, merge, copy and paste territories. */
void ml_revise_part_add (MlEditor *editor);

G_END_DECLS
