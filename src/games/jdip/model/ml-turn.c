#include "config.h"

#include "games/jdip/model/ml-turn.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/jdip/model/ml-province-names.h"

static const char *
season_to_string (MlSeason season)
{
  return (const char *[]){ NC_ ("season", "Spring"), NC_ ("season", "Fall"), NULL }[season];
}

static const char *
phase_to_string (MlJdipPhase phase)
{
  return (const char *[]){ N_ ("Movement"), N_ ("Retreat"), N_ ("Adjustment"), NULL }[phase];
}

const char *
ml_season_get_label (MlSeason season)
{
  return g_dpgettext2 (NULL, "season", season_to_string (season));
}

const char *
ml_jdip_phase_get_label (MlJdipPhase phase)
{
  return _ (phase_to_string (phase));
}

/* Whether @word is the initial of @full, or starts with its first three letters. */
static gboolean
stands_for (const char *word, const char *full)
{
  return word != NULL && g_ascii_strncasecmp (word, full, strlen (word) == 1 ? 1 : 3) == 0;
}

MlSeason
ml_season_parse (const char *word)
{
  if (stands_for (word, "spring") || stands_for (word, "summer"))
    return ML_SEASON_SPRING;
  return stands_for (word, "fall") || stands_for (word, "winter") ? ML_SEASON_FALL : ML_SEASON_NONE;
}

MlJdipPhase
ml_jdip_phase_parse (const char *word)
{
  for (MlJdipPhase phase = 0; phase < ML_JDIP_PHASE_NONE; phase++)
    if (stands_for (word, phase_to_string (phase)))
      return phase;
  return stands_for (word, "b") ? ML_JDIP_PHASE_ADJUSTMENT : ML_JDIP_PHASE_NONE;
}

static GStrv
split_turn (const char *text)
{
  g_autofree char *spaced = NULL;

  if (text != NULL && strlen (text) == strlen ("S1901M") && strspn (text + 1, "0123456789") == 4)
    spaced = g_strdup_printf ("%c %.4s %c", text[0], text + 1, text[5]);
  return ml_jdip_split (spaced != NULL ? spaced : text, " ,:;[](){}_|/\\\"'\t\r\n");
}

MlTurn
ml_turn_parse (const char *text)
{
  g_auto (GStrv) words = split_turn (text);
  MlTurn turn = { ML_SEASON_NONE, 0, ML_JDIP_PHASE_NONE };
  gboolean is_bc = FALSE;

  for (char **word = words; *word != NULL; word++)
    {
      char *rest;
      gint64 year = g_ascii_strtoll (*word, &rest, 10);

      if (rest != *word && year >= -ML_NUMBER_MAX && year <= ML_NUMBER_MAX)
        turn.year = (int) year;
      if (g_ascii_strcasecmp (rest, "bc") == 0)
        is_bc = TRUE;
      else if (ml_season_parse (*word) != ML_SEASON_NONE)
        turn.season = ml_season_parse (*word);
      else if (ml_jdip_phase_parse (*word) != ML_JDIP_PHASE_NONE)
        turn.phase = ml_jdip_phase_parse (*word);
    }
  if (is_bc)
    turn.year = -ABS (turn.year);
  return turn;
}

gboolean
ml_turn_is_legal (MlTurn turn)
{
  return turn.season != ML_SEASON_NONE && turn.phase != ML_JDIP_PHASE_NONE && turn.year != 0
         && (turn.phase != ML_JDIP_PHASE_ADJUSTMENT || turn.season == ML_SEASON_FALL);
}

char *
ml_turn_to_string (MlTurn turn)
{
  g_return_val_if_fail (ml_turn_is_legal (turn), NULL);

  return g_strdup_printf ("%s, %d%s, %s", season_to_string (turn.season), ABS (turn.year),
                          turn.year < 0 ? " BC" : "", phase_to_string (turn.phase));
}
