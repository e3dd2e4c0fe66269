/* Matches a tag to a terrain by its words: an exact name is best, then the same words, then a word
 * in common, then a synonym. */

#include "config.h"

#include "generate/starts/ml-start-settings.h"

#include <string.h>

#include "base/ml-text.h"

typedef enum
{
  FIT_NONE,
  FIT_SYNONYM,
  FIT_WORD,
  FIT_WHOLE,
  FIT_EXACT,
} Fit;

/* Modules are written in English, so these are not translated. */
static const char *const synonyms[] = {
  " sea ocean water lake coast bay ",
  " plain clear grass grassland meadow field land steppe ",
  " forest wood woodland tree jungle bramble ",
  " mountain hill highland peak ",
  " desert sand dune ",
  " swamp bog marsh fen ",
  " ice snow drift tundra glacier ",
};

/* The words of @name in the singular, with a space on either side of each. */
static char *
normalise (const char *name)
{
  g_autofree char *folded = ml_text_fold (name);
  g_auto (GStrv) words = g_strsplit_set (folded, " -_.,/()", -1);
  GString *text = g_string_new (" ");

  for (guint i = 0; words[i] != NULL; i++)
    if (words[i][0] != '\0')
      {
        gsize length = strlen (words[i]);

        g_string_append_len (text, words[i], length - (length > 3 && words[i][length - 1] == 's'));
        g_string_append_c (text, ' ');
      }
  return g_string_free (text, FALSE);
}

static gboolean
share_a_word (const char *a, const char *b)
{
  for (const char *end; (end = strchr (a + 1, ' ')) != NULL; a = end)
    {
      g_autofree char *word = g_strndup (a, end - a + 1);

      if (strstr (b, word) != NULL)
        return TRUE;
    }
  return FALSE;
}

static Fit
measure_fit (const char *terrain_name, const char *tag)
{
  g_autofree char *terrain = normalise (terrain_name);

  if (g_str_equal (terrain, " "))
    return FIT_NONE;
  if (strstr (tag, terrain) != NULL)
    return g_str_equal (tag, terrain) ? FIT_WHOLE : FIT_WORD;

  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (strstr (synonyms[i], terrain) != NULL && share_a_word (tag, synonyms[i]))
      return FIT_SYNONYM;
  return FIT_NONE;
}

int
ml_terrain_names_match (GPtrArray *terrains, const char *tag)
{
  g_autofree char *words = normalise (tag);
  Fit best_fit = FIT_NONE;
  int best = -1;

  for (guint i = 0; i < terrains->len; i++)
    {
      Fit fit = g_str_equal (terrains->pdata[i], tag) ? FIT_EXACT
                                                      : measure_fit (terrains->pdata[i], words);

      if (fit > best_fit)
        {
          best_fit = fit;
          best = i;
        }
    }
  return best;
}
