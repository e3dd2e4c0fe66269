#include "config.h"

#include "games/conquer/bots/ml-bot.h"

#include <glib/gi18n.h>

#include "games/conquer/bots/ml-plain-bot.h"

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

struct _MlBot
{
  guint n_players;
};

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
  return g_new0 (MlBot, 1);
}

void
ml_bot_free (MlBot *bot)
{
  g_free (bot);
}

void
ml_bot_play_turn (MlBot *bot, MlMatch *match, MlBotStyle style)
{
  g_return_if_fail (match->phase != ML_PHASE_OVER);

  ml_plain_bot_play_turn (match);
}
