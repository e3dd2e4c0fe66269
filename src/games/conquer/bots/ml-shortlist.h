#pragma once

#include "games/conquer/bots/ml-aims.h"

G_BEGIN_DECLS

/* Guesses what each of @aims takes and is worth, and keeps those that are worth something and are
 * either within the means of this turn or among the best to save up for. @spare is as for the
 * routes, and @largest_stack the most of it in one place. */
void ml_shortlist_aims (MlAims *aims,
                        MlOutlook *outlook,
                        const MlRoutes *routes,
                        const int *spare,
                        int largest_stack);

G_END_DECLS
