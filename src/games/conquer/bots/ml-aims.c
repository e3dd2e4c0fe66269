/* Finds the cheapest set that completes or breaks each zone. Zones are priced from the inside out,
 * each by its cheapest components, and a set is then picked from the outside in. */

#include "config.h"

#include "games/conquer/bots/ml-aims.h"

#include <string.h>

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
  float locked;   /* the greatest worth that is out of reach */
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
                    g_new0 (guint, n_slots),
                    1,
                    ml_array_new (guint),
                    ml_array_new (guint) };

  ML_FOR_EACH (const guint, slot, map->growing)
    add_once (aims, aims->lone, *slot);
  for (guint i = 0; i < map->rules->n_continents; i++)
    ML_FOR_EACH (const MlMultiplier, multiplier, map->rules->zones[i].multipliers)
      add_once (aims, aims->lone, multiplier->slot);

  aims->stamp++;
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
  MlAims *aims = finder->aims;

  finder->n_picked = 0;
  if (++aims->stamp == G_MAXUINT)
    {
      memset (aims->marks, 0, ml_rulebook_count_slots (finder->rules) * sizeof (guint));
      aims->stamp = 1;
    }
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

/* Whether a rival could still attack @slot once the set is taken. */
static gboolean
is_exposed (const Finder *finder, guint slot)
{
  ML_FOR_EACH_EDGE (edge, finder->outlook->map->graph->in, slot)
    if (ml_outlook_is_rival (finder->outlook, edge->place)
        && finder->aims->marks[edge->place] != finder->aims->stamp)
      return TRUE;
  return FALSE;
}

/* @zone is the one that the set completes, or NULL. */
static float
guess_hold (const Finder *finder, const MlZone *zone)
{
  guint n_exposed = 0;

  for (guint i = 0; i < finder->n_picked; i++)
    n_exposed += is_exposed (finder, finder->picked[i]);
  if (zone != NULL && zone->required == zone->counting->len)
    ML_FOR_EACH (const guint, slot, zone->counting)
      n_exposed += *slot < finder->rules->n_territories
                   && ml_outlook_is_mine (finder->outlook, *slot) && is_exposed (finder, *slot);
  return 1 / (1 + finder->outlook->weights->exposure * (float) n_exposed);
}

/* Counts each territory once. Two of its troops are of little use, since they roll too few dice. */
static inline float
take_support (const Finder *finder, guint slot)
{
  if (!ml_outlook_is_mine (finder->outlook, slot)
      || finder->aims->marks[slot] == finder->aims->stamp)
    return 0;

  finder->aims->marks[slot] = finder->aims->stamp;
  return (float) MAX (0, finder->spare[slot] - 1);
}

/* Guesses what the picked set takes. Returns whether all of it can be reached. */
static gboolean
measure_set (const Finder *finder, MlAim *aim)
{
  const MlOutlook *outlook = finder->outlook;
  const MlRoute *routes = aim->is_denial ? finder->routes->hit : finder->routes->take;
  guint nearest = finder->picked[0];
  gboolean is_in_reach = TRUE;

  for (guint i = 0; i < aim->count; i++)
    {
      guint slot = finder->picked[i];

      is_in_reach &= routes[slot].from != ML_NO_SLOT;
      nearest = routes[slot].cost < routes[nearest].cost ? slot : nearest;
      aim->cost += ml_outlook_get_cost (outlook, slot);
      aim->kills += outlook->enmity[ml_match_get_owner (outlook->match, slot)]
                    * (float) outlook->match->troops[slot];
      ML_FOR_EACH_EDGE (edge, outlook->map->graph->in, slot)
        aim->support += take_support (finder, edge->place);
    }
  if (!is_in_reach)
    return FALSE;

  if (aim->support == 0)
    aim->cost += finder->routes->take[routes[nearest].from].cost;
  aim->support += 1 + take_support (finder, routes[nearest].root);
  return TRUE;
}

/* Makes an aim of what is picked. */
static void
end_set (Finder *finder, const MlZone *zone, float extra)
{
  MlOutlook *outlook = finder->outlook;
  MlAim aim = { finder->aims->slots->len, finder->n_picked, finder->victim != 0, .extra = extra };
  MlTransfer transfers[ML_MAX_STEPS];
  gboolean is_in_reach;

  if (aim.count == 0 || aim.count > ML_MAX_STEPS)
    return;

  is_in_reach = measure_set (finder, &aim);
  for (guint i = 0; i < aim.count; i++)
    transfers[i] =
        (MlTransfer){ finder->picked[i], ml_match_get_owner (outlook->match, finder->picked[i]),
                      aim.is_denial ? 0 : outlook->me };
  aim.hold = aim.is_denial ? 1 / (1 + 2 * outlook->weights->exposure) : guess_hold (finder, zone);
  aim.worth = extra + ml_outlook_appraise (outlook, transfers, aim.count, aim.hold);
  if (!is_in_reach)
    finder->locked = MAX (finder->locked, aim.worth);
  else if (aim.worth > 0)
    {
      g_array_append_vals (finder->aims->slots, finder->picked, aim.count);
      g_array_append_val (finder->aims->list, aim);
    }
}

static void
aim_at_slot (Finder *finder, guint slot, float extra)
{
  begin_set (finder);
  pick (finder, slot, 0);
  end_set (finder, ml_rulebook_get_zone (finder->rules, slot), extra);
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
  end_set (finder, zone, 0);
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
      aim_at_slot (finder, *slot, 0);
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
  end_set (finder, NULL, 0);
}

/* A condition is worth a share of the best that is out of reach, since it may be the key. */
static void
aim_at_conditions (Finder *finder)
{
  const MlOutlook *outlook = finder->outlook;
  float extra = finder->locked / 2;

  ML_FOR_EACH (const guint, slot, finder->aims->conditions)
    if (extra > 0 && !ml_holdings_has (outlook->match->holdings, outlook->me, *slot))
      aim_at_slot (finder, *slot, extra);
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
    aim_at_slot (finder, easiest, 0.01F);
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

  if (nearest == ML_NO_SLOT)
    finder->locked = MAX (finder->locked, outlook->objective);
  else if (routes->hit[nearest].depth <= APPROACH_DEPTH)
    {
      finder->victim = ml_match_get_owner (outlook->match, nearest);
      aim_at_slot (finder, nearest, 1);
      finder->victim = 0;
    }
  else
    {
      guint slot = routes->hit[nearest].from;

      while (routes->take[slot].depth > 1
             && (routes->take[slot].depth > APPROACH_DEPTH || outlook->map->is_killer[slot]))
        slot = routes->take[slot].from;
      aim_at_slot (finder, slot, routes->take[slot].cost / 2);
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
