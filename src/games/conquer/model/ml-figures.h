#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* Whether a component counts towards `required`. That multipliers do not is assumed. */
static inline gboolean
ml_member_counts (const MlMember *member)
{
  return !(member->ref.kinds & ML_MASK (ML_KIND_PLACE)) || member->role == ML_ROLE_PLAIN
         || member->role == ML_ROLE_MANDATORY;
}

guint ml_group_count_components (const MlGroup *group);

/* The tier that needs the fewest components, or NULL when none states a number. */
const MlTier *ml_continent_find_lowest_tier (const MlContinent *continent);

/* How many counting components a player needs to hold @continent. */
int ml_continent_get_required (const MlContinent *continent);

/* How hard a continent is to hold. Bombarding counts as attacking, and every condition as met. */
typedef struct
{
  guint size;      /* territories that count, those of subcontinents included */
  guint to_defend; /* of those, the ones that can be attacked from outside */
  guint attackers; /* territories outside that can attack it */
  int suggested_bonus;
} MlContinentFigures;

/* Who attacks whom on a map as it now is. Making it walks the map once; after that a continent
 * costs only its own size. It is for one thread, and for use before the map's next edit. */
typedef struct _MlFigures MlFigures;

MlFigures *ml_figures_new (MlMap *map);
void ml_figures_free (MlFigures *self);

/* All zero for an id that is no continent. */
MlContinentFigures ml_figures_measure (MlFigures *self, MlId continent);

/* The formula behind suggested_bonus, as a translated sentence. */
const char *ml_figures_describe_formula (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlFigures, ml_figures_free)

G_END_DECLS
