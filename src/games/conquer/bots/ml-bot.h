#pragma once

#include "games/conquer/bots/ml-bot-weights.h"
#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

typedef enum
{
  ML_BOT_BEST,
  ML_BOT_BUILDER,
  ML_BOT_RAIDER,
  ML_BOT_PLAIN, /* the yardstick, which never changes */
  ML_N_BOT_STYLES,
} MlBotStyle;

/* The strong styles come first. */
#define ML_N_STRONG_STYLES ML_BOT_PLAIN

/* A name is for scripts, and never translated. The others are for people. */
const char *ml_bot_style_get_name (MlBotStyle style);
const char *ml_bot_style_get_title (MlBotStyle style);
const char *ml_bot_style_describe (MlBotStyle style);
/* NULL for `plain`. */
const MlBotWeights *ml_bot_style_get_weights (MlBotStyle style);

/* Room for bots to think in, for one thread. It serves every seat and style, in any match with the
 * map and settings of the one that it was made for. */
typedef struct _MlBot MlBot;

MlBot *ml_bot_new (const MlMatch *match);
void ml_bot_free (MlBot *bot);

/* Plays the rest of the mover's turn, from any phase. The moves depend only on @style and on how
 * @match stands, so a game can be taken back and played again. A bot sees through fog, but not into
 * other hands or the dice. */
void ml_bot_play_turn (MlBot *bot, MlMatch *match, MlBotStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBot, ml_bot_free)

G_END_DECLS
