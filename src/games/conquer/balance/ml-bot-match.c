#include "config.h"

#include "games/conquer/balance/ml-bot-match.h"

#include "games/conquer/play/ml-preview.h"

void
ml_bot_match_start (const MlBotMatch *self, MlMatch *match, MlNotices *notices)
{
  g_autoptr (MlDrop) drop = ml_drop_new (match->map->rules, self->settings.n_players);

  ml_preview_deal (drop, self->seed, notices);
  ml_match_start (match, drop, self->seed);
}

void
ml_bot_match_play (const MlBotMatch *self, MlMatch *match, MlBot *bot)
{
  ml_bot_match_start (self, match, NULL);
  while (match->phase != ML_PHASE_OVER)
    ml_bot_play_turn (bot, match, self->styles[match->player]);
}
