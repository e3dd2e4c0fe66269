#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A reviewer's ticks on territories. A tick holds while the territory's name, numbers, links in
 * either direction, troops and memberships are as they were when it was given. */

typedef enum
{
  ML_TICK_NONE,
  ML_TICK_LAPSED, /* the territory has changed since */
  ML_TICK_HOLDS,
} MlTick;

/* An MlTick for each territory, in the map's order. */
GArray *ml_map_list_ticks (MlMap *map);
guint ml_ticks_count_holding (GArray *ticks);
/* The first index after @index, going round, whose tick does not hold; -1 if there is none. An
 * @index of -1 starts at the first. */
int ml_ticks_find_next (GArray *ticks, int index);

void ml_edit_set_tick (MlEdit *edit, MlId territory, gboolean is_ticked);

G_END_DECLS
