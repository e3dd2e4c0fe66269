#pragma once

#include "games/conquer/engine/ml-match.h"

G_BEGIN_DECLS

void ml_plain_bot_play_turn (MlMatch *match);

G_END_DECLS
