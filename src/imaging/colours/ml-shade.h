#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* A colour in CIELAB, where equal distances look about equally large. */
typedef struct
{
  double lightness, a, b;
} MlShade;

MlShade ml_shade_from_rgb (MlRgb rgb);

typedef enum
{
  ML_AXIS_LIGHTNESS,
  ML_AXIS_CHROMA,
  ML_AXIS_HUE,
  ML_N_AXES,
} MlShadeAxis;

/* How far apart two shades are along each axis. */
void ml_shade_compare (MlShade first, MlShade second, double differences[ML_N_AXES]);

/* The colour that most of @pixels, a GArray of MlRgb, are near. It must not be empty. */
MlRgb ml_find_dominant_colour (GArray *pixels);

G_END_DECLS
