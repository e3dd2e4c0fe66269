#pragma once

#include "imaging/ml-raster.h"

G_BEGIN_DECLS

/* Measures how well a picture's edges follow given circles. */

#define ML_RING_RAYS 48

typedef struct
{
  const MlRaster *raster;
  const MlGradient *gradients;
  MlPoint rays[ML_RING_RAYS];
} MlRingFitter;

typedef struct
{
  MlCircle circle;
  double roundness; /* up to 1, when edges run along the whole circle */
  double closure;   /* the share of directions with a rim at about the radius */
  double clutter;   /* the edges inside, as a share of the rim's strength */
  double lightness; /* of the inside over the ground, in levels */
} MlRing;

void ml_ring_fitter_init (MlRingFitter *self, const MlRaster *raster, const MlGradient *gradients);

/* A quick test: whether the middle of @guess has few enough edges to be worth fitting. */
gboolean ml_ring_fitter_is_hollow (const MlRingFitter *self, MlCircle guess);

MlRing ml_ring_fitter_measure (const MlRingFitter *self, MlCircle circle);

/* The ring that fits best near @guess. */
MlRing ml_ring_fitter_fit (const MlRingFitter *self, MlCircle guess);

/* The share of directions with a second edge beyond the rim, as the hole in a letter has. */
double ml_ring_fitter_measure_enclosure (const MlRingFitter *self, MlCircle circle);

/* Centres a fitted ring to a fraction of a pixel. */
void ml_ring_fitter_refine (const MlRingFitter *self, MlCircle *circle);

G_END_DECLS
