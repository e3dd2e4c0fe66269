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
                    N_ ("Weighs its own gain against harm to rivals") },
  [ML_BOT_BUILDER] = { "builder", NC_ ("bot", "Builder"), N_ ("Collects bonuses and guards them") },
  [ML_BOT_RAIDER] = { "raider", NC_ ("bot", "Raider"), N_ ("Breaks bonuses and hunts the weak") },
  [ML_BOT_PLAIN] = { "plain", NC_ ("bot", "Plain"),
                     N_ ("Attacks whatever is weaker, without a plan") },
};

/* clang-format off */
static const MlBotWeights weights[ML_N_STRONG_STYLES] = {
  [ML_BOT_BEST] = { 2.84F, 3.59F, 0.25F, 0.79F, 0.25F, 0.16F, 0.93F, 0.74F, 1.93F, 1.5F, 0.49F, 0.85F, 0.35F, 0.73F, 40 },
  [ML_BOT_BUILDER] = { 5.0F, 2.0F, 0.25F, 0.4F, 0.25F, 0.2F, 0.8F, 0.9F, 1.9F, 1.3F, 0.55F, 0.8F, 0.15F, 0.7F, 40 },
  [ML_BOT_RAIDER] = { 2.2F, 5.0F, 0.6F, 0.79F, 0.25F, 0.25F, 1.1F, 0.5F, 1.0F, 1.3F, 0.45F, 0.8F, 0.45F, 0.4F, 40 },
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
