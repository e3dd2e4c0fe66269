#include "config.h"

#include "games/conquer/engine/ml-turns.h"

#include "games/conquer/engine/ml-legal-moves.h"

/* Stacks of a million could otherwise keep one game rolling for minutes. */
#define MAX_ROLLS 2000000
#define MAX_ROLLS_PER_TERRITORY 2000

static void
end_game (MlMatch *match, MlEnding ending, guint winner)
{
  match->phase = ML_PHASE_OVER;
  match->reserve = 0;
  match->ending = ending;
  match->winner = winner;
  ml_match_tell (match, ML_MATCH_ENDED, winner, .cause = ending);
}

/* Assumed of the site: the loser's stacks keep their size, and cards without a taker are
 * discarded. */
static void
eliminate (MlMatch *match, guint player, guint taker, MlEnding cause)
{
  MlHand *hand = &match->hands[player];

  match->alive &= ~ML_PLAYER_BIT (player);
  match->ending = cause;
  for (guint slot = 0; match->holdings->counts[player] > 0; slot++)
    if (ml_match_get_owner (match, slot) == player)
      ml_holdings_give (match->holdings, slot, 0);

  for (guint i = 0; i < hand->count; i++)
    if (taker != 0)
      match->hands[taker].cards[match->hands[taker].count++] = hand->cards[i];
    else
      match->n_in_hands[hand->cards[i].slot]--;
  hand->count = 0;
  ml_match_tell (match, ML_MATCH_ELIMINATED, player, taker, .cause = cause);
}

void
ml_turns_judge_loser (MlMatch *match, guint player, guint taker)
{
  if (!(match->alive & ML_PLAYER_BIT (player)))
    return;

  if (match->holdings->counts[player] == 0)
    eliminate (match, player, taker, ML_ENDING_ELIMINATION);
  else if (ml_holdings_lacks_requirement (match->holdings, player))
    eliminate (match, player, taker, ML_ENDING_REQUIREMENT);
}

gboolean
ml_turns_judge_survivors (MlMatch *match)
{
  guint survivor = match->alive & ML_PLAYER_BIT (match->player)
                       ? match->player
                       : ml_players_get_last (match->alive);

  if (match->alive & ~match->teams[survivor])
    return FALSE;

  /* The ending so far is the cause of the latest elimination. */
  if (match->turn == 0)
    end_game (match, ML_ENDING_EMPTY_START, 0);
  else
    end_game (match, survivor != 0 ? match->ending : ML_ENDING_NO_SURVIVOR, survivor);
  return TRUE;
}

/* Most troops, then most territories unless there are teams, then whoever joined first. */
static guint
find_leader (const MlMatch *match)
{
  guint n_players = match->settings.n_players, leader = 0;
  gint64 troops[ML_MAX_PLAYERS + 1] = { 0 }, best = -1;

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    troops[ml_match_get_owner (match, slot)] += match->troops[slot];

  for (guint i = 0; i < n_players; i++)
    {
      guint player = (match->first_to_join - 1 + i) % n_players + 1;
      gint64 score = match->settings.team_size > 1 ? 0 : match->holdings->counts[player];

      for (guint mate = 1; mate <= n_players; mate++)
        if (ml_match_is_friend (match, player, mate))
          score += troops[mate] * (match->map->n_territories + 1);
      if (score > best && (match->alive & ML_PLAYER_BIT (player)))
        {
          best = score;
          leader = player;
        }
    }
  return leader;
}

static void
give_up (MlMatch *match)
{
  gboolean is_cut_off = TRUE;

  for (guint player = 1; player <= match->settings.n_players; player++)
    is_cut_off = is_cut_off && !ml_match_can_reach_rival (match, player);
  end_game (match, is_cut_off ? ML_ENDING_CUT_OFF : ML_ENDING_ENDLESS, 0);
}

static void
begin_round (MlMatch *match)
{
  if (match->settings.round_limit != 0 && match->round == match->settings.round_limit)
    end_game (match, ML_ENDING_ROUND_LIMIT, find_leader (match));
  else if ((match->settings.round_limit == 0 && match->round == ML_MAX_ROUNDS)
           || match->n_rolls
                  > MAX_ROLLS + (guint64) MAX_ROLLS_PER_TERRITORY * match->map->n_territories)
    give_up (match);
  else
    match->round++;
}

/* Returns whether the mover had any. */
static gboolean
revert_killers (MlMatch *match)
{
  const MlRulebook *rules = match->map->rules;
  gboolean had_any = FALSE;

  ML_FOR_EACH (const guint, slot, rules->killers)
    if (ml_match_get_owner (match, *slot) == match->player)
      {
        int lost = match->troops[*slot];

        ml_holdings_give (match->holdings, *slot, 0);
        match->troops[*slot] = MIN (rules->territories[*slot].troops, ML_MAX_TROOPS);
        ml_match_tell (match, ML_MATCH_REVERTED, match->player, .to = *slot, .troops = lost);
        had_any = TRUE;
      }
  return had_any;
}

void
ml_turns_offer_trade (MlMatch *match)
{
  if (ml_hand_find_next_set (&match->hands[match->player], &(MlCardSet){ 0 }))
    match->phase = ML_PHASE_TRADE;
  else
    match->phase = match->reserve > 0 ? ML_PHASE_DEPLOY : ML_PHASE_ASSAULT;
}

/* Assumed of the site: killers, losing conditions, objectives, autodeploy and decay, and income
 * come in that order, from the first turn on, and neutrals neither grow nor decay. Returns FALSE if
 * the mover is out and the game goes on. */
static gboolean
begin_turn (MlMatch *match)
{
  guint player = match->player;

  match->turn++;
  match->has_earned_card = FALSE;
  if (revert_killers (match))
    ml_turns_judge_loser (match, player, 0);
  if (!(match->alive & ML_PLAYER_BIT (player)))
    return ml_turns_judge_survivors (match);

  if (match->holdings->n_objectives[player] > 0)
    {
      end_game (match, ML_ENDING_OBJECTIVE, player);
      return TRUE;
    }

  ML_FOR_EACH (const guint, slot, match->map->growing)
    if (ml_match_get_owner (match, *slot) == player)
      ml_match_add_troops (match, *slot, match->map->autodeploy[*slot]);
  match->reserve = (int) MIN (ml_holdings_get_income (match->holdings, player), ML_MAX_TROOPS);
  ml_turns_offer_trade (match);
  ml_match_tell (match, ML_MATCH_TURN, player, .troops = match->reserve);
  return TRUE;
}

void
ml_turns_pass (MlMatch *match)
{
  do
    {
      match->player = match->player < match->settings.n_players ? match->player + 1 : 1;
      if (match->player == 1)
        begin_round (match);
    }
  while (match->phase != ML_PHASE_OVER
         && !((match->alive & ML_PLAYER_BIT (match->player)) && begin_turn (match)));
}

void
ml_turns_begin (MlMatch *match)
{
  for (guint player = 1; player <= match->settings.n_players; player++)
    if (match->holdings->counts[player] == 0)
      eliminate (match, player, 0, ML_ENDING_EMPTY_START);
  if (!ml_turns_judge_survivors (match))
    ml_turns_pass (match);
}
