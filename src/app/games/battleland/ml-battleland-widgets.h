#pragma once

#include "app/generators/ml-generator.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The editor of a Battleland: brushes, the board, and its titles. */
#define ML_TYPE_BATTLELAND_PAGE (ml_battleland_page_get_type ())
G_DECLARE_FINAL_TYPE (MlBattlelandPage, ml_battleland_page, ML, BATTLELAND_PAGE, MlPanel)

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

/* A new map or Battleland from a Colossus script. */
#define ML_TYPE_HEX_GENERATOR (ml_hex_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlHexGenerator, ml_hex_generator, ML, HEX_GENERATOR, MlGenerator)

G_END_DECLS
