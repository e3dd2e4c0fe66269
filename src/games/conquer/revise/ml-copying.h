#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A copy keeps its own origins, or saving would write it over its original's elements. */

static inline void
ml_number_copy (MlNumber *copy, const MlNumber *original)
{
  MlOrigin origin = copy->origin;

  *copy = *original;
  copy->origin = origin;
}

static inline void
ml_territory_copy_troops (MlTerritory *copy, const MlTerritory *original)
{
  ml_number_copy (&copy->neutral, &original->neutral);
  ml_number_copy (&copy->bonus, &original->bonus);
  copy->killer = original->killer;
}

G_END_DECLS
