#include "config.h"

#include "formats/xml/ml-xml-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"

#define UTF8_BOM "\xEF\xBB\xBF"

/* Spelt out, since \s and \w also match bytes beyond ASCII. */
#define SPACE "[ \t\r\n]"
#define NAME "[A-Za-z0-9_.:-]{1,39}"

static gboolean
is_utf16 (const char *name)
{
  return g_ascii_strncasecmp (name, "UTF-16", 6) == 0;
}

static gboolean
is_utf8 (const char *name)
{
  return g_ascii_strcasecmp (name, "UTF-8") == 0 || g_ascii_strcasecmp (name, "UTF8") == 0;
}

/* The encoding that the first bytes prove, or NULL. */
static const char *
detect_unicode (const char *data, gsize size, gsize *bom_size)
{
  static const struct
  {
    const char *encoding;
    const char *bytes;
    gsize size;
    gboolean is_bom;
  } signs[] = {
    { "UTF-8", UTF8_BOM, 3, TRUE },      { "UTF-16LE", "\xFF\xFE", 2, TRUE },
    { "UTF-16BE", "\xFE\xFF", 2, TRUE }, { "UTF-16LE", "<\0", 2, FALSE },
    { "UTF-16BE", "\0<", 2, FALSE },
  };

  *bom_size = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (size >= signs[i].size && memcmp (data, signs[i].bytes, signs[i].size) == 0)
      {
        *bom_size = signs[i].is_bom ? signs[i].size : 0;
        return signs[i].encoding;
      }
  return NULL;
}

/* Sets has_declaration, and returns the encoding named there, if any. */
static char *
read_declaration (const char *text, gsize length, MlXmlEncoding *encoding)
{
  g_autoptr (GRegex) regex = g_regex_new ("^" SPACE "*<\\?xml" SPACE "(?:[^>]*?encoding" SPACE
                                          "*=" SPACE "*[\"'](" NAME ")[\"'])?",
                                          G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  encoding->has_declaration =
      g_regex_match_full (regex, text, (gssize) MIN (length, 4096), 0, 0, &match, NULL);
  return g_match_info_get_match_count (match) > 1 ? g_match_info_fetch (match, 1) : NULL;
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

  if (is_utf16 (name))
    {
      encoding->was_wrong = actual == NULL || !is_utf16 (actual);
      encoding->has_bom = has_bom || encoding->was_wrong;
      name = encoding->was_wrong ? "UTF-16LE" : actual;
    }
  else if (is_utf8 (name) || writes_markup_as_ascii (name))
    {
      encoding->was_wrong = actual != NULL && !(is_utf8 (actual) && is_utf8 (name));
      encoding->has_bom = has_bom && !encoding->was_wrong;
    }
  else
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, 1,
                    _ ("The encoding “%s” is not known. Write encoding=\"UTF-8\" instead."), name);
      return FALSE;
    }

  g_strlcpy (encoding->name, is_utf8 (name) ? "UTF-8" : name, sizeof encoding->name);
  return TRUE;
}

static GString *
convert_to_utf8 (const char *data, gsize size, const char *from)
{
  gsize length;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", from, NULL, &length, NULL);

  return text != NULL ? g_string_new_len (text, (gssize) length) : NULL;
}

static GString *
decode_utf16 (const char *data,
              gsize size,
              const char *actual,
              gboolean has_bom,
              MlXmlEncoding *encoding,
              GError **error)
{
  g_autoptr (GString) text = convert_to_utf8 (data, size, actual);
  g_autofree char *declared = NULL;

  if (text == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0,
                    _ ("The file starts as UTF-16 text but is cut off or damaged."));
      return NULL;
    }

  declared = read_declaration (text->str, text->len, encoding);
  return choose_encoding (declared, actual, has_bom, encoding, error) ? g_steal_pointer (&text)
                                                                      : NULL;
}

GString *
ml_xml_decode (GBytes *bytes, MlXmlEncoding *encoding, GError **error)
{
  gsize size, bom_size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *actual = detect_unicode (data, size, &bom_size);
  g_autofree char *declared = NULL;
  GString *text = NULL;

  *encoding = (MlXmlEncoding){ 0 };
  data = size > 0 ? data + bom_size : "";
  size -= bom_size;
  if (actual != NULL && is_utf16 (actual))
    return decode_utf16 (data, size, actual, bom_size > 0, encoding, error);

  declared = read_declaration (data, size, encoding);
  if (!choose_encoding (declared, actual, bom_size > 0, encoding, error))
    return NULL;

  if (!is_utf8 (encoding->name) && !encoding->was_wrong)
    {
      text = convert_to_utf8 (data, size, encoding->name);
      encoding->was_wrong = text == NULL;
    }
  if (text == NULL)
    {
      text = ml_text_decode_leniently (data, size);
      /* A stray byte grows when it becomes UTF-8. */
      encoding->was_wrong |= text->len != size;
    }
  return text;
}

char *
ml_xml_decode_leniently (GBytes *bytes, MlXmlEncoding *encoding)
{
  g_autoptr (GString) text = ml_xml_decode (bytes, encoding, NULL);

  if (text == NULL)
    {
      *encoding = ML_XML_ENCODING_UTF8;
      text = ml_text_decode_leniently (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  return g_utf8_make_valid (text->str, (gssize) text->len);
}

gboolean
ml_xml_encoding_for_text (const char *text,
                          const MlXmlEncoding *previous,
                          MlXmlEncoding *encoding,
                          GError **error)
{
  g_autofree char *declared = read_declaration (text, strlen (text), encoding);
  gboolean was_unicode = is_utf8 (previous->name) || is_utf16 (previous->name);

  if (!choose_encoding (declared, was_unicode ? previous->name : NULL, previous->has_bom, encoding,
                        error))
    return FALSE;
  encoding->was_wrong = FALSE;
  return TRUE;
}

static void
append_converted (GString *bytes, GIConv converter, const char *text, gsize length)
{
  char *in = (char *) text;

  while (length > 0)
    {
      char chunk[4096];
      char *out = chunk;
      gsize room = sizeof chunk;
      gboolean stuck = g_iconv (converter, &in, &length, &out, &room) == (gsize) -1 && out == chunk;

      g_string_append_len (bytes, chunk, out - chunk);
      if (stuck)
        {
          gsize width = MIN (length, (gsize) (g_utf8_next_char (in) - in));

          g_string_append_printf (bytes, "&#x%04X;", g_utf8_get_char (in));
          in += width;
          length -= width;
        }
    }
}

GBytes *
ml_xml_encode (const char *text, gsize length, const MlXmlEncoding *encoding)
{
  GString *bytes = g_string_sized_new (length + 4);
  GIConv converter = g_iconv_open (encoding->name, "UTF-8");

  if (encoding->has_bom)
    append_converted (bytes, converter, UTF8_BOM, strlen (UTF8_BOM));
  if (is_utf8 (encoding->name))
    g_string_append_len (bytes, text, (gssize) length);
  else
    append_converted (bytes, converter, text, length);

  g_iconv_close (converter);
  return g_string_free_to_bytes (bytes);
}

/* Passes over comments and the declarations of a DTD to the first real tag. */
static char *
find_root (const char *text)
{
  const char *at = text + strspn (text, " \t\r\n");

  if (*at != '<')
    return NULL;

  while (at != NULL && (at[1] == '?' || at[1] == '!'))
    {
      if (g_str_has_prefix (at, "<!--"))
        at = strstr (at, "-->");
      at = at != NULL ? strchr (at + 1, '<') : NULL;
    }
  return at != NULL ? g_strndup (at + 1, strcspn (at + 1, " \t\r\n/><")) : g_strdup ("");
}

char *
ml_xml_sniff_root (GBytes *bytes)
{
  gsize size, bom_size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *actual = detect_unicode (data, size, &bom_size);
  g_autoptr (GString) text = NULL;

  if (size == 0)
    return NULL;

  size = MIN (size - bom_size, 65536);
  if (actual != NULL && is_utf16 (actual))
    text = convert_to_utf8 (data + bom_size, size & ~(gsize) 1, actual);
  else
    text = ml_text_decode_leniently (data + bom_size, size);
  return text != NULL ? find_root (text->str) : NULL;
}
