#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A quick estimate of the bonus that a position is paid from its first turn, for a search that asks
 * thousands of times. It knows continents of territories, and no blockers, overrides or
 * multipliers. For one thread. */
typedef struct _MlStartHoldings MlStartHoldings;

MlStartHoldings *ml_start_holdings_new (MlMap *map);
void ml_start_holdings_free (MlStartHoldings *self);

/* @territories has their indexes. Adds the effort to *@work. */
gint64 ml_start_holdings_measure (MlStartHoldings *self, GArray *territories, guint64 *work);

G_END_DECLS
