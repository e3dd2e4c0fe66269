#pragma once

#include "games/conquer/bots/ml-routes.h"

G_BEGIN_DECLS

/* Puts out a rival who has more territories than a campaign can hold, if there are troops enough to
 * do it without finesse. @routes are up to date, and @spare is as for those. Returns whether it
 * tried, in which case the whole reserve is deployed. */
gboolean ml_overrun_play (MlOutlook *outlook, const MlRoutes *routes, const int *spare);

G_END_DECLS
