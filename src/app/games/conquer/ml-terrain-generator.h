#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* A new map, with its pictures, from an openage script. */
#define ML_TYPE_TERRAIN_GENERATOR (ml_terrain_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlTerrainGenerator, ml_terrain_generator, ML, TERRAIN_GENERATOR, MlGenerator)

G_END_DECLS
