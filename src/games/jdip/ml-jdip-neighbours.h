#pragma once

#include "imaging/regions/ml-tracing.h"

G_BEGIN_DECLS

/* See MlTracing. */
GArray *ml_jdip_list_links (MlMap *map,
                            MlId sheet,
                            const MlPartition *partition,
                            GArray *places,
                            GArray *guesses);
void ml_jdip_add_link (MlEdit *edit, const MlBorderGuess *guess);

G_END_DECLS
