#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* Corrects regions, with a brush or a dividing stroke. It shows them all while it is in use. */
#define ML_TYPE_REGION_TOOL (ml_region_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlRegionTool, ml_region_tool, ML, REGION_TOOL, MlTool)

/* The brush is as wide as the value of @size, in the picture's pixels. */
MlTool *ml_region_brush_new (MlView *view, GtkAdjustment *size);
MlTool *ml_region_divider_new (MlView *view);

/* As the tool does while it is active. */
void ml_region_tool_draw_regions (MlRegionTool *self, const MlSheetView *on, cairo_t *cr);

G_END_DECLS
