#pragma once

#include "games/conquer/bots/ml-bot.h"
#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* A moment of a game that shows something. ml_lineup_get_match() plays that game again. */
typedef struct
{
  guint game;
  guint round;  /* 0 when there is no example */
  guint player; /* whom to watch, or 0 */
} MlSighting;

/* Keeps the one from the earlier game, so that the order in which games end makes no difference. */
static inline void
ml_sighting_keep_first (MlSighting *kept, MlSighting other)
{
  if (kept->round == 0 || other.game < kept->game)
    *kept = other;
}

/* In the place of a style, for a game that was between several. */
#define ML_MIXED_STYLES ML_N_BOT_STYLES

/* How often something came about. It is counted by style: that of the player concerned, or else
 * that of the whole game. */
typedef struct
{
  guint tries[ML_MIXED_STYLES + 1], hits[ML_MIXED_STYLES + 1];
  MlSighting hit, miss;
} MlShare;

void ml_share_add (MlShare *share, guint style, gboolean is_hit, MlSighting sighting);

guint ml_share_count_tries (const MlShare *share);
guint ml_share_count_hits (const MlShare *share);

/* A 95% margin is so many standard errors. */
#define ML_MARGIN_IN_ERRORS 1.96

/* With its 95% margin. Without any try it is 0, give or take 1. */
MlChance ml_share_get (const MlShare *share);
MlChance ml_share_estimate (guint hits, guint tries);

G_END_DECLS
