/* Scores a drop for all players at once. The owners of a slot are a bit set, so the owners of a
 * zone are the AND of those of its components, or a count where only some are required. */

#include "config.h"

#include "games/conquer/play/ml-score.h"

#include <math.h>
#include <string.h>

/* Keeps the sum over any number of continents within 64 bits. */
#define MAX_PAY 1e12

MlScore *
ml_score_new (const MlRulebook *rules)
{
  MlScore *score = g_new0 (MlScore, 1);

  score->rules = ml_rulebook_ref (rules);
  score->owners = g_new0 (MlPlayers, ml_rulebook_count_slots (rules) + 1);
  score->overridden = g_new0 (MlPlayers, rules->n_continents + 1);
  return score;
}

void
ml_score_free (MlScore *score)
{
  ml_rulebook_unref (score->rules);
  g_free (score->owners);
  g_free (score->overridden);
  g_free (score);
}

/* Every simulated deal spends much of its time here, and two at a time halves the looping. */
static inline MlPlayers
keep_owners_of_all (GArray *array, const MlPlayers *owners, guint players)
{
  const guint *slots = (const guint *) (gpointer) array->data;
  guint left = array->len;

  for (; left >= 2; left -= 2)
    players &= owners[slots[left - 1]] & owners[slots[left - 2]];
  return left > 0 ? players & owners[slots[0]] : players;
}

static MlPlayers
keep_owners_of_enough (const MlZone *zone, const MlPlayers *owners, MlPlayers players)
{
  guint counts[ML_MAX_PLAYERS + 1] = { 0 };
  MlPlayers enough = zone->required == 0 ? players : 0;

  ML_FOR_EACH (const guint, slot, zone->counting)
    for (MlPlayers left = owners[*slot] & players; left != 0;)
      {
        guint player = ml_players_get_last (left);

        left ^= ML_PLAYER_BIT (player);
        if (++counts[player] == zone->required)
          enough |= ML_PLAYER_BIT (player);
      }
  return enough;
}

static MlPlayers
keep_owners_of_any (const MlZone *zone, const MlPlayers *owners, MlPlayers players)
{
  MlPlayers any = 0;

  ML_FOR_EACH (const guint, slot, zone->counting)
    any |= owners[*slot];
  return players & any;
}

static inline MlPlayers
keep_unblocked (const MlZone *zone, const MlPlayers *owners, MlPlayers players)
{
  if (G_UNLIKELY (players != 0))
    ML_FOR_EACH (const guint, slot, zone->blockers)
      players &= ~owners[*slot];
  return players;
}

static inline MlPlayers
find_owners (const MlZone *zone, const MlPlayers *owners, MlPlayers players)
{
  if (G_LIKELY (zone->required == zone->counting->len))
    players = keep_owners_of_all (zone->counting, owners, players);
  else if (zone->required == 1)
    players =
        keep_owners_of_any (zone, owners, keep_owners_of_all (zone->mandatory, owners, players));
  else
    players =
        keep_owners_of_enough (zone, owners, keep_owners_of_all (zone->mandatory, owners, players));
  return keep_unblocked (zone, owners, players);
}

gboolean
ml_zone_is_held_with (const MlZone *zone, guint count, const MlPlayers *owners, guint player)
{
  return count >= zone->required
         && keep_unblocked (zone, owners,
                            keep_owners_of_all (zone->mandatory, owners, ML_PLAYER_BIT (player)))
                != 0;
}

MlPlayers
ml_zone_find_owners (const MlZone *zone, const MlPlayers *owners, MlPlayers players)
{
  return find_owners (zone, owners, players);
}

guint
ml_zone_count_held (const MlZone *zone, const MlPlayers *owners, guint player)
{
  guint count = 0;

  ML_FOR_EACH (const guint, slot, zone->counting)
    count += (owners[*slot] & ML_PLAYER_BIT (player)) != 0;
  return count;
}

double
ml_zone_get_factor (const MlZone *zone, const MlPlayers *owners, guint player)
{
  double factor = 1;

  ML_FOR_EACH (const MlMultiplier, multiplier, zone->multipliers)
    if (owners[multiplier->slot] & ML_PLAYER_BIT (player))
      factor = CLAMP (factor * multiplier->factor, -MAX_PAY, MAX_PAY);
  return factor;
}

/* Assumed of the site: halves round away from zero. The 1e-9 makes 45 × 0.7 round as 31.5,
 * though in floating point it is slightly less. */
static gint64
round_pay (double pay)
{
  return llround (CLAMP (pay + copysign (1e-9, pay), -MAX_PAY, MAX_PAY));
}

gint64
ml_zone_get_pay_for (const MlZone *zone, guint count, const MlPlayers *owners, guint player)
{
  gint64 pay = ml_zone_sum_steps (zone, count);

  /* Bots ask this millions of times, and rounding would be most of the work. */
  if (zone->multipliers->len == 0 && ABS (pay) <= G_MAXINT)
    return pay;
  return round_pay ((double) pay * ml_zone_get_factor (zone, owners, player));
}

gint64
ml_zone_get_pay (const MlZone *zone, const MlPlayers *owners, guint player)
{
  return ml_zone_get_pay_for (zone, ml_zone_count_held (zone, owners, player), owners, player);
}

static void
mark_overridden (MlScore *score)
{
  const MlRulebook *rules = score->rules;

  for (guint i = 0; i < rules->n_continents; i++)
    ML_FOR_EACH (const guint, other, rules->zones[i].overrides)
      score->overridden[*other] |= score->owners[rules->zones[i].slot];
}

static void
pay_continents (MlScore *score, guint n_players)
{
  const MlRulebook *rules = score->rules;

  mark_overridden (score);
  for (guint i = 0; i < rules->n_continents; i++)
    for (MlPlayers left = score->owners[rules->zones[i].slot] & ~score->overridden[i]; left != 0;)
      {
        guint player = ml_players_get_last (left);

        left ^= ML_PLAYER_BIT (player);
        score->bonus[player] += ml_zone_get_pay (&rules->zones[i], score->owners, player);
      }

  for (guint player = 1; player <= n_players; player++)
    if (score->bonus[player] > 0)
      score->earners |= ML_PLAYER_BIT (player);
}

static void
judge_goals (MlScore *score, MlPlayers everyone)
{
  const MlRulebook *rules = score->rules;

  for (guint i = rules->n_continents; i < rules->n_zones; i++)
    if (i < rules->n_continents + rules->n_objectives)
      score->winners |= score->owners[rules->n_territories + i];
    else
      score->losers |= everyone & ~score->owners[rules->n_territories + i];
}

static void
start_from (MlScore *score, const MlDrop *drop)
{
  memcpy (score->owners, drop->owners, score->rules->n_territories * sizeof (MlPlayers));
  memcpy (score->counts, drop->counts, sizeof score->counts);
  memset (score->overridden, 0, score->rules->n_continents * sizeof (MlPlayers));
  memset (score->bonus, 0, sizeof score->bonus);
  score->winners = score->losers = score->earners = 0;
}

/* Assumed of the site: killer neutrals revert before income is counted. */
static void
revert_killers (MlScore *score)
{
  ML_FOR_EACH (const guint, slot, score->rules->killers)
    {
      score->counts[ml_players_get_last (score->owners[*slot])]--;
      score->counts[0]++;
      score->owners[*slot] = 0;
    }
}

static void
settle_zones (MlScore *score, guint n_players)
{
  const MlRulebook *rules = score->rules;
  MlPlayers everyone = ML_ALL_PLAYERS (n_players), holding_any = 0;

  for (guint i = 0; i < rules->n_zones; i++)
    {
      const MlZone *zone = rules->zones_in_order[i];

      holding_any |= score->owners[zone->slot] = find_owners (zone, score->owners, everyone);
    }

  if (holding_any != 0)
    pay_continents (score, n_players);
  judge_goals (score, everyone);
}

void
ml_score_update (MlScore *score, const MlDrop *drop)
{
  start_from (score, drop);
  revert_killers (score);
  settle_zones (score, drop->n_players);
}

void
ml_score_update_mid_turn (MlScore *score, const MlDrop *drop)
{
  start_from (score, drop);
  settle_zones (score, drop->n_players);
}

MlPlayers
ml_score_settle_only (MlScore *score, const MlDrop *drop, GPtrArray *zones)
{
  MlPlayers owners = 0;

  start_from (score, drop);
  revert_killers (score);
  for (guint i = 0; i < zones->len; i++)
    {
      const MlZone *zone = g_ptr_array_index (zones, i);

      owners = find_owners (zone, score->owners, ML_ALL_PLAYERS (drop->n_players));
      score->owners[zone->slot] = owners;
    }
  return owners;
}
