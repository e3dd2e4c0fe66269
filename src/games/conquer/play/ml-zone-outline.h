#pragma once

#include "games/conquer/play/ml-rulebook.h"

G_BEGIN_DECLS

/* A zone with everything in it, its territories sorted into bundles. Those in one bundle play the
 * same part throughout, so it matters only how many of them a player has. */

typedef struct
{
  GArray *slots;
  guint fewest, most; /* that a holder of the zone can have */
} MlBundle;

typedef struct
{
  GPtrArray *zones; /* each after those it contains, so the zone itself is last */
  GArray *bundles;  /* MlBundle; killer neutrals are in none */
  gsize size;       /* of all the zones' components together */
} MlZoneOutline;

/* NULL when the zone is too deeply nested to be worth it. */
MlZoneOutline *ml_zone_outline_new (const MlRulebook *rules, const MlZone *zone);
void ml_zone_outline_free (MlZoneOutline *outline);

/* TRUE only if no two players can hold the zone at once. */
gboolean ml_zone_outline_is_exclusive (const MlZoneOutline *outline, const MlRulebook *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlZoneOutline, ml_zone_outline_free)

G_END_DECLS
