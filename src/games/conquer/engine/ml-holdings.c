/* Incremental scoring. Each zone counts the components that a player holds. A change goes up
 * through a work list, and stops at any zone that it neither completes nor breaks. */

#include "config.h"

#include "games/conquer/engine/ml-holdings.h"

#include <string.h>

static inline MlZoneHold *
get_hold (MlHoldings *holdings, guint player, guint zone)
{
  return (MlZoneHold *) ml_holdings_get_hold (holdings, player, zone);
}

static void
update_pay (MlHoldings *holdings, guint player, guint index)
{
  const MlZone *zone = &holdings->map->rules->zones[index];
  MlZoneHold *hold = get_hold (holdings, player, index);

  holdings->bonus[player] -= hold->pay;
  hold->pay = hold->n_overriders == 0 && ml_holdings_has (holdings, player, zone->slot)
                  ? ml_zone_get_pay_for (zone, hold->count, holdings->owners, player)
                  : 0;
  holdings->bonus[player] += hold->pay;
}

static inline void
unsettle (MlHoldings *holdings, guint zone)
{
  if (!holdings->is_unsettled[zone])
    holdings->unsettled[holdings->n_unsettled++] = zone;
  holdings->is_unsettled[zone] = TRUE;
}

/* Gives or takes @slot, and lists the zones that this may change. @step is 1 or -1. */
static inline void
flip (MlHoldings *holdings, guint player, guint slot, int step)
{
  const MlPlayMap *map = holdings->map;
  const MlFeed *end = &map->feeds[map->feed_starts[slot + 1]];
  MlZoneHold *holds = get_hold (holdings, player, 0);

  holdings->owners[slot] ^= ML_PLAYER_BIT (player);
  for (const MlFeed *feed = &map->feeds[map->feed_starts[slot]]; feed < end; feed++)
    {
      MlZoneHold *hold = &holds[feed->zone];
      guint higher = hold->count + (feed->counts && step > 0);

      hold->count += feed->counts ? step : 0;
      if (feed->is_plain ? higher == feed->required : higher >= feed->required)
        unsettle (holdings, feed->zone);
    }
}

static void
flip_zone (MlHoldings *holdings, guint player, guint index, int step)
{
  const MlRulebook *rules = holdings->map->rules;

  flip (holdings, player, rules->zones[index].slot, step);
  if (index >= rules->n_continents + rules->n_objectives)
    holdings->n_requirements[player] += step;
  else if (index >= rules->n_continents)
    holdings->n_objectives[player] += step;

  ML_FOR_EACH (const guint, other, rules->zones[index].overrides)
    {
      get_hold (holdings, player, *other)->n_overriders += step;
      update_pay (holdings, player, *other);
    }
}

static void
settle (MlHoldings *holdings, guint player)
{
  while (holdings->n_unsettled > 0)
    {
      guint index = holdings->unsettled[--holdings->n_unsettled];
      const MlZone *zone = &holdings->map->rules->zones[index];
      gboolean is_held = ml_zone_is_held_with (zone, get_hold (holdings, player, index)->count,
                                               holdings->owners, player);

      holdings->is_unsettled[index] = FALSE;
      if (is_held != ml_holdings_has (holdings, player, zone->slot))
        flip_zone (holdings, player, index, is_held ? 1 : -1);
      update_pay (holdings, player, index);
    }
}

MlHoldings *
ml_holdings_new (const MlPlayMap *map, guint n_players)
{
  const MlRulebook *rules = map->rules;
  MlHoldings *holdings = g_new0 (MlHoldings, 1);

  holdings->map = map;
  holdings->n_players = n_players;
  holdings->n_zones = rules->n_zones;
  holdings->owner = g_new0 (guint8, rules->n_territories + 1);
  holdings->owners = g_new0 (MlPlayers, ml_rulebook_count_slots (rules) + 1);
  holdings->holds = g_new0 (MlZoneHold, (gsize) rules->n_zones * n_players + 1);
  holdings->unsettled = g_new (guint, rules->n_zones + 1);
  holdings->is_unsettled = g_new0 (guint8, rules->n_zones + 1);
  holdings->counts[0] = rules->n_territories;

  /* A zone that requires nothing is held with empty hands. */
  for (guint player = 1; player <= n_players; player++)
    {
      for (guint index = 0; index < rules->n_zones; index++)
        if (rules->zones[index].required == 0)
          unsettle (holdings, index);
      settle (holdings, player);
    }
  return holdings;
}

void
ml_holdings_free (MlHoldings *holdings)
{
  g_free (holdings->owner);
  g_free (holdings->owners);
  g_free (holdings->holds);
  g_free (holdings->unsettled);
  g_free (holdings->is_unsettled);
  g_free (holdings);
}

void
ml_holdings_copy (MlHoldings *holdings, const MlHoldings *source)
{
  const MlRulebook *rules = source->map->rules;
  MlHoldings own = *holdings;

  *holdings = *source;
  holdings->unsettled = own.unsettled;
  holdings->is_unsettled = own.is_unsettled;
  holdings->owner = memcpy (own.owner, source->owner, rules->n_territories);
  holdings->owners = memcpy (own.owners, source->owners,
                             (rules->n_territories + rules->n_zones) * sizeof (MlPlayers));
  holdings->holds = memcpy (own.holds, source->holds,
                            (gsize) rules->n_zones * source->n_players * sizeof (MlZoneHold));
}

static inline void
change_hands (MlHoldings *holdings, guint player, guint slot, int step)
{
  holdings->counts[player] += step;
  if (player == 0)
    return;

  flip (holdings, player, slot, step);
  if (holdings->n_unsettled > 0)
    settle (holdings, player);
}

void
ml_holdings_give (MlHoldings *holdings, guint slot, guint player)
{
  if (holdings->owner[slot] == player)
    return;

  change_hands (holdings, holdings->owner[slot], slot, -1);
  holdings->owner[slot] = player;
  change_hands (holdings, player, slot, 1);
}
