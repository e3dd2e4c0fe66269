#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds the Review page, and the commands that lead to the forum. */
void ml_review_part_add (MlEditor *editor);

G_END_DECLS
