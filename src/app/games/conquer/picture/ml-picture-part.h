#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Snapping, and the commands that read circles, borders and regions from the picture. */
void ml_picture_part_add (MlEditor *editor);

G_END_DECLS
