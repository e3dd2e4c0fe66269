#pragma once

#include "games/conquer/compare/ml-pairs.h"

G_BEGIN_DECLS

/* Whether parts of two versions of an item mean the same. Order never counts, and a default equals
 * the same value spelt out. Where there are two arguments of a type, the older comes first. */

/* An entry of a list that is not the same in both versions. */
typedef struct
{
  MlKey key;
  guint type; /* of a link */
  gboolean is_in[2];
} MlMismatch;

/* Each gives a GArray of MlMismatch, or NULL when there are none. A place may be NULL. */
GArray *ml_find_link_mismatches (MlPairs *pairs, const MlPlace *older, const MlPlace *newer);
GArray *ml_find_member_mismatches (MlPairs *pairs, MlKind kind, GArray *older, GArray *newer);

gboolean ml_have_same_neutral (const MlTerritory *older, const MlTerritory *newer);
gboolean ml_have_same_autodeploy (const MlTerritory *older, const MlTerritory *newer);
gboolean ml_have_same_pay (const MlContinent *older, const MlContinent *newer);
gboolean ml_have_same_minimum (const MlSettings *older, const MlSettings *newer);
gboolean ml_have_same_segments (const MlSettings *older, const MlSettings *newer);

/* Of a continent or a goal; NULL for any other group. */
const MlNumber *ml_group_get_required (const MlGroup *group);
/* What holds when that is missing. */
int ml_group_get_default_required (const MlGroup *group);
gboolean ml_have_same_required (const MlGroup *older, const MlGroup *newer);

/* A copy of the MlTier, lowest first. */
GArray *ml_continent_sort_tiers (const MlContinent *continent);

G_END_DECLS
