#pragma once

#include "base/ml-notices.h"
#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* Lists the rules of a Conquer Club map that neither game has, apart from those of continents. */
void ml_risk_list_lost_rules (MlMap *map, MlNotices *losses);

G_END_DECLS
