#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* The commands that compare the map with another version, and the page that shows the result. */
void ml_compare_part_add (MlEditor *editor);

G_END_DECLS
