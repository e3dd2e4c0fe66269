#pragma once

#include "app/widgets/ml-item-model.h"

G_BEGIN_DECLS

/* Conquer Club's own ways to sort the list of territories. The last has no label. */
extern const MlItemOrder ml_territory_orders[];

G_END_DECLS
