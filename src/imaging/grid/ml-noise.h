#pragma once

#include "base/ml-random.h"
#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* A smooth random value for each cell, mostly between -1 and 1. The largest features are about
 * @wavelength cells across; each further octave is half as wide and @roughness times as strong. */
float *
ml_noise_new (MlGrid grid, MlRandom *random, double wavelength, int octaves, double roughness);

G_END_DECLS
