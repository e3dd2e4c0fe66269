#pragma once

#include "generate/terrain/ml-world.h"

G_BEGIN_DECLS

/* Finds cheapest paths through the sides of a world's tiles, by A*. Of equally cheap ways it
 * prefers those near the straight line. */
typedef struct _MlTileSearch MlTileSearch;

MlTileSearch *ml_tile_search_new (const MlWorld *world);
void ml_tile_search_free (MlTileSearch *search);

/* The tiles, as int, from @to back to @from. @n_visited gets a measure of the work. */
GArray *ml_tile_search_run (MlTileSearch *search,
                            const MlConnectionRule *rule,
                            int from,
                            int to,
                            gint64 *n_visited);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTileSearch, ml_tile_search_free)

G_END_DECLS
