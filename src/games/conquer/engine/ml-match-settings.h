#pragma once

#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

typedef enum
{
  ML_SPOILS_ESCALATING,
  ML_SPOILS_FLAT,
  ML_SPOILS_NUCLEAR,
  ML_SPOILS_ZOMBIE,
  ML_SPOILS_NONE,
  ML_N_SPOILS,
} MlSpoils;

/* How troops may be moved at the end of a turn. */
typedef enum
{
  ML_REINFORCE_CHAINED,
  ML_REINFORCE_ADJACENT,
  ML_REINFORCE_UNLIMITED,
  ML_REINFORCE_PARACHUTE,
  ML_REINFORCE_NONE,
  ML_N_REINFORCE_RULES,
} MlReinforceRule;

#define ML_MAX_TEAM_SIZE 4
/* A game without a round limit is given up after so many. */
#define ML_MAX_ROUNDS 200

/* The options of a game on the site. Zeros are its defaults. */
typedef struct
{
  guint n_players;
  MlSpoils spoils;
  MlReinforceRule reinforce;
  gboolean is_trench;
  guint team_size;   /* 0 or 1 for no teams */
  guint round_limit; /* or 0 */
} MlMatchSettings;

/* A name is for scripts, and never translated. A title is for people. */
const char *ml_spoils_get_name (MlSpoils spoils);
const char *ml_spoils_get_title (MlSpoils spoils);
const char *ml_reinforce_rule_get_name (MlReinforceRule rule);
const char *ml_reinforce_rule_get_title (MlReinforceRule rule);

/* Whether @n_players make two or more full teams. */
static inline gboolean
ml_team_size_fits (guint team_size, guint n_players)
{
  return team_size <= 1
         || (team_size <= ML_MAX_TEAM_SIZE && n_players % team_size == 0 && n_players > team_size);
}

static inline guint
ml_match_settings_count_teams (const MlMatchSettings *settings)
{
  return settings->n_players / MAX (1, settings->team_size);
}

/* @player and their teammates. Teams take turns, so seats 1 and 3 of four are one. */
MlPlayers ml_match_settings_get_team (const MlMatchSettings *settings, guint player);

G_END_DECLS
