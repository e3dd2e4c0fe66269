#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  ML_SEASON_SPRING,
  ML_SEASON_FALL,
  ML_SEASON_NONE,
} MlSeason;

typedef enum
{
  ML_JDIP_PHASE_MOVEMENT,
  ML_JDIP_PHASE_RETREAT,
  ML_JDIP_PHASE_ADJUSTMENT,
  ML_JDIP_PHASE_NONE,
} MlJdipPhase;

/* A moment in a game of Diplomacy. Years BC are negative, and there is no year 0. */
typedef struct
{
  MlSeason season;
  int year;
  MlJdipPhase phase;
} MlTurn;

/* Translated. */
const char *ml_season_get_label (MlSeason season);
const char *ml_jdip_phase_get_label (MlJdipPhase phase);

MlSeason ml_season_parse (const char *word);
MlJdipPhase ml_jdip_phase_parse (const char *word);

/* Takes the three parts in any order, or the form "S1901M". What is missing is none, or year 0. */
MlTurn ml_turn_parse (const char *text);
gboolean ml_turn_is_legal (MlTurn turn);
char *ml_turn_to_string (MlTurn turn);

G_END_DECLS
