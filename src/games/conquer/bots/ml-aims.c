/* Finds the cheapest set that completes or breaks each zone. Zones are priced from the inside out,
 * each by its cheapest components, and a set is then picked from the outside in. */

#include "config.h"

#include "games/conquer/bots/ml-aims.h"

/* Routes to the members of a set mostly overlap, so each pays for a part of its own. */
#define ROUTE_SHARE 0.3F
#define MAX_DEPTH 16
#define MAX_TIERS 3
/* How far along its route the bot aims when no rival is in reach. */
#define APPROACH_DEPTH 6

typedef struct
{
  MlAims *aims;
  MlOutlook *outlook;
  const MlRoutes *routes;
  const int *spare;
  const MlRulebook *rules;
  guint victim; /* whose zones are to be broken, or 0 to complete the mover's */

  float strength; /* all the troops that the mover could attack with */

  guint picked[ML_MAX_STEPS];
  guint n_picked; /* more than fit if the set is too large */
} Finder;

static void
add_once (MlAims *aims, GArray *list, guint slot)
{
  if (aims->marks[slot] != aims->stamp)
    g_array_append_val (list, slot);
  aims->marks[slot] = aims->stamp;
}

MlAims *
ml_aims_new (const MlPlayMap *map)
{
  guint n_slots = ml_rulebook_count_slots (map->rules) + 1;
  MlAims *aims = g_new (MlAims, 1);

  *aims = (MlAims){ g_array_new (FALSE, FALSE, sizeof (MlAim)),
                    g_array_new (FALSE, FALSE, sizeof (guint)),
                    g_new0 (float, n_slots),
                    g_new0 (guint64, n_slots),
                    1,
                    ml_array_new (guint),
                    ml_array_new (guint) };

  ML_FOR_EACH (const guint, slot, map->growing)
    add_once (aims, aims->lone, *slot);
  for (guint i = 0; i < map->rules->n_continents; i++)
    ML_FOR_EACH (const MlMultiplier, multiplier, map->rules->zones[i].multipliers)
      add_once (aims, aims->lone, multiplier->slot);

  ml_aims_clear_marks (aims);
  for (guint i = 0; i < map->graph->n_conditions; i++)
    add_once (aims, aims->conditions, map->condition_slots[i]);
  return aims;
}

void
ml_aims_free (MlAims *aims)
{
  g_array_unref (aims->list);
  g_array_unref (aims->slots);
  g_array_unref (aims->lone);
  g_array_unref (aims->conditions);
  g_free (aims->prices);
  g_free (aims->marks);
  g_free (aims);
}

/* Whether @slot has yet to change hands. */
static inline gboolean
is_to_do (const Finder *finder, guint slot)
{
  const MlOutlook *outlook = finder->outlook;

  return finder->victim != 0 ? ml_holdings_has (outlook->holdings, finder->victim, slot)
                             : !ml_holdings_has (outlook->holdings, outlook->me, slot);
}

static inline float
get_price (const Finder *finder, guint slot)
{
  const MlRoutes *routes = finder->routes;

  if (slot >= finder->rules->n_territories)
    return finder->aims->prices[slot];
  if (finder->outlook->map->is_killer[slot])
    return ML_OUT_OF_REACH;
  return ROUTE_SHARE * (finder->victim != 0 ? routes->hit : routes->take)[slot].cost
         + (1 - ROUTE_SHARE) * ml_outlook_get_cost (finder->outlook, slot);
}

/* Components, cheapest first. */
typedef struct
{
  guint count;
  float price;
  guint slots[ML_MAX_STEPS];
} Choice;

static gboolean
contains (GArray *slots, guint slot)
{
  ML_FOR_EACH (const guint, other, slots)
    if (*other == slot)
      return TRUE;
  return FALSE;
}

/* Adds the cheapest of @slots that are to do and not in @except, until there are @wanted. */
static void
choose_cheapest (const Finder *finder, GArray *slots, GArray *except, guint wanted, Choice *choice)
{
  float prices[ML_MAX_STEPS + 1];
  guint first = choice->count;

  if (wanted <= first)
    return;

  ML_FOR_EACH (const guint, slot, slots)
    if (wanted <= ML_MAX_STEPS && is_to_do (finder, *slot)
        && (except == NULL || !contains (except, *slot)))
      {
        float price = get_price (finder, *slot);
        guint at = choice->count;

        if (at == wanted && price >= prices[--at])
          continue;
        choice->count = at + 1;
        for (; at > first && prices[at - 1] > price; at--)
          {
            prices[at] = prices[at - 1];
            choice->slots[at] = choice->slots[at - 1];
          }
        prices[at] = price;
        choice->slots[at] = *slot;
      }

  for (guint i = first; i < choice->count; i++)
    choice->price += prices[i];
  if (choice->count < wanted)
    choice->price = ML_OUT_OF_REACH;
}

static guint
count_held (const Finder *finder, const MlZone *zone)
{
  return ml_holdings_get_hold (finder->outlook->holdings,
                               finder->victim != 0 ? finder->victim : finder->outlook->me,
                               zone - finder->rules->zones)
      ->count;
}

/* What gives the mover @required of the zone's components, or leaves the victim with fewer. */
static void
choose (const Finder *finder, const MlZone *zone, guint required, Choice *choice)
{
  guint count = count_held (finder, zone), n_mandatory = 0;

  choice->count = 0;
  choice->price = 0;
  ML_FOR_EACH (const guint, slot, zone->mandatory)
    n_mandatory += is_to_do (finder, *slot);

  if (finder->victim != 0)
    {
      Choice key = { 0 };

      choose_cheapest (finder, zone->counting, NULL, count + 1 - required, choice);
      choose_cheapest (finder, zone->mandatory, NULL, n_mandatory > 0, &key);
      if (key.count > 0 && key.price < choice->price)
        *choice = key;
      return;
    }

  choose_cheapest (finder, zone->mandatory, NULL, n_mandatory, choice);
  choose_cheapest (finder, zone->counting, zone->mandatory, required - MIN (required, count),
                   choice);
  ML_FOR_EACH (const guint, slot, zone->blockers)
    if (!is_to_do (finder, *slot))
      choice->price = ML_OUT_OF_REACH;
}

static void
begin_set (Finder *finder)
{
  finder->n_picked = 0;
  ml_aims_clear_marks (finder->aims);
}

static void
pick (Finder *finder, guint slot, guint depth)
{
  const MlZone *zone = ml_rulebook_get_zone (finder->rules, slot);
  Choice choice;

  if (finder->aims->marks[slot] == finder->aims->stamp || finder->n_picked > ML_MAX_STEPS)
    return;

  finder->aims->marks[slot] = finder->aims->stamp;
  if (zone == NULL && finder->n_picked < ML_MAX_STEPS)
    finder->picked[finder->n_picked++] = slot;
  else if (zone == NULL || depth == MAX_DEPTH)
    finder->n_picked = ML_MAX_STEPS + 1;
  else
    {
      choose (finder, zone, zone->required, &choice);
      for (guint i = 0; i < choice.count; i++)
        pick (finder, choice.slots[i], depth + 1);
    }
}

/* Makes an aim of what is picked, with the rest of its fields from @aim. */
static void
end_set (Finder *finder, MlAim aim)
{
  if (finder->n_picked == 0 || finder->n_picked > ML_MAX_STEPS)
    return;

  aim.first = finder->aims->slots->len;
  aim.count = finder->n_picked;
  aim.is_denial = finder->victim != 0;
  g_array_append_vals (finder->aims->slots, finder->picked, aim.count);
  g_array_append_val (finder->aims->list, aim);
}

static void
aim_at_slot (Finder *finder, guint slot, MlAim aim)
{
  begin_set (finder);
  pick (finder, slot, 0);
  end_set (finder, aim);
}

static void
aim_at_choice (Finder *finder, const MlZone *zone, const Choice *choice)
{
  /* Nobody saves up to break a large set. */
  if (finder->victim != 0 && choice->count > 1 && choice->price > 1.5F * finder->strength)
    return;

  begin_set (finder);
  for (guint i = 0; i < choice->count; i++)
    pick (finder, choice->slots[i], 1);
  end_set (finder,
           (MlAim){ .zone = zone,
                    .pay = (float) MAX (
                        0, ml_zone_sum_steps (zone, count_held (finder, zone) + choice->count)) });
}

/* The tiers of a collection that the mover has yet to reach, or the highest that the victim has. */
static void
aim_at_tiers (Finder *finder, const MlZone *zone)
{
  guint count = count_held (finder, zone), n_tried = 0;
  Choice choice;

  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    if (step->required > zone->required && step->bonus > 0
        && (finder->victim != 0 ? step->required <= count && step->required + MAX_TIERS > count
                                : step->required > count)
        && n_tried++ < MAX_TIERS)
      {
        choose (finder, zone, step->required, &choice);
        aim_at_choice (finder, zone, &choice);
      }
}

static void
aim_at_zones (Finder *finder)
{
  for (guint i = 0; i < finder->rules->n_zones; i++)
    {
      const MlZone *zone = finder->rules->zones_in_order[i];
      Choice choice;

      if (is_to_do (finder, zone->slot))
        {
          choose (finder, zone, zone->required, &choice);
          finder->aims->prices[zone->slot] = MIN (choice.price, ML_OUT_OF_REACH);
          if (ml_zone_get_kind (zone) != ML_KIND_GROUP || ml_zone_can_pay (zone))
            aim_at_choice (finder, zone, &choice);
        }
      if (zone->pay->len > 1 && (finder->victim == 0 || is_to_do (finder, zone->slot)))
        aim_at_tiers (finder, zone);
    }

  ML_FOR_EACH (const guint, slot, finder->aims->lone)
    if (is_to_do (finder, *slot) && ml_outlook_is_target (finder->outlook, *slot))
      aim_at_slot (finder, *slot, (MlAim){ 0 });
}

/* Only if the troops might do it now. Killer neutrals are left out, since they will revert. */
static void
aim_at_elimination (Finder *finder)
{
  const MlOutlook *outlook = finder->outlook;
  guint count = outlook->holdings->counts[finder->victim];

  if (count > ML_MAX_STEPS
      || finder->strength
             < ML_LOSS_RATE * (float) outlook->troops[finder->victim] + (float) count / 2)
    return;

  begin_set (finder);
  for (guint slot = 0; slot < finder->rules->n_territories; slot++)
    if (finder->outlook->holdings->owner[slot] == finder->victim)
      pick (finder, slot, 0);
  end_set (finder, (MlAim){ 0 });
}

static void
aim_at_conditions (Finder *finder)
{
  ML_FOR_EACH (const guint, slot, finder->aims->conditions)
    if (!ml_holdings_has (finder->outlook->match->holdings, finder->outlook->me, *slot))
      aim_at_slot (finder, *slot, (MlAim){ .is_key = TRUE });
}

/* The easiest conquest, which earns a card. */
static void
aim_at_easiest (Finder *finder)
{
  const MlOutlook *outlook = finder->outlook;
  const MlRoute *routes = finder->routes->take;
  float best = -ML_OUT_OF_REACH;
  guint easiest = ML_NO_SLOT;

  for (guint slot = 0; slot < finder->rules->n_territories; slot++)
    if (routes[slot].depth == 1 && !outlook->map->is_killer[slot])
      {
        float cost = routes[slot].cost + (outlook->map->autodeploy[slot] < 0 ? 0.5F : 0);
        float ease = MIN ((float) finder->spare[routes[slot].from], cost + 2) / 2
                     - cost * (1.5F - outlook->enmity[ml_match_get_owner (outlook->match, slot)]);

        if (ease > best)
          {
            best = ease;
            easiest = slot;
          }
      }
  if (easiest != ML_NO_SLOT)
    aim_at_slot (finder, easiest, (MlAim){ .extra = 0.01F });
}

/* The first part of the way to the nearest rival, so that there is always something to do. */
static void
aim_at_approach (Finder *finder)
{
  const MlOutlook *outlook = finder->outlook;
  const MlRoutes *routes = finder->routes;
  guint nearest = ML_NO_SLOT;

  for (guint slot = 0; slot < finder->rules->n_territories; slot++)
    if (ml_outlook_is_rival (outlook, slot) && !outlook->map->is_killer[slot]
        && routes->hit[slot].cost
               < (nearest != ML_NO_SLOT ? routes->hit[nearest].cost : ML_OUT_OF_REACH))
      nearest = slot;

  finder->aims->is_cut_off = nearest == ML_NO_SLOT;
  if (nearest == ML_NO_SLOT)
    return;

  if (routes->hit[nearest].depth <= APPROACH_DEPTH)
    {
      finder->victim = ml_match_get_owner (outlook->match, nearest);
      aim_at_slot (finder, nearest, (MlAim){ .extra = 1 });
      finder->victim = 0;
    }
  else
    {
      guint slot = routes->hit[nearest].from;

      while (routes->take[slot].depth > 1
             && (routes->take[slot].depth > APPROACH_DEPTH || outlook->map->is_killer[slot]))
        slot = routes->take[slot].from;
      aim_at_slot (finder, slot, (MlAim){ .extra = routes->take[slot].cost / 2 });
    }
}

void
ml_aims_find (MlAims *aims, MlOutlook *outlook, const MlRoutes *routes, const int *spare)
{
  Finder finder = { aims, outlook, routes, spare, outlook->map->rules };

  finder.strength = (float) (outlook->troops[outlook->me] + outlook->match->reserve
                             - outlook->holdings->counts[outlook->me]);
  g_array_set_size (aims->list, 0);
  g_array_set_size (aims->slots, 0);
  for (finder.victim = outlook->match->settings.n_players; finder.victim > 0; finder.victim--)
    if (outlook->rivals & ML_PLAYER_BIT (finder.victim))
      {
        aim_at_zones (&finder);
        aim_at_elimination (&finder);
      }

  aim_at_zones (&finder);
  aim_at_easiest (&finder);
  aim_at_approach (&finder);
  aim_at_conditions (&finder);
}
