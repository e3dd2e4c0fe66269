#include "config.h"

#include "games/conquer/bots/ml-trading.h"

static float
appraise_nukes (MlOutlook *outlook, MlCardSet set)
{
  const MlMatch *match = outlook->match;
  MlTransfer transfers[ML_SET_SIZE];
  float worth = 0;

  for (guint i = 0; i < ML_SET_SIZE; i++)
    {
      guint slot = match->hands[outlook->me].cards[set.at[i]].slot;
      guint owner = ml_match_get_owner (match, slot);

      transfers[i] = (MlTransfer){ slot, owner, 0 };
      worth += (float) match->troops[slot]
               * (ml_outlook_is_target (outlook, slot) ? outlook->enmity[owner] : -1);
    }
  return worth + ml_outlook_appraise (outlook, transfers, ML_SET_SIZE, 1);
}

static float
appraise_set (MlOutlook *outlook, MlCardSet set)
{
  const MlMatch *match = outlook->match;
  const MlHand *hand = &match->hands[outlook->me];
  int troops = ml_hand_get_set_troops (hand, set, match->settings.spoils, match->n_traded);

  if (troops == 0)
    return appraise_nukes (outlook, set);

  for (guint i = 0; i < ML_SET_SIZE; i++)
    troops += ml_outlook_is_mine (outlook, hand->cards[set.at[i]].slot) ? ML_CARD_BONUS : 0;
  return (float) troops;
}

/* An escalating set grows while the others trade, but troops may be needed now. */
static gboolean
can_wait (const MlOutlook *outlook, float worth)
{
  const MlMatch *match = outlook->match;

  if (match->settings.spoils != ML_SPOILS_ESCALATING)
    return worth <= 0;

  for (guint player = 1; player <= match->settings.n_players; player++)
    if ((outlook->rivals & ML_PLAYER_BIT (player))
        && (outlook->holdings->n_objectives[player] > 0 || outlook->enmity[player] == 1
            || worth > (float) outlook->troops[player]))
      return FALSE;
  return worth < outlook->weights->hoard * (float) outlook->troops[outlook->me]
         && match->round != match->settings.round_limit;
}

gboolean
ml_trading_play (MlOutlook *outlook)
{
  MlMatch *match = outlook->match;
  MlMatchMove move = { ML_MOVE_TRADE };
  float best = -G_MAXFLOAT;

  for (MlCardSet set = { 0 }; ml_hand_find_next_set (&match->hands[outlook->me], &set);)
    {
      float worth = appraise_set (outlook, set);

      if (worth > best)
        {
          best = worth;
          move.set = set;
        }
    }
  return (ml_match_must_trade (match) || !can_wait (outlook, best)) && ml_match_play (match, &move);
}
