#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

void ml_jdip_part_add (MlEditor *editor);

G_END_DECLS
