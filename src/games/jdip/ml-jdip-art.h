#pragma once

#include "render/ml-symbols.h"

G_BEGIN_DECLS

/* Marchland's own symbols for a Diplomacy map. They differ in outline as well as in colour. */
typedef enum
{
  /* In the order of MlUnitType. */
  ML_ART_ARMY = 1,
  ML_ART_FLEET,
  ML_ART_WING,

  ML_ART_CENTRE,
  ML_ART_NEUTRAL_CENTRE,
  ML_ART_DISLODGED,

  /* Where a unit would stand. */
  ML_ART_LAND,
  ML_ART_COAST,
  ML_ART_SEA,
  ML_ART_NAMED_COAST,
} MlArtShape;

#define ML_ART_LAND_COLOUR ML_COLOUR_RGB (0xE9D8A6)
#define ML_ART_WATER_COLOUR ML_COLOUR_RGB (0x4A9BE0)

/* MlSymbolSet.draw */
void ml_art_draw (cairo_t *cr, const MlSymbol *symbol, double size);

G_END_DECLS
