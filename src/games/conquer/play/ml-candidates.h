#pragma once

#include "games/conquer/play/ml-rulebook.h"

G_BEGIN_DECLS

/* A territory that a remedy might make neutral or put in a position. */
typedef struct
{
  MlId id;
  gboolean is_in_position, is_mandatory;
  gboolean is_vital; /* it counts towards a requirement */
  guint n_uses;      /* by the zone and those within it */
  guint n_links;
  guint64 likeness; /* equal for two that the zone's odds cannot tell apart */
} MlCandidate;

/* A GArray of those that can be dealt and count towards @zone, or for NULL of the whole pool. The
 * ones that would help most and disturb play least come first. */
GArray *ml_candidates_list (const MlRulebook *rules, const MlZone *zone);

G_END_DECLS
