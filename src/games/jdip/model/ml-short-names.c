/* Abbreviates a province's name as Diplomacy players do. It lists three-letter candidates from the
 * most usual form down, and takes the first that is free. */

#include "config.h"

#include "games/jdip/model/ml-short-names.h"

#include <string.h>

#include "games/jdip/model/ml-province-names.h"

/* Many provinces start or end with these, so they say little. */
#define QUALIFIERS                                                                                 \
  "^((north|south|east|west)(ern)?|upper|lower|inner|outer|central|mid|new|great|little)$"
#define WATERS "^(sea|ocean|bay|gulf|channel|straits?|sound)$"
/* These would read as words in an order. */
#define WORDS "^(and|any|for|not|off|sea|the|via)$"

static gboolean
is_one_of (const char *pattern, const char *word)
{
  return g_regex_match_simple (pattern, word, 0, 0);
}

static GStrv
split_words (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0'; at++)
    if (*at != '\'')
      g_string_append_c (text, g_ascii_isalpha (*at) ? g_ascii_tolower (*at) : ' ');
  if (g_str_has_prefix (text->str, "the "))
    g_string_erase (text, 0, strlen ("the "));
  return ml_jdip_split (text->str, " ");
}

static void
offer (GPtrArray *names, char first, const char *rest)
{
  g_ptr_array_add (names, g_strdup_printf ("%c%.2s", first, rest));
}

static GPtrArray *
list_candidates (GStrv words, const char *letters)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  guint n_words = g_strv_length (words);
  const char *last = n_words > 1 ? words[n_words - 1] : "";

  /* Gulf of Lyon is "gol", North Sea "nth", North Africa "naf" and Black Sea "bla". */
  if (n_words > 2)
    offer (names, *letters, (char[]){ *words[1], *last });
  if (n_words == 2 && is_one_of (WATERS, last) && g_str_has_suffix (words[0], "th")
      && is_one_of (QUALIFIERS, words[0]))
    offer (names, *letters, "th");
  if (n_words == 2 && is_one_of (QUALIFIERS, words[0]) && !is_one_of (WATERS, last))
    offer (names, *letters, last);
  offer (names, *letters, letters + 1);
  offer (names, *letters, last);

  /* Then the consonants, since they say more: beside Norway, Normandy is "nrm". */
  for (const char *second = letters + 1; *second != '\0' && second < letters + 12; second++)
    for (const char *third = second + 1; *third != '\0' && third < letters + 12; third++)
      if (strchr ("aeiou", *second) == NULL && strchr ("aeiou", *third) == NULL)
        offer (names, *letters, (char[]){ *second, *third });
  for (const char *third = letters + 3; *third != '\0'; third++)
    offer (names, *letters, (char[]){ letters[1], *third });
  return names;
}

static gboolean
is_free (GHashTable *index, MlId province, const char *name)
{
  MlId namesake = ml_province_index_find (index, name);

  return strlen (name) >= 3 && (namesake == 0 || namesake == province) && !is_one_of (WORDS, name);
}

char *
ml_province_suggest_short_name (MlMap *map, MlId board, MlId province, const char *full_name)
{
  g_autoptr (GHashTable) index = ml_province_index_new (map, board);
  g_auto (GStrv) words = split_words (full_name);
  g_autofree char *joined = g_strjoinv ("", words);
  g_autofree char *letters =
      g_strdup_printf ("%s%.*s", joined, MAX (0, 3 - (int) strlen (joined)), "prv");
  g_autoptr (GPtrArray) names = list_candidates (words, letters);

  for (guint i = 0; i < names->len; i++)
    if (is_free (index, province, names->pdata[i]))
      return g_strdup (names->pdata[i]);

  for (guint number = 2;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%.3s%u", letters, number);

      if (is_free (index, province, name))
        return g_steal_pointer (&name);
    }
}
