#pragma once

#include "imaging/colours/ml-shade.h"
#include "imaging/names/ml-labels.h"
#include "model/ml-regions.h"

G_BEGIN_DECLS

/* The parts of a territory's artwork that can carry its continent's colour. */
typedef enum
{
  ML_PART_FILL,
  ML_PART_OUTLINE,
  ML_PART_GLOW, /* the hue in which the fill changes towards the outline, at a fixed strength */
  ML_PART_DISC, /* the inside of its circle */
  ML_PART_RIM,
  ML_PART_LIGHT_INK, /* the letters of its label, or their outline */
  ML_PART_DARK_INK,
  ML_N_PARTS,
} MlPart;

/* The colours of one territory. Lengths are in the picture's pixels. */
typedef struct
{
  MlId place;
  MlCircle circle; /* without a radius where only a marker stands */
  MlLabelBox label;

  guint parts; /* a bit for each part that was found */
  MlRgb colours[ML_N_PARTS];
} MlSwatch;

/* Fills in the parts and colours of @swatches, a GArray. @regions may be NULL. */
void ml_take_swatches (GArray *swatches, MlPicture *picture, const MlRegions *regions);

G_END_DECLS
