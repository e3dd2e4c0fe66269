/* A turn is trading, planning, fighting, raids and regrouping. Planning looks at the whole map, so
 * it is done again only after an elimination, and a turn costs in step with the map. Planning more
 * often won no more games. */

#include "config.h"

#include "games/conquer/bots/ml-strong-bot.h"

#include <string.h>

#include "games/conquer/bots/ml-overrun.h"
#include "games/conquer/bots/ml-regrouping.h"
#include "games/conquer/bots/ml-tactics.h"
#include "games/conquer/bots/ml-trading.h"

struct _MlStrongBot
{
  MlOutlook *outlook;
  MlStrategy *strategy;
  MlRegrouping *regrouping;
};

MlStrongBot *
ml_strong_bot_new (const MlPlayMap *map, guint n_players)
{
  MlStrongBot *bot = g_new (MlStrongBot, 1);

  bot->outlook = ml_outlook_new (map, n_players);
  bot->strategy = ml_strategy_new (bot->outlook);
  bot->regrouping = ml_regrouping_new (bot->strategy);
  return bot;
}

void
ml_strong_bot_free (MlStrongBot *bot)
{
  ml_regrouping_free (bot->regrouping);
  ml_strategy_free (bot->strategy);
  ml_outlook_free (bot->outlook);
  g_free (bot);
}

static void
fight (MlStrategy *strategy)
{
  const MlMatch *match = strategy->outlook->match;
  MlPlayers alive;

  do
    {
      alive = match->alive;
      ml_strategy_survey (strategy);
      if (!ml_overrun_play (strategy->outlook, strategy->routes, strategy->planner.spare))
        {
          ml_strategy_decide (strategy);
          ml_tactics_follow_orders (strategy);
        }
    }
  while (match->alive != alive && ml_match_is_free_to_attack (match));

  ml_tactics_raid (strategy);
}

void
ml_strong_bot_play_turn (MlStrongBot *bot, MlMatch *match, const MlBotWeights *weights)
{
  guint turn = match->turn;

  ml_outlook_begin_turn (bot->outlook, match, weights);
  memset (bot->strategy->is_next_aim, 0, match->map->n_territories);
  if (match->phase == ML_PHASE_ADVANCE)
    ml_tactics_advance (bot->strategy);

  /* The cards of a loser can bring the turn back to trading. */
  while (match->phase != ML_PHASE_REINFORCE)
    {
      while (match->phase == ML_PHASE_TRADE && ml_trading_play (bot->outlook))
        {
          if (match->phase == ML_PHASE_OVER || match->turn != turn)
            return;
          ml_outlook_update (bot->outlook);
        }

      fight (bot->strategy);
      if (match->phase == ML_PHASE_OVER)
        return;
      if (!ml_match_must_trade (match))
        break;
    }

  ml_regrouping_play (bot->regrouping);
  if (!ml_match_play (match, &(MlMatchMove){ ML_MOVE_END_TURN }))
    g_return_if_reached ();
}
