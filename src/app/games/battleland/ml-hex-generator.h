#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* A new map or Battleland from a Colossus script. */
#define ML_TYPE_HEX_GENERATOR (ml_hex_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlHexGenerator, ml_hex_generator, ML, HEX_GENERATOR, MlGenerator)

G_END_DECLS
