#pragma once

#include "app/core/ml-view.h"
#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* Fair starts for an open map. */
#define ML_TYPE_STARTS_GENERATOR (ml_starts_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsGenerator, ml_starts_generator, ML, STARTS_GENERATOR, MlGenerator)

MlGenerator *ml_starts_generator_new (MlView *view);

G_END_DECLS
