#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds win.copy and win.paste. */
void ml_clipboard_actions_add (MlEditor *editor);

/* Copies the selected territories to just beside themselves. */
void ml_duplicate_territories (MlEditor *editor);

/* Asks where the new part of @place stands and what it is called, and then gives itself back. */
#define ML_TYPE_SPLIT_TOOL (ml_split_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlSplitTool, ml_split_tool, ML, SPLIT_TOOL, MlTool)

MlTool *ml_split_tool_new (MlView *view, MlId place);

/* What depends on the selected territory or continent. */
#define ML_TYPE_DEPENDENTS_PANEL (ml_dependents_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlDependentsPanel, ml_dependents_panel, ML, DEPENDENTS_PANEL, MlPanel)

/* Draws a generated map's pictures again. It shows nothing for any other map. */
#define ML_TYPE_REDRAW_BUTTON (ml_redraw_button_get_type ())
G_DECLARE_FINAL_TYPE (MlRedrawButton, ml_redraw_button, ML, REDRAW_BUTTON, MlPanel)

G_END_DECLS
