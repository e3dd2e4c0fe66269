#include "config.h"

#include "base/ml-text.h"

#include <string.h>

#define CAPITAL_I_WITH_DOT 0x0130

char *
ml_text_clean_name (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *name = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_isspace (character))
        g_string_append_c (name, ' ');
      else if (!g_unichar_iscntrl (character) && character != 0xFEFF && character != 0xFFFE
               && character != 0xFFFF)
        g_string_append_unichar (name, character);
    }
  return g_strstrip (g_string_free (name, FALSE));
}

/* Other marks, such as the vowels of Hindi and Thai, distinguish words and must stay. */
static gboolean
is_accent (gunichar character)
{
  return character >= 0x0300 && character <= 0x036F;
}

char *
ml_text_fold (const char *text)
{
  g_autofree char *folded = NULL;
  g_autofree char *decomposed = NULL;
  GString *bare;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  folded = g_utf8_casefold (text, -1);
  decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  bare = g_string_new (NULL);
  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_accent (g_utf8_get_char (at)))
      g_string_append_unichar (bare, g_utf8_get_char (at));
  return g_string_free (bare, FALSE);
}

char *
ml_text_to_upper (const char *text)
{
  g_autofree char *without_i = g_ascii_strup (text, -1);

  return g_utf8_strup (without_i, -1);
}

char *
ml_text_to_lower (const char *text)
{
  GString *lower = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (
          lower, character != CAPITAL_I_WITH_DOT ? g_unichar_tolower (character) : character);
    }
  return g_string_free (lower, FALSE);
}

const char *
ml_text_intern (const char *text)
{
  static GMutex lock;
  static GStringChunk *texts;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (texts == NULL)
    texts = g_string_chunk_new (4096);
  return text != NULL ? g_string_chunk_insert_const (texts, text) : NULL;
}

guint
ml_text_count_line_ends (const char *start, const char *end)
{
  guint count = 0;

  for (const char *at = start; at < end; at++)
    count += *at == '\n' || (*at == '\r' && at[1] != '\n');
  return count;
}
