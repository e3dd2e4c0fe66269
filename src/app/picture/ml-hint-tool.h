#pragma once

#include "app/core/ml-view.h"
#include "imaging/regions/ml-hints.h"

G_BEGIN_DECLS

/* Adds a hint by a click or a box, or removes one by Shift+click.
 *
 * Signal: done (), when it has done either. */
#define ML_TYPE_HINT_TOOL (ml_hint_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlHintTool, ml_hint_tool, ML, HINT_TOOL, MlTool)

MlTool *ml_hint_tool_new (MlView *view, MlHintKind kind);

MlColour ml_hint_get_colour (MlHintKind kind);
void ml_hint_draw (const MlHint *hint, const MlSheetView *on, cairo_t *cr);

G_END_DECLS
