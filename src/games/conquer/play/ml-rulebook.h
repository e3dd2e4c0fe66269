#pragma once

#include "base/ml-notices.h"
#include "games/conquer/model/ml-player-range.h"
#include "games/conquer/play/ml-zone.h"

G_BEGIN_DECLS

/* The rules of a Conquer Club map as flat tables, for dealing and scoring millions of drops.
 *
 * Whatever can be held has a slot: first the territories, then the zones, which are the
 * continents, objectives and requirements. Each come in the map's order. Last are the derived
 * zones, which only the odds ask about. A rulebook never changes, so threads may share it. */

#define ML_DEFAULT_TROOPS 3

typedef struct
{
  const MlTerritory *item;
  gboolean is_neutral; /* unless its position is dealt */
  int troops;          /* likewise */
  guint position;      /* or ML_NO_SLOT */
  int position_troops;
} MlTerritoryRules;

static inline gboolean
ml_territory_is_always_pooled (const MlTerritoryRules *territory)
{
  return !territory->is_neutral && territory->position == ML_NO_SLOT;
}

typedef struct
{
  GArray *slots;
  GArray *pooled; /* those that join the pool when nobody gets the position */
} MlPositionRules;

typedef struct _MlRulebook MlRulebook;

struct _MlRulebook
{
  MlMap *map;          /* a snapshot */
  MlNotices *left_out; /* the faulty rules that play no part */

  guint n_territories;
  MlTerritoryRules *territories;
  GArray *pool;    /* the slots that are always pooled */
  GArray *killers; /* slots */

  guint n_continents, n_objectives, n_requirements, n_zones;
  guint n_derived; /* which follow those in @zones */
  MlZone *zones;
  const MlZone **zones_in_order; /* each after the zones it contains; none is derived */
  const MlRulebook *lender;      /* of the zones, if they are not its own */

  guint n_positions;
  MlPositionRules *positions;
  guint max_positions; /* for one player */

  int minimum;
  gint64 *base_income; /* by number of territories */
  gsize size;          /* territories and components together: a measure of the cost of one drop */
};

MlRulebook *ml_rulebook_new (MlMap *map);
/* Quicker, for a @map that differs from that of @rules only in its neutrals and positions. */
MlRulebook *ml_rulebook_new_with_starts (const MlRulebook *rules, MlMap *map);
const MlRulebook *ml_rulebook_ref (const MlRulebook *rules);
void ml_rulebook_unref (const MlRulebook *rules);

/* For a map with transforms, a sentence that every result must carry; else NULL. */
const char *ml_describe_transforms_left_out (MlMap *map);

/* ML_NO_SLOT for an item that cannot be held or does not exist. */
guint ml_rulebook_find_slot (const MlRulebook *rules, MlId id);
const MlItem *ml_rulebook_get_item (const MlRulebook *rules, guint slot);

/* NULL for a territory's slot and for ML_NO_SLOT. */
static inline const MlZone *
ml_rulebook_get_zone (const MlRulebook *rules, guint slot)
{
  return slot >= rules->n_territories && slot != ML_NO_SLOT
             ? &rules->zones[slot - rules->n_territories]
             : NULL;
}

static inline guint
ml_rulebook_count_slots (const MlRulebook *rules)
{
  return rules->n_territories + rules->n_zones + rules->n_derived;
}

/* The income for so many territories, and continents that pay @bonus in sum. */
static inline gint64
ml_rulebook_sum_income (const MlRulebook *rules, guint n_territories, gint64 bonus)
{
  return MAX (rules->minimum, rules->base_income[n_territories] + bonus);
}

/* What the odds are told for: a continent that is no helper, or a rule, in the place of its first
 * helper. A GPtrArray of MlZone. */
GPtrArray *ml_rulebook_list_bonuses (const MlRulebook *rules);
/* The zone of a continent or a rule, or NULL. */
const MlZone *ml_rulebook_find_bonus (const MlRulebook *rules, MlId id);

/* The zones that count towards @zone at any depth, each after those it contains, and then @zone. */
GPtrArray *ml_rulebook_list_inner_zones (const MlRulebook *rules, const MlZone *zone);

/* The ids of the territories that count towards holding @slot, each once. */
GArray *ml_rulebook_list_counting_territories (const MlRulebook *rules, guint slot);

/* Whether @changes can alter a drop, an income or the names in them. Moving a marker cannot. */
gboolean ml_rulebook_is_affected_by (const MlChangeSet *changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRulebook, ml_rulebook_unref)

G_END_DECLS
