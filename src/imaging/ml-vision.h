#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* How colours look to someone who lacks one of the three kinds of cone. */

typedef enum
{
  ML_VISION_TYPICAL,
  ML_VISION_PROTANOPIA,
  ML_VISION_DEUTERANOPIA,
  ML_VISION_TRITANOPIA,
  ML_N_VISIONS,
} MlVision;

const char *ml_vision_get_title (MlVision vision);
/* For scripts and file names. An unknown name gives ML_N_VISIONS. */
const char *ml_vision_get_name (MlVision vision);
MlVision ml_vision_from_name (const char *name);

MlRgb ml_vision_simulate (MlVision vision, MlRgb colour);
/* Changes every pixel of @image, which is in ARGB32. */
void ml_vision_simulate_image (MlVision vision, cairo_surface_t *image);

G_END_DECLS
