#pragma once

#include "games/conquer/play/ml-zone.h"

G_BEGIN_DECLS

/* Appends a zone for each tier of a collection and for each rule, and links the continents to them
 * and to their heads. @zones is a GArray of MlZone that begins with the continents of @map. */
void ml_zones_add_derived (GArray *zones, MlMap *map);

G_END_DECLS
