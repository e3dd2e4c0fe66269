#include "config.h"

#include "base/ml-text.h"

#include <string.h>

#define UTF8_BOM "\xEF\xBB\xBF"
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

/* Other marks, such as the vowels of Hindi and Thai, are letters to those who write them. */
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

/* Windows-1252 differs from Latin-1 only from 0x80 to 0x9F. Opening iconv for each such byte would
 * take minutes on a large file. */
static gunichar
decode_windows_byte (guchar byte)
{
  static const guint16 characters[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
  };

  return byte >= 0x80 && byte < 0xA0 ? characters[byte - 0x80] : byte;
}

/* Passes over ASCII eight bytes at a time. Taking 1 from a byte of 0 sets its high bit too. */
static const char *
skip_plain_words (const char *bytes, const char *end)
{
  const guint64 ones = G_MAXUINT64 / 0xFF;
  guint64 word;

  for (; end - bytes >= (gssize) sizeof word; bytes += sizeof word)
    {
      memcpy (&word, bytes, sizeof word);
      if ((word | (word - ones)) & (ones * 0x80))
        break;
    }
  return bytes;
}

GString *
ml_text_decode_leniently (const char *bytes, gsize length)
{
  GString *text = g_string_sized_new (length);
  const char *end = bytes + length;

  while (bytes < end)
    {
      const char *stop = skip_plain_words (bytes, end);

      g_utf8_validate_len (stop, end - stop, &stop);
      g_string_append_len (text, bytes, stop - bytes);
      if (stop == end)
        break;
      g_string_append_unichar (text, decode_windows_byte (*stop));
      bytes = stop + 1;
    }
  return text;
}

static gboolean
starts_with (const char *bytes, gsize length, const char *mark)
{
  return length >= strlen (mark) && memcmp (bytes, mark, strlen (mark)) == 0;
}

char *
ml_text_decode (const char *bytes, gsize length)
{
  gsize skipped = starts_with (bytes, length, UTF8_BOM) ? strlen (UTF8_BOM) : 0;

  if (length == 0)
    return g_strdup ("");
  /* Asking how much was read lets the text end within a character. */
  if (starts_with (bytes, length, "\xFF\xFE") || starts_with (bytes, length, "\xFE\xFF"))
    return g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", &(gsize){ 0 }, NULL, NULL);
  if (memchr (bytes, '\0', length) != NULL)
    return NULL;
  return g_string_free (ml_text_decode_leniently (bytes + skipped, length - skipped), FALSE);
}
