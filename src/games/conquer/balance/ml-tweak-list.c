/* Picks the numbers that matter most to a position, its dials: its own troops, and the neutrals,
 * autodeploys and bonuses that are nearer to it than to any other. Each dial is turned by a few
 * amounts. A position may also be strong only because another is weak, so that one's count too. */

#include "config.h"

#include "games/conquer/balance/ml-tweak-list.h"

#include <math.h>

#define FAR 1000000
#define DIALS_OF_A_KIND 2

typedef struct
{
  MlTweak tweak; /* to what the like of it has elsewhere, or to no change */
  int direction; /* 1 or -1: the way that is likely to help */
  double rank;   /* the higher the sooner */
} Dial;

/* One position, and which way its wins should go. */
typedef struct
{
  const MlBalance *balance;
  guint position;
  int direction;
  guint *distances; /* by territory, from the position */
  double *leads;    /* by slot: how many steps nearer it is to the position than to any other */
} Aim;

/* From @position or, with @is_from_others, from the nearest of all the others. */
static guint *
measure_distances (const MlPlayMap *map, guint position, gboolean is_from_others)
{
  g_autofree guint *queue = g_new (guint, map->n_territories + 1);
  guint *distances = g_new (guint, map->n_territories + 1), length = 0;

  for (guint slot = 0; slot < map->n_territories; slot++)
    {
      guint own = map->rules->territories[slot].position;

      distances[slot] = own != ML_NO_SLOT && (own != position) == is_from_others ? 0 : FAR;
      if (distances[slot] == 0)
        queue[length++] = slot;
    }

  for (guint i = 0; i < length; i++)
    ML_FOR_EACH_EDGE (edge, map->graph->out, queue[i])
      if (distances[edge->place] == FAR)
        {
          distances[edge->place] = distances[queue[i]] + 1;
          queue[length++] = edge->place;
        }
  return distances;
}

static double *
measure_leads (const Aim *aim)
{
  const MlRulebook *rules = aim->balance->map->rules;
  g_autofree guint *rivals = measure_distances (aim->balance->map, aim->position, TRUE);
  double *leads = g_new0 (double, ml_rulebook_count_slots (rules) + 1);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    leads[slot] = (double) rivals[slot] - aim->distances[slot];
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

static void
offer (GArray *dials, MlTweak tweak, int direction, double rank)
{
  g_array_append_vals (dials, &(Dial){ tweak, direction, rank }, 1);
}

static void
offer_starts (const Aim *aim, GArray *dials)
{
  const MlRulebook *rules = aim->balance->map->rules;
  const MlItem *position = ml_map_nth (rules->map, ML_KIND_POSITION, aim->position);
  g_autoptr (GArray) others = ml_array_new (int);
  int own = count_troops (rules, aim->position), lack;

  for (guint i = 0; i < rules->n_positions; i++)
    if (i != aim->position)
      g_array_append_val (others, (int){ count_troops (rules, i) });
  lack = find_median (others, own) - own;

  ML_FOR_EACH (const guint, slot, rules->positions[aim->position].slots)
    {
      int troops = rules->territories[*slot].position_troops;

      offer (dials,
             (MlTweak){ ML_TWEAK_START, ml_rulebook_get_item (rules, *slot)->id, position->id,
                        troops, troops + lack },
             aim->direction, -aim->direction * troops);
    }
}

static gboolean
is_plain_neutral (const MlTerritoryRules *territory)
{
  return territory->is_neutral && territory->position == ML_NO_SLOT;
}

/* The nearest come first, and of those the ones whose size is most out of the ordinary. */
static void
offer_neutrals (const Aim *aim, GArray *dials)
{
  const MlRulebook *rules = aim->balance->map->rules;
  g_autoptr (GArray) others = ml_array_new (int);
  int usual;

  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (is_plain_neutral (&rules->territories[slot]) && aim->leads[slot] < 0)
      g_array_append_val (others, rules->territories[slot].troops);
  usual = find_median (others, 0);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (is_plain_neutral (&rules->territories[slot]) && aim->leads[slot] >= 0
        && aim->distances[slot] < FAR)
      {
        int troops = rules->territories[slot].troops, like = usual > 0 ? usual : troops;

        offer (
            dials,
            (MlTweak){ ML_TWEAK_NEUTRAL, ml_rulebook_get_item (rules, slot)->id, 0, troops, like },
            -aim->direction,
            fabs (log2 ((double) troops / like)) + (aim->leads[slot] > 0) - aim->distances[slot]);
      }
}

static void
offer_autodeploys (const Aim *aim, GArray *dials)
{
  const MlPlayMap *map = aim->balance->map;

  ML_FOR_EACH (const guint, slot, map->growing)
    {
      int troops = map->autodeploy[*slot];

      if (troops > 0 && aim->leads[*slot] > 0)
        offer (dials,
               (MlTweak){ ML_TWEAK_AUTODEPLOY, ml_rulebook_get_item (map->rules, *slot)->id, 0,
                          troops, troops },
               aim->direction, troops / (1.0 + aim->distances[*slot]));
    }
}

static void
offer_bonuses (const Aim *aim, GArray *dials)
{
  const MlBalance *balance = aim->balance;

  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlZone *zone = balance->bonuses[i].zone;
      int bonus = ml_tweak_read_bonus (balance->map->rules->map, zone->item->id);

      if (bonus > 0 && aim->leads[zone->slot] > 0 && balance->bonuses[i].troops > 0)
        offer (dials, (MlTweak){ ML_TWEAK_BONUS, zone->item->id, 0, bonus, bonus }, aim->direction,
               (double) balance->bonuses[i].troops * MIN (aim->leads[zone->slot], 2));
    }
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  double first = ((const Dial *) a)->rank, second = ((const Dial *) b)->rank;

  return (first < second) - (first > second);
}

static void
add_dials (GArray *dials, const MlBalance *balance, guint position, int direction, guint n_each)
{
  static void (*const kinds[]) (const Aim *, GArray *) = { offer_starts, offer_neutrals,
                                                           offer_autodeploys, offer_bonuses };
  Aim aim = { balance, position, direction, measure_distances (balance->map, position, FALSE) };

  aim.leads = measure_leads (&aim);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GArray) offered = ml_array_new (Dial);

      kinds[i](&aim, offered);
      g_array_sort (offered, compare_ranks);
      g_array_append_vals (dials, offered->data, MIN (offered->len, n_each));
    }
  g_free (aim.distances);
  g_free (aim.leads);
}

static double
get_excess (const MlBalance *balance, guint position)
{
  return ml_balance_get_excess (balance, &balance->positions[position].wins);
}

static GArray *
list_dials (const MlBalance *balance, guint position)
{
  GArray *dials = ml_array_new (Dial);
  int direction = get_excess (balance, position) > 0 ? -1 : 1;
  guint opposite = position;

  for (guint i = 0; i < balance->map->rules->n_positions; i++)
    if (direction * get_excess (balance, i) > direction * get_excess (balance, opposite))
      opposite = i;

  add_dials (dials, balance, position, direction, DIALS_OF_A_KIND);
  if (2 * direction * get_excess (balance, opposite) > fabs (get_excess (balance, position)))
    add_dials (dials, balance, opposite, -direction, 1);
  return dials;
}

gboolean
ml_tweaks_add (GArray *tweaks, MlTweak tweak)
{
  if (tweak.to == tweak.from || tweak.to < ml_tweak_get_least (&tweak) || tweak.to > ML_MAX_TROOPS)
    return FALSE;

  ML_FOR_EACH (const MlTweak, other, tweaks)
    if (other->kind == tweak.kind && other->item == tweak.item && other->to == tweak.to)
      return FALSE;
  g_array_append_val (tweaks, tweak);
  return TRUE;
}

/* By a factor of 2 to the power of @doublings, and by at least one troop. */
static MlTweak
turn (const Dial *dial, double doublings)
{
  MlTweak tweak = dial->tweak;
  int direction = doublings < 0 ? -dial->direction : dial->direction;
  double scaled = MIN (tweak.from * exp2 (dial->direction * doublings), ML_MAX_TROOPS);

  tweak.to = tweak.from + direction * MAX (1, (int) fabs (round (scaled) - tweak.from));
  tweak.to = MAX (tweak.to, ml_tweak_get_least (&tweak));
  return tweak;
}

GArray *
ml_balance_list_tweaks (const MlBalance *balance, guint position, guint n_most)
{
  /* The most telling first, since there may not be room for all. */
  static const double turns[] = { 1, 0.2, 2, 0.6, 3 };
  g_autoptr (GArray) dials = list_dials (balance, position);
  GArray *tweaks = ml_array_new (MlTweak);

  ML_FOR_EACH (const Dial, dial, dials)
    {
      ml_tweaks_add (tweaks, dial->tweak);
      /* A neutral that bars the way out also guards the way in. */
      if (dial->tweak.kind == ML_TWEAK_NEUTRAL)
        ml_tweaks_add (tweaks, turn (dial, -1));
    }
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    ML_FOR_EACH (const Dial, dial, dials)
      ml_tweaks_add (tweaks, turn (dial, turns[i]));
  return g_array_set_size (tweaks, MIN (tweaks->len, n_most));
}
