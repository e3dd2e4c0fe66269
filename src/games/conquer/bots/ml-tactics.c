#include "config.h"

#include "games/conquer/bots/ml-tactics.h"

#include <math.h>

float
ml_tactics_rate_post (const MlStrategy *strategy, guint slot)
{
  const MlOutlook *outlook = strategy->outlook;
  const MlMatch *match = outlook->match;
  float best = 0, sum = 0;

  ML_FOR_EACH_EDGE (edge, outlook->map->graph->out, slot)
    if (ml_outlook_is_target (outlook, edge->place) && ml_outlook_is_open (outlook, edge))
      {
        guint owner = ml_match_get_owner (match, edge->place);
        float use = owner != 0                     ? 1 + outlook->enmity[owner]
                    : edge->type == ML_LINK_BORDER ? 0.3F
                                                   : 0;

        use += 2 * (float) strategy->is_next_aim[edge->place];
        best = MAX (best, use);
        sum += use;
      }
  return best > 0 ? best + sum / 8 + outlook->noise[slot] : 0;
}

static void
advance (MlOutlook *outlook, int troops)
{
  int most = outlook->match->troops[outlook->match->advance_from] - 1;

  ml_match_play (outlook->match,
                 &(MlMatchMove){ ML_MOVE_ADVANCE, .troops = CLAMP (troops, 0, most) });
}

/* Both get their guards, or the same share of them, and the better post gets the rest. */
void
ml_tactics_advance (MlStrategy *strategy)
{
  MlOutlook *outlook = strategy->outlook;
  const MlPlayMap *map = outlook->map;
  guint from = outlook->match->advance_from, to = outlook->match->advance_to;
  gint64 troops = outlook->match->troops[from] - 1;
  gint64 behind = ml_outlook_count_guards (outlook, from) - 1;
  gint64 ahead = ml_outlook_count_guards (outlook, to) - 1;
  gboolean goes_on = ml_tactics_rate_post (strategy, to) + (float) MIN (0, map->autodeploy[to]) / 4
                     >= ml_tactics_rate_post (strategy, from) * 0.9F;

  if (map->is_killer[from] != map->is_killer[to])
    goes_on = map->is_killer[from];

  if (behind + ahead > troops)
    advance (outlook, (int) (troops * ahead / (behind + ahead)));
  else
    advance (outlook, (int) (goes_on ? troops - behind : ahead));
}

static MlMatchMove
make_attack (const MlStep *step, int stop)
{
  return (MlMatchMove){ step->is_bombardment ? ML_MOVE_BOMBARD : ML_MOVE_ASSAULT, step->from,
                        step->to, stop };
}

/* Rolls until the odds may have changed enough to think again. Returns whether it won. */
static gboolean
attack (MlOutlook *outlook, const MlStep *step, int least_troops)
{
  MlMatch *match = outlook->match;
  int troops = match->troops[step->from];
  int stop = MIN (match->troops[step->to] + 2, troops - 1 - troops / 8);
  guint owner = ml_match_get_owner (match, step->to);
  gboolean had_card = match->has_earned_card, has_won;
  MlMatchMove move = make_attack (step, MAX (stop, least_troops));

  ml_match_play (match, &move);
  has_won = ml_match_get_owner (match, step->to) != owner || match->has_earned_card != had_card;
  if (has_won && match->phase != ML_PHASE_OVER)
    ml_outlook_note_conquest (outlook, step->to);
  return has_won;
}

static gboolean
can_attack (const MlOutlook *outlook, const MlStep *step)
{
  MlMatchMove move = make_attack (step, ML_ROLL_ONCE);

  return ml_match_is_legal (outlook->match, &move);
}

/* The troops that the orders from @order on will draw from @slot, directly or not. */
static float
sum_needs (const MlOutlook *outlook, const MlOrder *order, const MlOrder *end, guint slot)
{
  guint held[ML_MAX_STEPS + 1] = { slot }, n_held = 1;
  float need = 0;

  for (; order < end; order++)
    for (guint i = 0; i < n_held; i++)
      if (held[i] == order->step.from)
        {
          held[n_held++] = order->step.to;
          need += ml_outlook_get_cost (outlook, order->step.to);
          break;
        }
  return need > 0 ? need + sqrtf (need) : 0;
}

static void
advance_by_orders (MlStrategy *strategy, const MlOrder *order, const MlOrder *end)
{
  MlOutlook *outlook = strategy->outlook;
  float troops = (float) outlook->match->troops[order->step.from] - 1;
  float ahead = sum_needs (outlook, order + 1, end, order->step.to);
  float behind = sum_needs (outlook, order + 1, end, order->step.from);
  float surplus = MAX (0, troops - 1.3F * (ahead + behind));

  if (ahead + behind == 0)
    ml_tactics_advance (strategy);
  else if (behind == 0)
    {
      int guards = order->is_vital ? 0 : ml_outlook_count_guards (outlook, order->step.from) - 1;

      advance (outlook, (int) (troops - MIN (surplus, (float) guards)));
    }
  else if (ahead == 0)
    advance (outlook,
             (int) MIN (surplus, (float) ml_outlook_count_guards (outlook, order->step.to) - 1));
  else
    advance (outlook, (int) (troops * ahead / (ahead + behind) + 0.5F));
}

/* A killer neutral is only worth taking together with what lies behind it. */
static float
guess_chance (const MlOutlook *outlook, const MlOrder *order, const MlOrder *end)
{
  const MlMatch *match = outlook->match;
  int attackers = match->troops[order->step.from] - 1;
  float defenders = (float) match->troops[order->step.to];

  for (guint at = order->step.to; outlook->map->is_killer[at] && ++order < end;)
    if (order->step.from == at)
      {
        at = order->step.to;
        attackers--;
        defenders += (float) match->troops[at] - ML_LAST_DEFENDER_DISCOUNT;
      }
  return (float) ml_outlook_guess_battle (outlook, attackers, defenders).chance;
}

/* @end is that of the order's campaign. */
static void
follow_order (MlStrategy *strategy, const MlOrder *order, const MlOrder *end)
{
  MlOutlook *outlook = strategy->outlook;

  if (order->step.is_bombardment && !ml_outlook_is_rival (outlook, order->step.to))
    return;

  while (can_attack (outlook, &order->step)
         && guess_chance (outlook, order, end) >= order->least_chance)
    if (attack (outlook, &order->step, 1))
      {
        if (outlook->match->phase == ML_PHASE_ADVANCE)
          advance_by_orders (strategy, order, end);
        return;
      }
}

void
ml_tactics_follow_orders (MlStrategy *strategy)
{
  const MlOrder *orders = (const MlOrder *) (gpointer) strategy->orders->data;
  guint n_orders = strategy->orders->len;

  for (guint i = 0, end = 0; i < n_orders; i++)
    {
      while (end < n_orders && orders[end].campaign == orders[i].campaign)
        end++;
      follow_order (strategy, &orders[i], &orders[end]);
    }
}

typedef struct
{
  MlStep step;
  int guards;
  float gain;
} Raid;

/* Keeps the attack along @edge in @best if it gains more. */
static void
consider_raid (MlOutlook *outlook, guint from, const MlEdge *edge, int guards, Raid *best)
{
  const MlMatch *match = outlook->match;
  guint to = edge->place, owner = ml_match_get_owner (match, to);
  int attackers = match->troops[from] - guards;
  gboolean is_bombardment = edge->type == ML_LINK_BOMBARDMENT;
  /* Troops on a killer neutral are lost anyway. */
  gboolean is_doomed = outlook->map->is_killer[from];
  float price = is_doomed ? 0.05F : outlook->troop_price, worth, gain;
  MlBattleOdds odds = ml_outlook_guess_battle (outlook, attackers, (float) match->troops[to]);
  /* Three dice win more than they lose, whoever holds the territory in the end. */
  gboolean wears_down =
      attackers >= ML_MAX_ATTACK_DICE && outlook->enmity[owner] > ML_LOSS_RATE * price;

  if (odds.chance < outlook->weights->least_chance && !wears_down && !is_doomed)
    return;

  worth =
      ml_outlook_appraise (outlook, &(MlTransfer){ to, owner, is_bombardment ? 0 : outlook->me }, 1,
                           ml_outlook_guess_hold (outlook, ML_USUAL_EXPOSURE));
  worth += (match->has_earned_card ? 0 : outlook->card)
           - (float) (outlook->map->is_killer[to] && !is_bombardment);
  gain = (float) (odds.chance * worth + odds.defender_losses * outlook->enmity[owner]
                  - odds.attacker_losses * price);
  if (wears_down && worth >= 0)
    gain = MAX (gain, 0.01F);

  gain *= 1 + outlook->noise[to] + outlook->noise[from];
  if (gain > best->gain)
    *best = (Raid){ { from, to, .is_bombardment = is_bombardment }, guards, gain };
}

static void
find_raid (MlOutlook *outlook, guint from, Raid *best)
{
  const MlMatch *match = outlook->match;
  int guards = 0;

  if (match->troops[from] < 2 || !ml_outlook_is_mine (outlook, from)
      || ml_match_is_entrenched (match, from))
    return;

  ML_FOR_EACH_EDGE (edge, outlook->map->graph->out, from)
    if (ml_outlook_is_target (outlook, edge->place) && ml_outlook_is_open (outlook, edge))
      {
        guards = guards != 0 ? guards : (ml_outlook_count_guards (outlook, from) + 1) / 2;
        if (match->troops[from] > guards)
          consider_raid (outlook, from, edge, guards, best);
      }
}

/* Returns where the stack is afterwards. */
static guint
make_raid (MlStrategy *strategy, const Raid *raid)
{
  const MlMatch *match = strategy->outlook->match;

  attack (strategy->outlook, &raid->step, raid->guards);
  if (match->phase == ML_PHASE_ADVANCE)
    ml_tactics_advance (strategy);
  return ml_outlook_is_mine (strategy->outlook, raid->step.to)
                 && match->troops[raid->step.to] >= match->troops[raid->step.from]
             ? raid->step.to
             : raid->step.from;
}

void
ml_tactics_raid (MlStrategy *strategy)
{
  MlOutlook *outlook = strategy->outlook;
  const MlMatch *match = outlook->match;
  guint n_territories = outlook->map->n_territories;
  guint first = ml_random_below (&outlook->random, n_territories);

  /* The card goes to the best attack of all. After that, each stack fights for itself. */
  while (!match->has_earned_card && outlook->card > 0 && ml_match_is_free_to_attack (match))
    {
      Raid raid = { 0 };

      for (guint slot = 0; slot < n_territories; slot++)
        find_raid (outlook, slot, &raid);
      if (raid.gain == 0)
        return;
      make_raid (strategy, &raid);
    }

  for (guint i = 0; i < n_territories; i++)
    for (guint slot = first + i - (first + i < n_territories ? 0 : n_territories);
         ml_match_is_free_to_attack (match);)
      {
        Raid raid = { 0 };

        find_raid (outlook, slot, &raid);
        if (raid.gain == 0)
          break;
        slot = make_raid (strategy, &raid);
      }
}
