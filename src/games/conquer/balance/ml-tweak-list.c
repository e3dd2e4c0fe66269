/* Picks the numbers that matter most to a position: its own troops, and the neutrals, autodeploys
 * and bonuses that are nearer to it than to any other. A position may also be strong only because
 * another is weak, so that one's numbers count too. */

#include "config.h"

#include "games/conquer/balance/ml-tweak-list.h"

#include <math.h>

#define OUT_OF_REACH 1000000
#define TWEAKS_OF_A_KIND 2
#define FIRST_FACTOR 4
/* Neutrals further from a position are of little concern to it. */
#define MOST_STEPS 4

typedef struct
{
  MlTweak tweak;
  double rank; /* the higher the sooner */
} Offer;

/* One position, and which way its wins should go. */
typedef struct
{
  const MlBalance *balance;
  guint position;
  int direction;
  guint *distances, *rival_distances; /* by territory: from the position, and from any other */
  double *leads; /* by slot: how many steps nearer it is to the position than to any other */
} Focus;

/* From @position or, with @is_from_others, from the nearest of all the others. */
static guint *
measure_distances (const MlPlayMap *map, guint position, gboolean is_from_others)
{
  g_autofree guint *queue = g_new (guint, map->n_territories + 1);
  guint *distances = g_new0 (guint, map->n_territories + 1), length = 0;

  for (guint slot = 0; slot < map->n_territories; slot++)
    {
      guint own = map->rules->territories[slot].position;

      distances[slot] = own != ML_NO_SLOT && (own != position) == is_from_others ? 0 : OUT_OF_REACH;
      if (distances[slot] == 0)
        queue[length++] = slot;
    }

  for (guint i = 0; i < length; i++)
    ML_FOR_EACH_EDGE (edge, map->graph->out, queue[i])
      if (distances[edge->place] == OUT_OF_REACH)
        {
          distances[edge->place] = distances[queue[i]] + 1;
          queue[length++] = edge->place;
        }
  return distances;
}

static double *
measure_leads (const Focus *focus)
{
  const MlRulebook *rules = focus->balance->map->rules;
  double *leads = g_new0 (double, ml_rulebook_count_slots (rules) + 1);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    leads[slot] = (double) focus->rival_distances[slot] - focus->distances[slot];
  for (guint i = 0; i < rules->n_zones + rules->n_derived; i++)
    {
      const MlZone *zone = i < rules->n_zones ? rules->zones_in_order[i] : &rules->zones[i];

      ML_FOR_EACH (const guint, slot, zone->counting)
        leads[zone->slot] += leads[*slot] / zone->counting->len;
    }
  return leads;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  int first = *(const int *) a, second = *(const int *) b;

  return (first > second) - (first < second);
}

static int
find_median (GArray *numbers, int fallback)
{
  g_array_sort (numbers, compare_numbers);
  return numbers->len > 0 ? g_array_index (numbers, int, numbers->len / 2) : fallback;
}

static int
count_troops (const MlRulebook *rules, guint position)
{
  gint64 troops = 0;

  ML_FOR_EACH (const guint, slot, rules->positions[position].slots)
    troops += rules->territories[*slot].position_troops;
  return (int) MIN (troops, ML_NUMBER_MAX);
}

/* Sets @tweak to go in @direction, which is 1 or -1: to the usual number if that lies there. */
static void
offer (GArray *offers, MlTweak tweak, int direction, double rank)
{
  if (tweak.usual > 0 && (tweak.usual - tweak.from) * direction > 0)
    tweak.to = tweak.usual;
  else
    tweak.to = direction > 0 ? tweak.from * FIRST_FACTOR : tweak.from / FIRST_FACTOR;
  tweak.to = CLAMP (tweak.to, ml_tweak_get_least (&tweak), ML_MAX_TROOPS);

  if (tweak.to != tweak.from)
    g_array_append_vals (offers, &(Offer){ tweak, rank }, 1);
}

static void
offer_starts (const Focus *focus, GArray *offers)
{
  const MlRulebook *rules = focus->balance->map->rules;
  const MlItem *position = ml_map_nth (rules->map, ML_KIND_POSITION, focus->position);
  g_autoptr (GArray) others = ml_array_new (int);
  int own = count_troops (rules, focus->position), lack;

  for (guint i = 0; i < rules->n_positions; i++)
    if (i != focus->position)
      g_array_append_val (others, (int){ count_troops (rules, i) });
  lack = find_median (others, own) - own;

  ML_FOR_EACH (const guint, slot, rules->positions[focus->position].slots)
    {
      int troops = rules->territories[*slot].position_troops;

      offer (offers,
             (MlTweak){ ML_TWEAK_START, ml_rulebook_get_item (rules, *slot)->id, position->id,
                        troops, .usual = MAX (0, troops + lack) },
             focus->direction, -focus->direction * troops);
    }
}

static gboolean
is_plain_neutral (const MlTerritoryRules *territory)
{
  return territory->is_neutral && territory->position == ML_NO_SLOT;
}

static gboolean
is_in_zone (const MlPlayMap *map, guint slot)
{
  return map->feed_starts[slot] < map->feed_starts[slot + 1];
}

/* The median size of the neutrals that the other positions have at so many @steps, or 0. Those that
 * are part of a bonus or goal are a class apart from mere obstacles. */
static int
find_usual_neutral (const Focus *focus, guint steps, gboolean is_prize)
{
  const MlRulebook *rules = focus->balance->map->rules;
  g_autoptr (GArray) sizes = ml_array_new (int);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (is_plain_neutral (&rules->territories[slot]) && focus->leads[slot] < 0
        && focus->rival_distances[slot] == steps
        && is_in_zone (focus->balance->map, slot) == is_prize)
      g_array_append_val (sizes, rules->territories[slot].troops);
  return find_median (sizes, 0);
}

/* The nearer come first, and those whose size is out of the ordinary. */
static void
offer_neutrals (const Focus *focus, GArray *offers)
{
  const MlRulebook *rules = focus->balance->map->rules;

  for (guint steps = 1; steps <= MOST_STEPS; steps++)
    {
      const int usuals[] = { find_usual_neutral (focus, steps, FALSE),
                             find_usual_neutral (focus, steps, TRUE) };

      for (guint slot = 0; slot < rules->n_territories; slot++)
        {
          int troops = rules->territories[slot].troops;
          int usual = usuals[is_in_zone (focus->balance->map, slot)];
          double oddness = usual > 0 ? fabs (log2 ((double) troops / usual)) : 0;

          if (is_plain_neutral (&rules->territories[slot]) && focus->leads[slot] >= 0
              && focus->distances[slot] == steps)
            offer (offers,
                   (MlTweak){ ML_TWEAK_NEUTRAL, ml_rulebook_get_item (rules, slot)->id, 0, troops,
                              .usual = usual },
                   -focus->direction, oddness + (focus->leads[slot] > 0) - steps);
        }
    }
}

static void
offer_autodeploys (const Focus *focus, GArray *offers)
{
  const MlPlayMap *map = focus->balance->map;
  g_autoptr (GArray) others = ml_array_new (int);
  int usual;

  ML_FOR_EACH (const guint, slot, map->growing)
    if (map->autodeploy[*slot] > 0 && focus->leads[*slot] < 0)
      g_array_append_val (others, map->autodeploy[*slot]);
  usual = find_median (others, 0);

  ML_FOR_EACH (const guint, slot, map->growing)
    if (map->autodeploy[*slot] > 0 && focus->leads[*slot] > 0)
      offer (offers,
             (MlTweak){ ML_TWEAK_AUTODEPLOY, ml_rulebook_get_item (map->rules, *slot)->id, 0,
                        map->autodeploy[*slot], .usual = usual },
             focus->direction, map->autodeploy[*slot] / (1.0 + focus->distances[*slot]));
}

static int
read_bonus (const MlBalance *balance, const MlBonusFigures *bonus)
{
  return bonus->troops > 0 ? ml_tweak_read_bonus (balance->map->rules->map, bonus->zone->item->id)
                           : 0;
}

/* Those that pay most come first. */
static void
offer_bonuses (const Focus *focus, GArray *offers)
{
  const MlBalance *balance = focus->balance;
  g_autoptr (GArray) others = ml_array_new (int);
  int usual;

  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      int bonus = read_bonus (balance, &balance->bonuses[i]);

      if (bonus > 0 && focus->leads[balance->bonuses[i].zone->slot] < 0)
        g_array_append_val (others, bonus);
    }
  usual = find_median (others, 0);

  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlZone *zone = balance->bonuses[i].zone;
      int bonus = read_bonus (balance, &balance->bonuses[i]);

      if (bonus > 0 && focus->leads[zone->slot] > 0)
        offer (offers, (MlTweak){ ML_TWEAK_BONUS, zone->item->id, 0, bonus, .usual = usual },
               focus->direction,
               (double) balance->bonuses[i].troops * MIN (focus->leads[zone->slot], 2));
    }
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  double first = ((const Offer *) a)->rank, second = ((const Offer *) b)->rank;

  return (first < second) - (first > second);
}

static void
add_tweaks (GArray *tweaks, const MlBalance *balance, guint position, int direction, guint n_each)
{
  static void (*const kinds[]) (const Focus *, GArray *) = { offer_starts, offer_neutrals,
                                                             offer_autodeploys, offer_bonuses };
  Focus focus = { balance, position, direction, measure_distances (balance->map, position, FALSE),
                  measure_distances (balance->map, position, TRUE) };

  focus.leads = measure_leads (&focus);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GArray) offered = ml_array_new (Offer);

      kinds[i](&focus, offered);
      g_array_sort (offered, compare_ranks);
      for (guint k = 0; k < MIN (offered->len, n_each); k++)
        g_array_append_val (tweaks, g_array_index (offered, Offer, k).tweak);
    }
  g_free (focus.distances);
  g_free (focus.rival_distances);
  g_free (focus.leads);
}

static double
get_excess (const MlBalance *balance, guint position)
{
  return ml_balance_get_excess (balance, &balance->positions[position].wins);
}

GArray *
ml_balance_list_tweaks (const MlBalance *balance, guint position)
{
  GArray *tweaks = ml_array_new (MlTweak);
  int direction = get_excess (balance, position) > 0 ? -1 : 1;
  guint opposite = position;

  for (guint i = 0; i < balance->map->rules->n_positions; i++)
    if (direction * get_excess (balance, i) > direction * get_excess (balance, opposite))
      opposite = i;

  add_tweaks (tweaks, balance, position, direction, TWEAKS_OF_A_KIND);
  if (2 * direction * get_excess (balance, opposite) > fabs (get_excess (balance, position)))
    add_tweaks (tweaks, balance, opposite, -direction, 1);
  return tweaks;
}
