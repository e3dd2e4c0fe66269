#pragma once

#include "render/ml-link-shape.h"
#include "render/ml-point-grid.h"

G_BEGIN_DECLS

/* Where a marker could have a say in the route of @shape. */
MlBox ml_link_route_get_corridor (const MlLinkShape *shape, double clearance);

/* Bends @shape as little as keeps it @clearance from each of the MlGridPoint in @markers, or else
 * as far from them as it can. With @keeps_side it only bends further the way that it does. */
void ml_link_route (MlLinkShape *shape, GArray *markers, double clearance, gboolean keeps_side);

G_END_DECLS
