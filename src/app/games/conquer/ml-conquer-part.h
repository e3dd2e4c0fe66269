#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* The pages, inspectors and commands for the rules of a Conquer Club map. */
void ml_conquer_part_add (MlEditor *editor);

G_END_DECLS
