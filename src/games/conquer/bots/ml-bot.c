#include "config.h"

#include "games/conquer/bots/ml-bot.h"

#include <glib/gi18n.h>

#include "games/conquer/bots/ml-plain-bot.h"
#include "games/conquer/bots/ml-strong-bot.h"

static const struct
{
  const char *name, *title, *description;
} styles[ML_N_BOT_STYLES] = {
  [ML_BOT_BEST] = { "best", NC_ ("bot", "Best"),
                    N_ ("Spares its troops, collects cards and strikes to eliminate") },
  [ML_BOT_BUILDER] = { "builder", NC_ ("bot", "Builder"), N_ ("Collects bonuses and guards them") },
  [ML_BOT_RAIDER] = { "raider", NC_ ("bot", "Raider"), N_ ("Breaks bonuses and hunts the weak") },
  [ML_BOT_PLAIN] = { "plain", NC_ ("bot", "Plain"),
                     N_ ("Attacks whatever is weaker, without a plan") },
};

/* docs/bots.md says where these come from. */
/* clang-format off */
static const MlBotWeights weights[ML_N_STRONG_STYLES] = {
  [ML_BOT_BEST] = {
    .horizon = 2.84F, .spite = 3.59F, .rivalry = 0.25F, .exposure = 0.79F, .objective = 0.25F,
    .card = 0.16F, .bounty = 0.93F, .guard = 0.74F, .guard_limit = 1.93F, .margin = 1.5F,
    .least_chance = 0.49F, .advance = 0.85F, .delay = 0.35F, .hoard = 0.73F, .patience = 40,
  },
  [ML_BOT_BUILDER] = {
    .horizon = 5.0F, .spite = 2.0F, .rivalry = 0.25F, .exposure = 0.4F, .objective = 0.25F,
    .card = 0.2F, .bounty = 0.8F, .guard = 0.9F, .guard_limit = 1.9F, .margin = 1.3F,
    .least_chance = 0.55F, .advance = 0.8F, .delay = 0.15F, .hoard = 0.7F, .patience = 40,
  },
  [ML_BOT_RAIDER] = {
    .horizon = 2.2F, .spite = 5.0F, .rivalry = 0.6F, .exposure = 0.79F, .objective = 0.25F,
    .card = 0.25F, .bounty = 1.1F, .guard = 0.5F, .guard_limit = 1.0F, .margin = 1.3F,
    .least_chance = 0.45F, .advance = 0.8F, .delay = 0.45F, .hoard = 0.4F, .patience = 40,
  },
};
/* clang-format on */

struct _MlBot
{
  const MlPlayMap *map;
  MlStrongBot *strong;
};

const MlBotWeights *
ml_bot_style_get_weights (MlBotStyle style)
{
  return style < ML_N_STRONG_STYLES ? &weights[style] : NULL;
}

const char *
ml_bot_style_get_name (MlBotStyle style)
{
  return styles[style].name;
}

const char *
ml_bot_style_get_title (MlBotStyle style)
{
  return g_dpgettext2 (NULL, "bot", styles[style].title);
}

const char *
ml_bot_style_describe (MlBotStyle style)
{
  return _ (styles[style].description);
}

MlBot *
ml_bot_new (const MlMatch *match)
{
  MlBot *bot = g_new (MlBot, 1);

  bot->map = ml_play_map_ref (match->map);
  bot->strong = ml_strong_bot_new (match->map, match->settings.n_players);
  return bot;
}

void
ml_bot_free (MlBot *bot)
{
  ml_strong_bot_free (bot->strong);
  ml_play_map_unref (bot->map);
  g_free (bot);
}

void
ml_bot_play_turn (MlBot *bot, MlMatch *match, MlBotStyle style)
{
  g_return_if_fail (match->phase != ML_PHASE_OVER && match->map == bot->map);

  if (style == ML_BOT_PLAIN)
    ml_plain_bot_play_turn (match);
  else
    ml_strong_bot_play_turn (bot->strong, match, &weights[style]);
}
