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
  score->holders = g_new0 (MlPlayers, rules->n_lands + rules->n_zones + 1);
  score->overridden = g_new0 (MlPlayers, rules->n_continents + 1);
  return score;
}

void
ml_score_free (MlScore *score)
{
  ml_rulebook_unref (score->rules);
  g_free (score->holders);
  g_free (score->overridden);
  g_free (score);
}

/* Every simulated deal spends much of its time here, and two at a time halves the looping. */
static inline MlPlayers
keep_holders_of_all (GArray *array, const MlPlayers *holders, guint players)
{
  const guint *slots = (const guint *) (gpointer) array->data;
  guint left = array->len;

  for (; left >= 2; left -= 2)
    players &= holders[slots[left - 1]] & holders[slots[left - 2]];
  return left > 0 ? players & holders[slots[0]] : players;
}

static MlPlayers
keep_holders_of_enough (const MlZone *zone, const MlPlayers *holders, MlPlayers players)
{
  guint counts[ML_MAX_PLAYERS + 1] = { 0 };
  MlPlayers enough = zone->required == 0 ? players : 0;

  ML_FOR_EACH (const guint, slot, zone->counting)
    for (MlPlayers left = holders[*slot] & players; left != 0;)
      {
        guint player = ml_players_get_last (left);

        left ^= ML_PLAYER_BIT (player);
        if (++counts[player] == zone->required)
          enough |= ML_PLAYER_BIT (player);
      }
  return enough;
}

static inline MlPlayers
find_holders (const MlZone *zone, const MlPlayers *holders, MlPlayers players)
{
  if (G_LIKELY (zone->required == zone->counting->len))
    players = keep_holders_of_all (zone->counting, holders, players);
  else
    players = keep_holders_of_enough (zone, holders,
                                      keep_holders_of_all (zone->mandatory, holders, players));

  if (G_UNLIKELY (players != 0))
    ML_FOR_EACH (const guint, slot, zone->blockers)
      players &= ~holders[*slot];
  return players;
}

MlPlayers
ml_zone_find_holders (const MlZone *zone, const MlPlayers *holders, MlPlayers players)
{
  return find_holders (zone, holders, players);
}

guint
ml_zone_count_held (const MlZone *zone, const MlPlayers *holders, guint player)
{
  guint count = 0;

  ML_FOR_EACH (const guint, slot, zone->counting)
    count += (holders[*slot] & ML_PLAYER_BIT (player)) != 0;
  return count;
}

double
ml_zone_get_factor (const MlZone *zone, const MlPlayers *holders, guint player)
{
  double factor = 1;

  ML_FOR_EACH (const MlMultiplier, multiplier, zone->multipliers)
    if (holders[multiplier->slot] & ML_PLAYER_BIT (player))
      factor = CLAMP (factor * multiplier->factor, -MAX_PAY, MAX_PAY);
  return factor;
}

/* Assumed of the site: halves round away from zero. The nudge keeps 45 × 0.7 a half, though binary
 * fractions leave it a hair short. */
static gint64
round_pay (double pay)
{
  return llround (CLAMP (pay + copysign (1e-9, pay), -MAX_PAY, MAX_PAY));
}

gint64
ml_zone_get_pay (const MlZone *zone, const MlPlayers *holders, guint player)
{
  guint count = ml_zone_count_held (zone, holders, player);
  double pay = 0;

  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    if (count >= step->required)
      pay += step->bonus;
  return round_pay (pay * ml_zone_get_factor (zone, holders, player));
}

static void
mark_overridden (MlScore *score)
{
  const MlRulebook *rules = score->rules;

  for (guint i = 0; i < rules->n_continents; i++)
    ML_FOR_EACH (const guint, other, rules->zones[i].overrides)
      score->overridden[*other] |= score->holders[rules->zones[i].slot];
}

static void
pay_continents (MlScore *score, guint n_players)
{
  const MlRulebook *rules = score->rules;

  mark_overridden (score);
  for (guint i = 0; i < rules->n_continents; i++)
    for (MlPlayers left = score->holders[rules->zones[i].slot] & ~score->overridden[i]; left != 0;)
      {
        guint player = ml_players_get_last (left);

        left ^= ML_PLAYER_BIT (player);
        score->bonus[player] += ml_zone_get_pay (&rules->zones[i], score->holders, player);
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
      score->winners |= score->holders[rules->n_lands + i];
    else
      score->losers |= everyone & ~score->holders[rules->n_lands + i];
}

static void
start_from (MlScore *score, const MlDrop *drop)
{
  memcpy (score->holders, drop->owners, score->rules->n_lands * sizeof (MlPlayers));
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
      score->counts[ml_players_get_last (score->holders[*slot])]--;
      score->counts[0]++;
      score->holders[*slot] = 0;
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

      holding_any |= score->holders[zone->slot] = find_holders (zone, score->holders, everyone);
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
