/* A holding is worth a few turns of its income, less the same for the rivals, each of whom counts
 * by their share of the rivals' strength. */

#include "config.h"

#include "games/conquer/bots/ml-outlook.h"

#include <math.h>

#define TABLE_SIDE 48
#define TRENCH_HORIZON 8
#define TRENCH_PRICE 0.25F
#define NOISE 0.05F
/* Of the attacker's losses, for each defender. */
#define LOSS_VARIANCE 2.1F

MlOutlook *
ml_outlook_new (const MlPlayMap *map, guint n_players)
{
  const gint64 *base_income = map->rules->base_income;
  MlOutlook *outlook = g_new0 (MlOutlook, 1);

  outlook->map = map;
  outlook->holdings = ml_holdings_new (map, n_players);
  outlook->noise = g_new0 (float, map->n_territories + 1);
  outlook->battles = ml_battle_tabulate_odds (TABLE_SIDE);
  outlook->slope = (float) (base_income[map->n_territories] - base_income[0] + 1)
                   / (float) (map->n_territories + 1);
  return outlook;
}

void
ml_outlook_free (MlOutlook *outlook)
{
  ml_holdings_free (outlook->holdings);
  g_free (outlook->noise);
  g_free (outlook->battles);
  g_free (outlook);
}

MlBattleOdds
ml_outlook_guess_battle (const MlOutlook *outlook, int attackers, float defenders)
{
  float surplus;

  if (attackers <= TABLE_SIDE && defenders < TABLE_SIDE)
    {
      const MlBattleOdds *row = &outlook->battles[(gsize) MAX (attackers, 0) * (TABLE_SIDE + 1)];
      guint whole = (guint) defenders;
      MlBattleOdds odds = row[whole];

      odds.chance += (defenders - (float) whole) * (row[whole + 1].chance - odds.chance);
      return odds;
    }

  /* The logistic curve stands in for the normal one. */
  surplus = ((float) attackers - ML_LOSS_RATE * defenders) / sqrtf (LOSS_VARIANCE * defenders);
  return (MlBattleOdds){ 1 / (1 + expf (-1.7F * CLAMP (surplus, -20, 20))),
                         MIN ((float) attackers, ML_LOSS_RATE * defenders),
                         MIN (defenders, (float) attackers / ML_LOSS_RATE) };
}

static float
guess_set_troops (const MlMatch *match)
{
  const float flat = 8, nuke = 4, on_territories = 1.5F;

  switch (match->settings.spoils)
    {
    case ML_SPOILS_ESCALATING:
      return (float) ml_escalating_set_get_troops (match->n_traded + 1) + on_territories;
    case ML_SPOILS_FLAT:
      return flat + on_territories;
    default:
      return match->settings.spoils == ML_SPOILS_NONE ? 0 : nuke;
    }
}

/* Returns the strength of all rivals, and leaves that of each in their enmity. */
static float
measure_rivals (MlOutlook *outlook, float set)
{
  static const float set_chances[ML_FULL_HAND + 1] = { 0, 0, 0, 1 / 3.F, 7 / 9.F, 1 };
  const MlMatch *match = outlook->match;
  float total = 0;

  for (guint player = 1; player <= match->settings.n_players; player++)
    {
      float income =
          (float) MIN (ml_holdings_get_income (outlook->holdings, player), ML_MAX_TROOPS);
      guint n_cards = match->hands[player].count;

      outlook->fresh[player] = income + set * set_chances[MIN (n_cards, ML_FULL_HAND)];
      outlook->enmity[player] = outlook->rivals & ML_PLAYER_BIT (player)
                                    ? (float) outlook->troops[player] + 3 * income
                                    : 0;
      total += outlook->enmity[player];
    }
  return total;
}

static void
weigh_rivals (MlOutlook *outlook, float set)
{
  const MlMatch *match = outlook->match;
  const MlBotWeights *weights = outlook->weights;
  float total = measure_rivals (outlook, set);
  float sides = (float) MAX (1, match->settings.team_size);

  for (guint player = 1; player <= match->settings.n_players; player++)
    {
      float strength = outlook->enmity[player];
      gboolean is_last_side = (outlook->rivals & ~match->teams[player]) == 0;

      outlook->enmity[player] = strength == 0 ? 0
                                : is_last_side
                                    ? 1
                                    : MIN (1, weights->rivalry * sides * strength / total);
      outlook->prize[player] =
          outlook->rivals == ML_PLAYER_BIT (player)
              ? outlook->victory
              : outlook->enmity[player] * strength
                    + weights->bounty * set * (float) match->hands[player].count;
    }
}

static gboolean
borders_rival (const MlOutlook *outlook)
{
  for (guint slot = 0; slot < outlook->map->n_territories; slot++)
    if (ml_outlook_is_mine (outlook, slot))
      ML_FOR_EACH_EDGE (edge, outlook->map->graph->in, slot)
        if (ml_outlook_is_rival (outlook, edge->place))
          return TRUE;
  return FALSE;
}

static void
set_horizon (MlOutlook *outlook)
{
  const MlMatch *match = outlook->match;
  float lateness = (float) match->round / outlook->weights->patience;

  outlook->troop_price = 1 / (1 + lateness * lateness);
  outlook->horizon = outlook->weights->horizon * (borders_rival (outlook) ? 1.F : 2.F);
  /* Fronts move a step at a time, so land lasts, and no hoard of troops can sweep the map. */
  if (match->settings.is_trench)
    {
      outlook->horizon *= TRENCH_HORIZON;
      outlook->troop_price *= TRENCH_PRICE;
    }
  if (match->settings.round_limit != 0)
    {
      /* Troops are what wins at the limit. */
      float left = (float) (match->settings.round_limit - match->round);

      outlook->troop_price = left < 2 * outlook->horizon ? 1 : outlook->troop_price;
      outlook->horizon = MIN (outlook->horizon, left);
    }
}

void
ml_outlook_update (MlOutlook *outlook)
{
  const MlMatch *match = outlook->match;
  float set = guess_set_troops (match), in_play = 0;

  outlook->rivals = match->alive & ~match->teams[outlook->me];
  ml_holdings_copy (outlook->holdings, match->holdings);
  ML_FOR_EACH (const guint, slot, outlook->map->rules->killers)
    ml_holdings_give (outlook->holdings, *slot, 0);

  for (guint player = 0; player <= match->settings.n_players; player++)
    outlook->troops[player] = 0;
  for (guint slot = 0; slot < outlook->map->n_territories; slot++)
    outlook->troops[ml_match_get_owner (match, slot)] += match->troops[slot];
  for (guint player = 1; player <= match->settings.n_players; player++)
    in_play += (float) outlook->troops[player] + set;

  outlook->card = outlook->weights->card * set;
  outlook->victory = 1000 + 10 * in_play;
  outlook->objective = outlook->weights->objective * (100 + in_play);
  weigh_rivals (outlook, set);
  set_horizon (outlook);
}

void
ml_outlook_begin_turn (MlOutlook *outlook, MlMatch *match, const MlBotWeights *weights)
{
  outlook->match = match;
  outlook->weights = weights;
  outlook->me = match->player;
  outlook->random = ml_match_seed_choices (match);
  for (guint slot = 0; slot < outlook->map->n_territories; slot++)
    outlook->noise[slot] = NOISE * (float) ml_random_unit (&outlook->random);
  ml_outlook_update (outlook);
}

void
ml_outlook_note_conquest (MlOutlook *outlook, guint slot)
{
  if (outlook->rivals & ~outlook->match->alive)
    ml_outlook_update (outlook);
  else if (!outlook->map->is_killer[slot])
    ml_holdings_give (outlook->holdings, slot, ml_match_get_owner (outlook->match, slot));
}

typedef struct
{
  float income;
  gboolean has_objective;
} Standing;

/* Half the true income, and half one that rises smoothly, in which every territory counts. */
static inline Standing
get_standing (const MlOutlook *outlook, guint player)
{
  const MlHoldings *holdings = outlook->holdings;
  float smooth =
      (float) holdings->bonus[player] + outlook->slope * (float) holdings->counts[player];

  return (Standing){ ((float) ml_holdings_get_income (holdings, player) + smooth) / 2,
                     holdings->n_objectives[player] > 0 };
}

static inline gboolean
is_out (const MlOutlook *outlook, guint player)
{
  return outlook->holdings->counts[player] == 0
         || ml_holdings_lacks_requirement (outlook->holdings, player);
}

static float
appraise_own (const MlOutlook *outlook, Standing before, gboolean has_lost, float hold)
{
  Standing after = get_standing (outlook, outlook->me);
  float gain = after.income - before.income;

  if ((has_lost && is_out (outlook, outlook->me)) || before.has_objective > after.has_objective)
    return -outlook->victory;
  return outlook->horizon * gain * (gain > 0 ? hold : 1)
         + (after.has_objective > before.has_objective ? outlook->objective * hold * hold : 0);
}

static float
appraise_harm (const MlOutlook *outlook, guint player, Standing before)
{
  Standing after = get_standing (outlook, player);
  float harm = outlook->victory * (float) (before.has_objective - after.has_objective);

  if (is_out (outlook, player))
    harm += outlook->prize[player];
  else
    harm += outlook->enmity[player] * outlook->weights->spite * (before.income - after.income);
  return outlook->rivals & ML_PLAYER_BIT (player) ? harm : before.income > after.income ? -1 : 0;
}

/* Decay costs only what stands there, so it counts for a single turn. */
static inline float
appraise_autodeploy (const MlOutlook *outlook, const MlTransfer *transfer, float hold)
{
  float troops = (float) outlook->map->autodeploy[transfer->slot];
  float own = (float) ((transfer->after == outlook->me) - (transfer->before == outlook->me));

  if (troops < 0)
    return own * MAX (troops, -1) / 2;
  return troops
         * (own * outlook->horizon * hold
            + outlook->enmity[transfer->before] * outlook->weights->spite);
}

float
ml_outlook_appraise (MlOutlook *outlook, const MlTransfer *transfers, guint count, float hold)
{
  Standing before[ML_MAX_PLAYERS + 1];
  MlPlayers losers = 0;
  float worth = 0;

  before[outlook->me] = get_standing (outlook, outlook->me);
  for (const MlTransfer *transfer = transfers; transfer < transfers + count; transfer++)
    if (!outlook->map->is_killer[transfer->slot])
      {
        if (transfer->before != outlook->me && (ML_PLAYER_BIT (transfer->before) & ~losers))
          before[transfer->before] = get_standing (outlook, transfer->before);
        losers |= ML_PLAYER_BIT (transfer->before);
        ml_holdings_give (outlook->holdings, transfer->slot, transfer->after);
        if (outlook->map->autodeploy[transfer->slot] != 0)
          worth += appraise_autodeploy (outlook, transfer, hold);
      }

  worth += appraise_own (outlook, before[outlook->me], (losers & ML_PLAYER_BIT (outlook->me)) != 0,
                         hold);
  for (guint player = 1; losers >= ML_PLAYER_BIT (player); player++)
    if (player != outlook->me && (losers & ML_PLAYER_BIT (player)))
      worth += appraise_harm (outlook, player, before[player]);

  for (const MlTransfer *transfer = transfers; transfer < transfers + count; transfer++)
    if (!outlook->map->is_killer[transfer->slot])
      ml_holdings_give (outlook->holdings, transfer->slot, transfer->before);
  return worth;
}

float
ml_outlook_appraise_loss (MlOutlook *outlook, guint slot)
{
  return -ml_outlook_appraise (outlook, &(MlTransfer){ slot, outlook->me, 0 }, 1, 1);
}

/* Whether losing @slot can cost more than any territory does. */
static gboolean
may_matter (const MlOutlook *outlook, guint slot)
{
  const MlPlayMap *map = outlook->map;

  for (guint i = map->feed_starts[slot]; i < map->feed_starts[slot + 1]; i++)
    if (ml_holdings_has (outlook->holdings, outlook->me, map->n_territories + map->feeds[i].zone))
      return TRUE;
  return map->autodeploy[slot] > 0;
}

int
ml_outlook_count_guards (MlOutlook *outlook, guint slot)
{
  const MlMatch *match = outlook->match;
  float threat = 0, worth;

  if (!may_matter (outlook, slot) || outlook->map->is_killer[slot])
    return 1;

  ML_FOR_EACH_EDGE (edge, outlook->map->graph->in, slot)
    {
      guint owner = ml_match_get_owner (match, edge->place);

      if (ml_outlook_is_rival (outlook, edge->place) && !outlook->map->is_killer[edge->place]
          && ml_holdings_opens (match->holdings, owner, edge))
        threat = MAX (threat, (float) match->troops[edge->place] - 1 + outlook->fresh[owner]);
    }
  if (threat == 0)
    return 1;

  worth = ml_outlook_appraise_loss (outlook, slot);
  threat = ml_outlook_is_vital (outlook, worth)
               ? 1.3F * threat + 2
               : MIN (outlook->weights->guard * threat, outlook->weights->guard_limit * worth);
  return (int) CLAMP (threat, 1, ML_MAX_TROOPS);
}
