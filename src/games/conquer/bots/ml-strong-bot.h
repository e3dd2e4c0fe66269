#pragma once

#include "games/conquer/bots/ml-bot-weights.h"
#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

typedef struct _MlStrongBot MlStrongBot;

/* @map must outlive the result. */
MlStrongBot *ml_strong_bot_new (const MlPlayMap *map, guint n_players);
void ml_strong_bot_free (MlStrongBot *bot);
void ml_strong_bot_play_turn (MlStrongBot *bot, MlMatch *match, const MlBotWeights *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStrongBot, ml_strong_bot_free)

G_END_DECLS
