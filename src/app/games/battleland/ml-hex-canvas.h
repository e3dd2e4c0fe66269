#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* A board to paint on, by pointer or by keys. */
#define ML_TYPE_HEX_CANVAS (ml_hex_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MlHexCanvas, ml_hex_canvas, ML, HEX_CANVAS, MlPanel)

typedef enum
{
  ML_BRUSH_TERRAIN,
  ML_BRUSH_ELEVATION,
  ML_BRUSH_HEXSIDE,
  ML_BRUSH_START,
} MlHexBrushKind;

void ml_hex_canvas_set_brush (MlHexCanvas *self, MlHexBrushKind kind, int value);

G_END_DECLS
