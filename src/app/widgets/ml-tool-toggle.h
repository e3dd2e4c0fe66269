#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Lends @tool, which it takes, to @view while @toggle is down. The toggle comes up when the view
 * gives the tool back, when the selection changes, and when it leaves the screen. */
void ml_toggle_lend_tool (GtkToggleButton *toggle, MlView *view, MlTool *tool);

G_END_DECLS
