#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds "Export to Another Game", if the map can be converted to any. */
void ml_export_part_add (MlEditor *editor);

G_END_DECLS
