/* Invents names from tables of syllables, and draws again when one is rude or too like another.
 * Names one letter apart are found by their one-letter deletions, as in SymSpell. */

#include "config.h"

#include "generate/terrain/ml-names.h"

#include <string.h>

#define MAX_TERRITORY_LENGTH 7
#define MAX_CONTINENT_LENGTH 9
#define PATIENCE 40 /* attempts, after which names may be longer and more alike */

/* A name is an opening, a vowel, a link and an ending, each one of these words. Every ending starts
 * with a vowel and every link is a cluster that English has, so any choice can be said. */
typedef struct
{
  const char *openings, *vowels, *links, *territory_endings, *continent_endings;
} Language;

static const Language languages[] = {
  { "b br c d f g h k l m r s st t th w", "a e i o a e", "ld ll m nd nw rb rd rl rn rw st v",
    "ay ell en ey ick on ow orth", "eland emark ering" },
  { "b c f fl l m n p r s t tr v", "a e i o a u", "l ll m n nt r rn rr s v",
    "a ano ena ia ino o ona ara", "avia oria entia" },
  { "b d dr f g h j k n r s sk sv t v", "a e o u y a", "ld lm lv nd rg rn rs sk st v",
    "a al en ik und um ar", "aheim aland amark" },
  { "b d h j k m n q r s sh t z", "a a i u e", "b d f h hr l m r sh z", "ad an ar ir un im ah",
    "astan abar ara" },
  { "h k l m n p r t w", "a o u e ai a", "h k l m n ng p r", "a ea i oa u ani olo",
    "anui aroa ahiki" },
  { "b br d g k l m p r st v z", "e o a u i", "d l lk n r rn sk st v z", "ov in ets ava ek ica",
    "ovia enia oria" },
  { "c d k l m n p ph s t th x z", "e a y o i", "d l m n nth r rk s th", "os ia on ea is ys ene",
    "onia essa aria" },
  { "b c d g gl k l m p r t tr", "a e o i u", "l ll nn r rr rv nm v", "an ach oe ick yn ock ey",
    "owan edon ennan" },
};

/* No name may contain one of these. */
static const char *const rude[] = {
  "anal",  "anus",  "arse", "bast", "cock", "cum",  "cunt", "dick", "dild", "fag",  "fann",
  "fuk",   "gay",   "hell", "homo", "jew",  "jiz",  "kik",  "kill", "kun",  "milf", "moron",
  "nazi",  "neg",   "nig",  "paki", "pedo", "peni", "pis",  "porn", "pus",  "puta", "rape",
  "satan", "semen", "sex",  "shit", "sida", "tard", "turd", "vulv", "wank",
};

struct _MlNames
{
  MlRandom *random;
  guint first_language;
  GHashTable *used; /* whole names, and how they begin */
  GHashTable *deletions;
};

MlNames *
ml_names_new (MlRandom *random)
{
  MlNames *names = g_new (MlNames, 1);

  *names = (MlNames){ random, ml_random_below (random, G_N_ELEMENTS (languages)),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return names;
}

void
ml_names_free (MlNames *names)
{
  g_hash_table_unref (names->used);
  g_hash_table_unref (names->deletions);
  g_free (names);
}

static void
append_one (MlNames *names, GString *name, const char *choices)
{
  g_auto (GStrv) words = g_strsplit (choices, " ", -1);

  g_string_append (name, words[ml_random_below (names->random, g_strv_length (words))]);
}

static gboolean
is_polite (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rude); i++)
    if (strstr (name, rude[i]) != NULL)
      return FALSE;
  return TRUE;
}

/* Two names that are a letter apart share one of these: itself, or itself less a letter. */
static GStrv
list_deletions (const char *name)
{
  gsize length = strlen (name);
  GStrv deletions = g_new0 (char *, length + 2);

  for (gsize i = 0; i <= length; i++)
    deletions[i] = g_strdup_printf ("%.*s%s", (int) i, name, name + MIN (i + 1, length));
  return deletions;
}

static gboolean
has_lookalike (const MlNames *names, GStrv deletions)
{
  for (guint i = 0; deletions[i] != NULL; i++)
    if (g_hash_table_contains (names->deletions, deletions[i]))
      return TRUE;
  return FALSE;
}

/* Players pick from a list of names, so each should differ from the rest in its first letters, and
 * in more than one. */
static gboolean
reserve (MlNames *names, const char *name, guint attempt)
{
  g_autofree char *start = g_strndup (name, 3 + attempt / PATIENCE);
  g_auto (GStrv) deletions = list_deletions (name);

  if (!is_polite (name) || g_hash_table_contains (names->used, start)
      || g_hash_table_contains (names->used, name)
      || (attempt < 3 * PATIENCE && has_lookalike (names, deletions)))
    return FALSE;
  for (guint i = 0; deletions[i] != NULL; i++)
    g_hash_table_add (names->deletions, g_strdup (deletions[i]));
  for (gsize length = 3; length <= strlen (name); length++)
    g_hash_table_add (names->used, g_strndup (name, length));
  return TRUE;
}

static char *
invent (MlNames *names, guint number, gboolean is_continent)
{
  const Language *language =
      &languages[(names->first_language + number) % G_N_ELEMENTS (languages)];
  GString *name = g_string_new (NULL);

  for (guint attempt = 0;; attempt++)
    {
      g_string_truncate (name, 0);
      if (ml_random_below (names->random, 8) != 0)
        append_one (names, name, language->openings);
      append_one (names, name, language->vowels);
      append_one (names, name, language->links);
      append_one (names, name,
                  is_continent ? language->continent_endings : language->territory_endings);
      if (name->len >= 4
          && name->len <= (is_continent ? MAX_CONTINENT_LENGTH : MAX_TERRITORY_LENGTH)
                              + attempt / PATIENCE
          && reserve (names, name->str, attempt))
        break;
    }
  name->str[0] = g_ascii_toupper (name->str[0]);
  return g_string_free (name, FALSE);
}

char *
ml_names_invent_territory (MlNames *names, guint language)
{
  return invent (names, language, FALSE);
}

char *
ml_names_invent_continent (MlNames *names, guint language)
{
  return invent (names, language, TRUE);
}
