#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Paints places into the selected group. With none selected, it starts a new continent. */
MlTool *ml_group_tool_new (MlView *view);

G_END_DECLS
