#pragma once

#include "games/conquer/engine/ml-play-map.h"
#include "games/conquer/play/ml-score.h"

G_BEGIN_DECLS

/* How one player stands with one zone. */
typedef struct
{
  guint count;        /* of its counting components */
  guint n_overriders; /* held continents that override it */
  gint64 pay;         /* 0 unless it is held and not overridden */
} MlZoneHold;

/* Who holds what and what it pays, kept up to date as territories change hands. It agrees with
 * ml_score_update_mid_turn(), but rescores only the zones that a territory feeds. Its fields are
 * read-only. */
typedef struct
{
  const MlPlayMap *map;
  guint n_players, n_zones;
  guint8 *owner;     /* by territory */
  MlPlayers *owners; /* by slot */
  MlZoneHold *holds; /* see ml_holdings_get_hold() */

  /* The zones that have yet to be looked at; none between calls */
  guint *unsettled, n_unsettled;
  guint8 *is_unsettled;

  /* By player */
  guint counts[ML_MAX_PLAYERS + 1]; /* of territories */
  gint64 bonus[ML_MAX_PLAYERS + 1];
  guint n_objectives[ML_MAX_PLAYERS + 1], n_requirements[ML_MAX_PLAYERS + 1]; /* held */
} MlHoldings;

/* Everything starts neutral. @map must outlive the result. */
MlHoldings *ml_holdings_new (const MlPlayMap *map, guint n_players);
void ml_holdings_free (MlHoldings *holdings);

/* Both are for the same map and number of players. */
void ml_holdings_copy (MlHoldings *holdings, const MlHoldings *source);
void ml_holdings_give (MlHoldings *holdings, guint slot, guint player);

static inline gboolean
ml_holdings_has (const MlHoldings *holdings, guint player, guint slot)
{
  return (holdings->owners[slot] & ML_PLAYER_BIT (player)) != 0;
}

/* @zone is an index, and not that of a derived zone. */
static inline const MlZoneHold *
ml_holdings_get_hold (const MlHoldings *holdings, guint player, guint zone)
{
  return &holdings->holds[(gsize) (player - 1) * holdings->n_zones + zone];
}

static inline gint64
ml_holdings_get_income (const MlHoldings *holdings, guint player)
{
  return ml_rulebook_sum_income (holdings->map->rules, holdings->counts[player],
                                 holdings->bonus[player]);
}

static inline gboolean
ml_holdings_lacks_requirement (const MlHoldings *holdings, guint player)
{
  return holdings->n_requirements[player] < holdings->map->rules->n_requirements;
}

/* Whether @player holds every condition of @edge. */
static inline gboolean
ml_holdings_opens (const MlHoldings *holdings, guint player, const MlEdge *edge)
{
  for (guint i = 0; G_UNLIKELY (i < edge->n_conditions); i++)
    if (!ml_holdings_has (holdings, player,
                          holdings->map->condition_slots[edge->first_condition + i]))
      return FALSE;
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlHoldings, ml_holdings_free)

G_END_DECLS
