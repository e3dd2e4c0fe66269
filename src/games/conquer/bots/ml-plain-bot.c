/* The yardstick for the other bots, so its play must never improve. It trades as soon as it can,
 * deploys everything on a random territory that borders an enemy, assaults wherever it has at least
 * two troops more than a neighbour, advances all, and never reinforces. */

#include "config.h"

#include "games/conquer/bots/ml-plain-bot.h"

#define LEAD 2

/* Neutrals are enemies too. */
static gboolean
leads_to_enemy (const MlMatch *match, const MlEdge *edge)
{
  return edge->type == ML_LINK_BORDER
         && !ml_match_is_friend (match, match->player, ml_match_get_owner (match, edge->place))
         && ml_holdings_opens (match->holdings, match->player, edge);
}

static gboolean
borders_enemy (const MlMatch *match, guint slot)
{
  ML_FOR_EACH_EDGE (edge, match->map->graph->out, slot)
    if (leads_to_enemy (match, edge))
      return TRUE;
  return FALSE;
}

static MlMatchMove
choose_deployment (const MlMatch *match, MlRandom *random)
{
  guint choices[2] = { 0 }, counts[2] = { 0 }; /* by whether it borders an enemy */

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    if (ml_match_get_owner (match, slot) == match->player)
      {
        gboolean is_front = borders_enemy (match, slot);

        if (ml_random_below (random, ++counts[is_front]) == 0)
          choices[is_front] = slot;
      }
  return (MlMatchMove){ ML_MOVE_DEPLOY, .to = choices[counts[TRUE] > 0], .troops = match->reserve };
}

/* Looks on from *@from, round the map. The assault goes on for as long as the lead is sure to. */
static MlMatchMove
choose_assault (const MlMatch *match, guint *from, MlRandom *random)
{
  guint n_territories = match->map->n_territories;

  for (guint i = 0; i < n_territories; i++, *from = *from + 1 < n_territories ? *from + 1 : 0)
    {
      guint to = 0, count = 0;

      if (ml_match_get_owner (match, *from) != match->player || match->troops[*from] <= LEAD
          || ml_match_is_entrenched (match, *from))
        continue;

      ML_FOR_EACH_EDGE (edge, match->map->graph->out, *from)
        if (match->troops[*from] >= match->troops[edge->place] + LEAD
            && leads_to_enemy (match, edge) && ml_random_below (random, ++count) == 0)
          to = edge->place;
      if (count > 0)
        return (MlMatchMove){ ML_MOVE_ASSAULT, *from, to, match->troops[to] + LEAD - 1 };
    }
  return (MlMatchMove){ ML_MOVE_END_TURN };
}

void
ml_plain_bot_play_turn (MlMatch *match)
{
  MlRandom random = ml_match_seed_choices (match);
  guint turn = match->turn, from = ml_random_below (&random, match->map->n_territories);

  while (match->phase != ML_PHASE_OVER && match->turn == turn)
    {
      MlMatchMove move = { ML_MOVE_END_TURN };

      if (match->phase == ML_PHASE_TRADE)
        {
          move.kind = ML_MOVE_TRADE;
          ml_hand_find_next_set (&match->hands[match->player], &move.set);
        }
      else if (match->phase == ML_PHASE_DEPLOY)
        move = choose_deployment (match, &random);
      else if (match->phase == ML_PHASE_ASSAULT)
        move = choose_assault (match, &from, &random);
      else if (match->phase == ML_PHASE_ADVANCE)
        {
          move = (MlMatchMove){ ML_MOVE_ADVANCE, .troops = match->troops[match->advance_from] - 1 };
          from = match->advance_to;
        }

      if (!ml_match_play (match, &move))
        g_return_if_reached ();
    }
}
