#include "config.h"

#include "io/xml/ml-xml-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"

#define BOM "\uFEFF"
#define HEAD_BYTES 65536

/* Spelt out, since \s and \w also match bytes beyond ASCII. */
#define SPACE "[ \t\r\n]"
#define NAME "[A-Za-z0-9_.:-]{1,39}"

static gboolean
is_utf16 (const char *name)
{
  return g_ascii_strncasecmp (name, "UTF-16", 6) == 0;
}

/* It says nothing of other bytes than ASCII, so these are read as if it were not there. */
static gboolean
is_ascii (const char *name)
{
  return g_ascii_strcasecmp (name, "US-ASCII") == 0 || g_ascii_strcasecmp (name, "ASCII") == 0;
}

/* Sets has_declaration, and returns the encoding named there, if any. The name counts even behind
 * a stray heading or in curly quotes, so that the text is right while those are repaired. */
static char *
read_declaration (const char *text, MlXmlEncoding *encoding)
{
  g_autoptr (GRegex) regex = g_regex_new ("^" SPACE "*+([^<]*)<\\?xml" SPACE
                                          "(?:[^>]*?encoding" SPACE "*=[^>\\w]*(" NAME "))?",
                                          G_REGEX_RAW, 0, NULL);
  g_autofree char *head = g_strndup (text, HEAD_BYTES);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *heading =
      g_regex_match (regex, head, 0, &match) ? g_match_info_fetch (match, 1) : NULL;

  encoding->has_declaration = heading != NULL && *heading == '\0';
  return g_match_info_get_match_count (match) > 2 ? g_match_info_fetch (match, 2) : NULL;
}

static gboolean
writes_markup_as_ascii (const char *name)
{
  g_autofree char *probe = g_convert ("<?&", -1, name, "UTF-8", NULL, NULL, NULL);

  return g_strcmp0 (probe, "<?&") == 0;
}

/* @actual is what the bytes prove, and may be NULL. */
static gboolean
choose_encoding (const char *declared,
                 const char *actual,
                 gboolean has_bom,
                 MlXmlEncoding *encoding,
                 GError **error)
{
  const char *name = declared != NULL ? declared : actual != NULL ? actual : "UTF-8";

  if (ml_encoding_is_utf8 (name))
    name = "UTF-8";

  if (is_utf16 (name))
    {
      encoding->was_wrong = actual == NULL || !is_utf16 (actual);
      encoding->has_bom = has_bom || encoding->was_wrong;
      name = encoding->was_wrong ? "UTF-16LE" : actual;
    }
  else if (writes_markup_as_ascii (name))
    {
      encoding->was_wrong = actual != NULL && !g_str_equal (actual, name);
      encoding->has_bom = has_bom && !encoding->was_wrong;
    }
  else
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, 1,
                    _ ("The encoding “%s” is not known. Write encoding=\"UTF-8\" instead."), name);
      return FALSE;
    }

  g_strlcpy (encoding->name, name, sizeof encoding->name);
  return TRUE;
}

GString *
ml_xml_decode_head (GBytes *bytes)
{
  g_autoptr (GBytes) head =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_BYTES));

  return ml_decode (head, NULL, NULL);
}

/* Fills in @encoding, and returns the one that the file says its bytes are in. */
static const char *
find_encoding (GBytes *bytes, MlXmlEncoding *encoding, GError **error)
{
  g_autoptr (GString) head = ml_xml_decode_head (bytes);
  g_autofree char *declared = read_declaration (head->str, encoding);
  gboolean has_bom;
  const char *actual = ml_find_unicode (bytes, &has_bom);

  if (!choose_encoding (declared, actual, has_bom, encoding, error))
    g_strlcpy (encoding->name, "UTF-8", sizeof encoding->name);

  if (actual != NULL)
    return actual;
  return is_utf16 (encoding->name) || is_ascii (encoding->name) ? "UTF-8" : encoding->name;
}

GString *
ml_xml_decode (GBytes *bytes, const char *chosen, MlXmlEncoding *encoding, GError **error)
{
  g_autoptr (GError) fault = NULL;
  const char *from;
  guint misfit_line;
  GString *text;

  *encoding = (MlXmlEncoding){ 0 };
  from = find_encoding (bytes, encoding, &fault);
  text = ml_decode (bytes, from, &misfit_line);
  encoding->was_wrong |=
      misfit_line > 0 || (is_ascii (encoding->name) && !g_str_is_ascii (text->str));

  if (chosen != NULL)
    {
      g_autoptr (GString) as_declared = text;

      from = chosen;
      text = ml_decode (bytes, from, &misfit_line);
      encoding->was_wrong |= !g_string_equal (text, as_declared);
    }

  encoding->is_guess = misfit_line > 0 && ml_encoding_is_utf8 (from);
  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  else if (misfit_line > 0 && !encoding->is_guess)
    ml_refuse_misfit (error, from, misfit_line);
  return text;
}

char *
ml_xml_decode_to_show (GBytes *bytes, const char *chosen, MlXmlEncoding *encoding)
{
  g_autoptr (GString) text = ml_xml_decode (bytes, chosen, encoding, NULL);

  return g_utf8_make_valid (text->str, (gssize) text->len);
}

gboolean
ml_xml_encoding_for_text (const char *text,
                          const MlXmlEncoding *previous,
                          MlXmlEncoding *encoding,
                          GError **error)
{
  g_autofree char *declared = read_declaration (text, encoding);
  gboolean was_unicode = ml_encoding_is_utf8 (previous->name) || is_utf16 (previous->name);

  if (!choose_encoding (declared, was_unicode ? previous->name : NULL, previous->has_bom, encoding,
                        error))
    return FALSE;
  encoding->was_wrong = FALSE;
  return TRUE;
}

GBytes *
ml_xml_encode (const char *text, gsize length, const MlXmlEncoding *encoding)
{
  GString *bytes = g_string_sized_new (length + 4);
  GIConv converter = g_iconv_open (encoding->name, "UTF-8");
  const char *end = text + length;

  if (encoding->has_bom)
    ml_append_converted (bytes, converter, BOM, strlen (BOM));
  if (ml_encoding_is_utf8 (encoding->name))
    g_string_append_len (bytes, text, (gssize) length);
  else
    for (; text < end && (text += ml_append_converted (bytes, converter, text, end - text)) < end;
         text = g_utf8_next_char (text))
      g_string_append_printf (bytes, "&#x%04X;", g_utf8_get_char (text));

  g_iconv_close (converter);
  return g_string_free_to_bytes (bytes);
}
