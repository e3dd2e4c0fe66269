#include "config.h"

#include "base/ml-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"

#define UTF8_BOM "\xEF\xBB\xBF"
#define REPLACEMENT_CHARACTER 0xFFFD

const char *
ml_find_unicode (GBytes *bytes, gboolean *has_bom)
{
  static const struct
  {
    const char *encoding;
    const char *start;
    gsize size;
    gboolean is_bom;
  } signs[] = {
    { "UTF-8", UTF8_BOM, 3, TRUE },      { "UTF-16LE", "\xFF\xFE", 2, TRUE },
    { "UTF-16BE", "\xFE\xFF", 2, TRUE }, { "UTF-16LE", "<\0", 2, FALSE },
    { "UTF-16BE", "\0<", 2, FALSE },     { "UTF-16LE", "[\0", 2, FALSE },
    { "UTF-16LE", ";\0", 2, FALSE },
  };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  *has_bom = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (size >= signs[i].size && memcmp (data, signs[i].start, signs[i].size) == 0)
      {
        *has_bom = signs[i].is_bom;
        return signs[i].encoding;
      }
  return NULL;
}

gboolean
ml_encoding_is_utf8 (const char *encoding)
{
  return g_ascii_strcasecmp (encoding, "UTF-8") == 0 || g_ascii_strcasecmp (encoding, "UTF8") == 0;
}

gboolean
ml_encoding_check (const char *encoding, GError **error)
{
  g_autofree char *probe = g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  /* iconv takes an empty name for that of the locale. */
  if (probe != NULL && *encoding != '\0')
    return TRUE;
  ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The encoding “%s” is not known."), encoding);
  return FALSE;
}

gsize
ml_append_converted (GString *output, GIConv converter, const char *input, gsize length)
{
  char *rest = (char *) input;
  char chunk[4096];
  char *end;

  do
    {
      gsize room = sizeof chunk;

      end = chunk;
      g_iconv (converter, &rest, &length, &end, &room);
      /* Some encodings hold a letter back in case an accent follows. */
      if (end == chunk)
        g_iconv (converter, NULL, NULL, &end, &room);
      g_string_append_len (output, chunk, end - chunk);
    }
  while (end > chunk);
  return rest - input;
}

static gsize
append_utf8 (GString *text, const char *input, gsize length)
{
  const char *end;

  g_utf8_validate_len (input, length, &end);
  g_string_append_len (text, input, end - input);
  return end - input;
}

GString *
ml_decode (GBytes *bytes, const char *encoding, guint *misfit_line)
{
  const char *proven = ml_find_unicode (bytes, &(gboolean){ FALSE });
  const char *from = encoding != NULL ? encoding : proven != NULL ? proven : "UTF-8";
  gboolean is_utf8 = ml_encoding_is_utf8 (from);
  GIConv converter = g_iconv_open ("UTF-8", is_utf8 ? ML_GUESSED_ENCODING : from);
  gsize size, at = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GString *text = g_string_sized_new (size);
  guint line = 0;

  while (at < size)
    {
      at += is_utf8 ? append_utf8 (text, data + at, size - at)
                    : ml_append_converted (text, converter, data + at, size - at);
      if (at == size)
        break;

      if (line == 0)
        line = 1 + ml_text_count_line_ends (text->str, text->str + text->len);
      /* Windows itself reads the five bytes that its code page lacks as Latin-1. */
      if (!is_utf8 || ml_append_converted (text, converter, data + at, 1) == 0)
        g_string_append_unichar (text, is_utf8 ? (guchar) data[at] : REPLACEMENT_CHARACTER);
      at += g_str_has_prefix (from, "UTF-16") ? 2 : 1;
    }

  g_iconv_close (converter);
  if (misfit_line != NULL)
    *misfit_line = line;
  return g_str_has_prefix (text->str, UTF8_BOM) ? g_string_erase (text, 0, strlen (UTF8_BOM))
                                                : text;
}

char *
ml_decode_string (GBytes *bytes)
{
  GString *text = ml_decode (bytes, NULL, NULL);

  return g_string_free (text, strlen (text->str) < text->len);
}

void
ml_refuse_misfit (GError **error, const char *encoding, guint misfit_line)
{
  ml_set_error (error, ML_ERROR_ENCODING, misfit_line,
                _ ("A character here is not in %s. The file is damaged, or in another encoding."),
                encoding);
}
