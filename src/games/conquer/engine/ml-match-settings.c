#include "config.h"

#include "games/conquer/engine/ml-match-settings.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name, *title;
} Choice;

static const Choice spoils_choices[ML_N_SPOILS] = {
  [ML_SPOILS_ESCALATING] = { "escalating", NC_ ("spoils", "Escalating") },
  [ML_SPOILS_FLAT] = { "flat", NC_ ("spoils", "Flat Rate") },
  [ML_SPOILS_NUCLEAR] = { "nuclear", NC_ ("spoils", "Nuclear") },
  [ML_SPOILS_ZOMBIE] = { "zombie", NC_ ("spoils", "Zombie") },
  [ML_SPOILS_NONE] = { "none", NC_ ("spoils", "None") },
};

static const Choice reinforce_choices[ML_N_REINFORCE_RULES] = {
  [ML_REINFORCE_CHAINED] = { "chained", NC_ ("reinforcement", "Chained") },
  [ML_REINFORCE_ADJACENT] = { "adjacent", NC_ ("reinforcement", "Adjacent") },
  [ML_REINFORCE_UNLIMITED] = { "unlimited", NC_ ("reinforcement", "Unlimited") },
  [ML_REINFORCE_PARACHUTE] = { "parachute", NC_ ("reinforcement", "Parachute") },
  [ML_REINFORCE_NONE] = { "none", NC_ ("reinforcement", "None") },
};

const char *
ml_spoils_get_name (MlSpoils spoils)
{
  return spoils_choices[spoils].name;
}

const char *
ml_spoils_get_title (MlSpoils spoils)
{
  return g_dpgettext2 (NULL, "spoils", spoils_choices[spoils].title);
}

const char *
ml_reinforce_rule_get_name (MlReinforceRule rule)
{
  return reinforce_choices[rule].name;
}

const char *
ml_reinforce_rule_get_title (MlReinforceRule rule)
{
  return g_dpgettext2 (NULL, "reinforcement", reinforce_choices[rule].title);
}

MlPlayers
ml_match_settings_get_team (const MlMatchSettings *settings, guint player)
{
  guint n_teams = ml_match_settings_count_teams (settings);
  MlPlayers team = 0;

  for (guint mate = (player - 1) % n_teams + 1; mate <= settings->n_players; mate += n_teams)
    team |= ML_PLAYER_BIT (mate);
  return team;
}
