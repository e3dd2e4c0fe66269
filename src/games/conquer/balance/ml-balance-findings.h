#pragma once

#include "games/conquer/balance/ml-balance-finding.h"

G_BEGIN_DECLS

/* A GPtrArray of MlBalanceFinding, the gravest first. Each clears its margin after allowing for the
 * number of things compared, and holds for each style that played. Takes one pass over the map. */
GPtrArray *ml_balance_list_findings (const MlBalance *balance);

G_END_DECLS
