#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Export to another game, for a map that has one to go to. */
void ml_export_part_add (MlEditor *editor);

G_END_DECLS
