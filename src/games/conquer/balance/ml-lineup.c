#include "config.h"

#include "games/conquer/balance/ml-lineup.h"

/* As many as the Drop view can be given. */
#define N_SEEDS ((guint) ML_NUMBER_MAX + 1)
/* A contest, and then a game for each style. */
#define CYCLE (1 + ML_N_STRONG_STYLES)

guint
ml_lineup_count_bots (const MlLineup *lineup)
{
  return lineup->has_chosen_bots ? lineup->settings.n_players : ML_N_STRONG_STYLES;
}

MlBotStyle
ml_lineup_get_bot_style (const MlLineup *lineup, guint bot)
{
  return lineup->has_chosen_bots ? lineup->bots[bot] : (MlBotStyle) bot;
}

gboolean
ml_lineup_is_contest (const MlLineup *lineup, guint game)
{
  return lineup->has_chosen_bots || game % CYCLE == 0;
}

guint
ml_lineup_find_bot (const MlLineup *lineup, guint game, guint player)
{
  guint team = (player - 1) % ml_match_settings_count_teams (&lineup->settings);

  if (lineup->has_chosen_bots)
    return (game + player - 1) % lineup->settings.n_players;
  if (ml_lineup_is_contest (lineup, game))
    return (game / CYCLE + team) % ML_N_STRONG_STYLES;
  return game % CYCLE - 1;
}

MlBotMatch
ml_lineup_get_match (const MlLineup *lineup, guint game)
{
  MlRandom random = ml_random_seed (lineup->seed, 0);
  guint first = ml_random_below (&random, N_SEEDS) + (lineup->is_fresh ? N_SEEDS / 2 : 0);
  MlBotMatch match = { lineup->settings, .seed = (first + game) % N_SEEDS };

  for (guint player = 1; player <= lineup->settings.n_players; player++)
    match.styles[player] =
        ml_lineup_get_bot_style (lineup, ml_lineup_find_bot (lineup, game, player));
  return match;
}
