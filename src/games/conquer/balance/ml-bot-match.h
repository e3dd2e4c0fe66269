#pragma once

#include "games/conquer/bots/ml-bot.h"

G_BEGIN_DECLS

/* All that it takes, with the map, to play a game between bots again. */
typedef struct
{
  MlMatchSettings settings;
  MlBotStyle styles[ML_MAX_PLAYERS + 1]; /* by player */
  guint seed;                            /* of the drop too, as ml_preview_deal() takes it */
} MlBotMatch;

/* Deals and starts it in @match, which has the same settings. ml_bot_play_turn() with the mover's
 * style then plays it. @notices, which may be NULL, gets the dealer's warning. */
void ml_bot_match_start (const MlBotMatch *self, MlMatch *match, MlNotices *notices);

/* Starts it and plays it to its end. */
void ml_bot_match_play (const MlBotMatch *self, MlMatch *match, MlBot *bot);

G_END_DECLS
