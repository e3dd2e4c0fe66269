#pragma once

#include "games/conquer/balance/ml-bot-match.h"

G_BEGIN_DECLS

/* No count can overflow below this, and no two games of a lineup share a seed. */
#define ML_MAX_GAMES 10000000

/* Who plays each of a series of games, and on which seed. Games are numbered from 0.
 *
 * Chosen bots move on by one seat in each game, so those that are teammates in the first stay so.
 * Without them the strong styles play: one game in four is between styles, and each style has one
 * to itself, which shows whether they agree. */
typedef struct
{
  MlMatchSettings settings;
  guint64 seed;
  gboolean has_chosen_bots;
  MlBotStyle bots[ML_MAX_PLAYERS]; /* one for each player, if they are chosen */
  gboolean is_fresh;               /* it takes seeds that it would otherwise never come to */
} MlLineup;

MlBotMatch ml_lineup_get_match (const MlLineup *lineup, guint game);

/* The bots are the chosen ones, or else the strong styles. */
guint ml_lineup_count_bots (const MlLineup *lineup);
MlBotStyle ml_lineup_get_bot_style (const MlLineup *lineup, guint bot);
guint ml_lineup_find_bot (const MlLineup *lineup, guint game, guint player);
/* Whether the bots meet each other in @game, rather than one playing itself. */
gboolean ml_lineup_is_contest (const MlLineup *lineup, guint game);

G_END_DECLS
