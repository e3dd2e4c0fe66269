#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Fair starts, terrain tags and pins. */
void ml_starts_part_add (MlEditor *editor);

G_END_DECLS
