#pragma once

#include "model/ml-value.h"

G_BEGIN_DECLS

/* Hands out colours that differ from those in use. Start with all zeros. */
typedef struct
{
  double likeness[24]; /* of each colour on offer to the nearest one in use, from 0 to 1 */
  guint n_repeated;
} MlPalette;

void ml_palette_avoid (MlPalette *self, MlColour colour);
/* Whether every colour on offer is in use. */
gboolean ml_palette_is_spent (const MlPalette *self);
MlColour ml_palette_take (MlPalette *self);

G_END_DECLS
