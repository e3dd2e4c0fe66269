/* What names look like, and how they are misread. Comparison is by edit distance, in which letters
 * of like shape are cheap to exchange. */

#include "config.h"

#include "imaging/names/ml-spelling.h"

#include <string.h>

#include "base/ml-text.h"

#define MAX_ABBREVIATION 2
#define LOOK_ALIKE_COST 0.5
/* For each letter of a name that the label leaves out: after a full stop, at the end of a word, or
 * elsewhere. */
#define ABBREVIATION_COST 0.04
#define WORD_END_COST 0.7

static gunichar
get_char_before (const char *text, const char *at)
{
  return at > text ? g_utf8_get_char (g_utf8_prev_char (at)) : ' ';
}

static gunichar
correct (gunichar before, gunichar c, gunichar after)
{
  gboolean starts_word = before == ' ';

  if (c == 0x2019 || c == 0x2018)
    return '\'';
  if (c == 0x2014 || c == 0x2013)
    return '-';
  if (c == ',' && g_unichar_isalpha (before))
    return '.';
  if (c == '0'
      && (g_unichar_islower (before) || (g_unichar_isupper (before) && g_unichar_islower (after))))
    return 'o';
  if (c == '0' && !g_unichar_isdigit (before) && g_unichar_isalpha (after))
    return 'O';
  if ((c == 'I' || (c == '|' && g_unichar_islower (after))) && g_unichar_islower (before))
    return 'l';
  if (c == 'l' && g_unichar_isupper (after) && !g_unichar_islower (before))
    return 'I';
  if ((c == 'l' || c == '|' || c == '1') && starts_word && after < 128 && g_unichar_islower (after)
      && strchr (c == '1' ? "aeiouysh" : "aeiouy", after) == NULL)
    return 'I';
  return c;
}

/* A border that runs between two words closes the gap, or is read as a mark. */
static char *
part_words (const char *text)
{
  g_autoptr (GRegex) joint =
      g_regex_new ("(?<=\\p{L}\\p{Ll}{2})(?<!Mac)[^\\w /-]?(?=\\p{Lu}\\p{Ll}{2})", 0, 0, NULL);

  return g_regex_replace_literal (joint, text, -1, 0, " ", 0, NULL);
}

char *
ml_spelling_tidy (const char *raw)
{
  g_autofree char *text = part_words (raw);
  GString *tidy = g_string_new (NULL);
  gsize end = 0;
  int word_length = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar before = get_char_before (tidy->str, tidy->str + tidy->len);
      gunichar c = correct (before, g_utf8_get_char (at), g_utf8_get_char (g_utf8_next_char (at)));

      if (tidy->len == 0 && !g_unichar_isalnum (c))
        continue;
      g_string_append_unichar (tidy, c);
      /* A hyphen may carry the name on to the next line, and a short word may be abbreviated. */
      if (g_unichar_isalnum (c) || (c == ')' && strchr (tidy->str, '(') != NULL)
          || (c == '-' && word_length > 0)
          || (c == '.' && word_length > 0 && word_length <= MAX_ABBREVIATION))
        end = tidy->len;
      word_length = g_unichar_isalpha (c) ? word_length + 1 : 0;
    }
  return g_string_free (g_string_truncate (tidy, end), FALSE);
}

double
ml_spelling_rate (const char *text)
{
  double rating = g_unichar_islower (g_utf8_get_char (text)) ? 0.6 : 1;
  int n_letters = 0;

  if (g_str_has_suffix (text, "-"))
    rating *= 0.7;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at), before = get_char_before (text, at);

      n_letters += g_unichar_isalnum (c);
      if (!g_unichar_isalnum (c) && (c >= 128 || strchr (" .'-&/()", c) == NULL))
        rating *= 0.5;
      else if ((g_unichar_isupper (c) || g_unichar_isdigit (c)) && g_unichar_islower (before))
        rating *= 0.8;
      else if ((g_unichar_isdigit (before) && g_unichar_isupper (c))
               || (before == '.' && g_unichar_isalpha (c) && at - text > MAX_ABBREVIATION + 1))
        rating *= 0.7;
      else if (c >= 128)
        rating *= 0.9; /* a speck makes an accent */
    }
  return n_letters < 2 ? 0 : n_letters == 2 ? 0.75 * rating : rating;
}

gboolean
ml_spelling_is_part (const char *part, const char *whole)
{
  return strlen (part) < strlen (whole) && strstr (whole, part) != NULL;
}

gboolean
ml_spelling_is_in_capitals (const char *text)
{
  int lead = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    lead += g_unichar_isupper (g_utf8_get_char (at)) - 2 * g_unichar_islower (g_utf8_get_char (at));
  return lead > 1;
}

char *
ml_spelling_capitalise (const char *text)
{
  static const char *const small_words[] = { "AND", "DE", "DEL", "OF", "THE", NULL };
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  GString *result = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    {
      gboolean is_small = word != words && g_strv_contains (small_words, *word);
      gboolean is_kept = g_regex_match_simple ("^([IVX]+|[NS][EW]|US|USA|UK)$|\\d", *word, 0, 0);

      if (word != words)
        g_string_append_c (result, ' ');
      for (const char *at = *word; *at != '\0'; at = g_utf8_next_char (at))
        {
          gunichar c = g_utf8_get_char (at), before = get_char_before (*word, at);
          gboolean is_inner = g_unichar_isalpha (before) || (before == '\'' && at - *word > 2);

          g_string_append_unichar (result,
                                   is_small || (is_inner && !is_kept) ? g_unichar_tolower (c) : c);
        }
    }
  return g_string_free (result, FALSE);
}

void
ml_spelling_init (MlSpelling *self, const char *text)
{
  g_autofree char *folded = ml_text_fold (text);

  *self = (MlSpelling){ .starts_word[0] = TRUE };
  for (const char *at = folded; *at != '\0' && self->length < ML_MAX_SPELLING;
       at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      self->letters[self->length++] = g_utf8_get_char (at);
    else
      {
        self->starts_word[self->length] = TRUE;
        self->follows_stop[self->length] |= *at == '.';
      }
  self->starts_word[self->length] = TRUE;
}

static double
rate_exchange (gunichar a, gunichar b)
{
  /* A bit for each family of shapes: upright, round, arched, forked, and the digits' doubles. */
  static const guint8 shapes[128] = {
    ['i'] = 1, ['l'] = 1,  ['1'] = 1,  ['j'] = 1,  ['t'] = 1,  ['f'] = 1,  ['r'] = 1,
    ['o'] = 2, ['0'] = 2,  ['c'] = 2,  ['e'] = 2,  ['a'] = 2,  ['d'] = 2,  ['q'] = 34,
    ['n'] = 4, ['h'] = 4,  ['m'] = 4,  ['u'] = 12, ['b'] = 68, ['v'] = 8,  ['y'] = 8,
    ['w'] = 8, ['s'] = 16, ['5'] = 16, ['g'] = 34, ['9'] = 32, ['8'] = 64, ['6'] = 64,
  };

  if (a == b)
    return 0;
  return a < 128 && b < 128 && (shapes[a] & shapes[b]) != 0 ? LOOK_ALIKE_COST : 1;
}

/* The cost of leaving out letter @j of @name, after @i letters of @read. */
static double
rate_omission (const MlSpelling *read, int i, const MlSpelling *name, int j)
{
  if (name->starts_word[j] || i == 0)
    return 1;
  if (read->follows_stop[i] || (read->starts_word[i] && read->starts_word[i - 1]))
    return ABBREVIATION_COST;
  return read->starts_word[i] ? WORD_END_COST : 1;
}

double
ml_spelling_compare (const MlSpelling *read, const MlSpelling *name)
{
  double costs[ML_MAX_SPELLING + 1] = { 0 };

  for (int j = 0; j <= name->length; j++)
    costs[j] = j;
  for (int i = 1; i <= read->length; i++)
    {
      double diagonal = costs[0];

      costs[0] = i;
      for (int j = 1; j <= name->length; j++)
        {
          double exchanged = diagonal + rate_exchange (read->letters[i - 1], name->letters[j - 1]);
          double omitted = costs[j - 1] + rate_omission (read, i, name, j - 1);

          diagonal = costs[j];
          costs[j] = MIN (MIN (exchanged, omitted), diagonal + 1);
        }
    }
  return costs[name->length];
}
