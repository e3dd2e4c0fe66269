#include "config.h"

#include "generate/hex/ml-hex-scanner.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"

/* Over twenty times the longest of Colossus's own. It bounds both memory and the time of a roll. */
#define MAX_TOKENS 20000
#define DIGITS "0123456789"

void
ml_hex_scanner_init (MlHexScanner *self, const char *text, MlNotices *notices)
{
  *self = (MlHexScanner){ .rest = text, .line = 1, .notices = notices };
  ml_hex_scanner_advance (self);
}

void
ml_hex_scanner_clear (MlHexScanner *self)
{
  g_free (self->text);
  g_clear_error (&self->error);
}

static void
accept (MlHexScanner *self, int token, gsize length)
{
  g_free (self->text);
  self->token = token;
  self->text = g_strndup (self->rest, length);
  self->rest += length;
}

static gboolean
is_quote (const char *c)
{
  return *c == '"' || g_str_has_prefix (c, "“") || g_str_has_prefix (c, "”");
}

static void
scan_string (MlHexScanner *self)
{
  const char *end = self->rest = g_utf8_next_char (self->rest);

  while (*end != '\0' && *end != '\n' && *end != '\r' && !is_quote (end))
    end++;

  accept (self, ML_TOKEN_STRING, end - self->rest);
  if (is_quote (end))
    self->rest = g_utf8_next_char (end);
  else
    ml_hex_scanner_fail (self, _ ("This quotation is not closed on its line."));
}

/* A number with a percent sign counts as a decimal, so that it is read as a chance. */
static void
scan_number (MlHexScanner *self)
{
  gsize whole = strspn (self->rest, DIGITS);
  gsize length = whole;

  if (self->rest[length] == '.')
    length += 1 + strspn (self->rest + length + 1, DIGITS);
  length += self->rest[length] == '%';
  accept (self, length > whole ? ML_TOKEN_DECIMAL : ML_TOKEN_INTEGER, length);
  self->number = MIN (g_ascii_strtod (self->text, NULL), 1e6);
}

static void
scan_word (MlHexScanner *self)
{
  const char *end = self->rest;

  while (g_unichar_isalnum (g_utf8_get_char (end)) || *end == '_' || *end == '.')
    end = g_utf8_next_char (end);
  accept (self, ML_TOKEN_WORD, end - self->rest);
}

static void
skip_space (MlHexScanner *self)
{
  while (*self->rest != '\n' && *self->rest != '\r'
         && g_unichar_isspace (g_utf8_get_char (self->rest)))
    self->rest = g_utf8_next_char (self->rest);
  if (*self->rest == '#')
    self->rest += strcspn (self->rest, "\r\n");
}

void
ml_hex_scanner_advance (MlHexScanner *self)
{
  const char *c;

  self->line += self->token == '\n';
  if (self->token != '\n' && ++self->n_tokens > MAX_TOKENS)
    ml_hex_scanner_fail (self, _ ("The script is too long."));

  skip_space (self);
  c = self->rest;
  if (*c == '\r' || *c == '\n')
    accept (self, '\n', g_str_has_prefix (c, "\r\n") ? 2 : 1);
  else if (is_quote (c))
    scan_string (self);
  else if (g_ascii_isdigit (c[0]) || (c[0] == '.' && g_ascii_isdigit (c[1])))
    scan_number (self);
  else if (g_unichar_isalpha (g_utf8_get_char (c)) || *c == '_')
    scan_word (self);
  else
    accept (self, (guchar) *c, *c != '\0' ? g_utf8_next_char (c) - c : 0);
}

gboolean
ml_hex_scanner_take (MlHexScanner *self, int token)
{
  if (self->token != token)
    return FALSE;
  ml_hex_scanner_advance (self);
  return TRUE;
}

gboolean
ml_hex_scanner_take_word (MlHexScanner *self, const char *word)
{
  return g_ascii_strcasecmp (self->text, word) == 0 && ml_hex_scanner_take (self, ML_TOKEN_WORD);
}

void
ml_hex_scanner_expect (MlHexScanner *self, char token)
{
  if (!ml_hex_scanner_take (self, token))
    {
      g_autofree char *expected = g_strdup_printf (_ ("“%c” is missing."), token);

      ml_hex_scanner_fail_here (self, expected);
    }
}

int
ml_hex_scanner_expect_integer (MlHexScanner *self)
{
  int number = self->number;

  if (ml_hex_scanner_take (self, ML_TOKEN_INTEGER))
    return number;
  ml_hex_scanner_fail_here (self, _ ("A whole number is missing."));
  return 0;
}

/* Case matters here alone: TOWER is a statement, and Tower a terrain. */
gboolean
ml_hex_scanner_at_statement_end (MlHexScanner *self)
{
  static const char *const keywords[] = { "AREA",     "LABEL",     "PAIR",  "TITLE",
                                          "SUBTITLE", "STARTLIST", "TOWER", NULL };

  return self->token == ML_TOKEN_END || self->token == '\n'
         || (self->token == ML_TOKEN_WORD && g_strv_contains (keywords, self->text));
}

void
ml_hex_scanner_report (MlHexScanner *self, MlLevel level, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->error != NULL)
    return;

  if (level != ML_LEVEL_ERROR)
    ml_notices_add (self->notices, level, NULL, self->line, "%s", message);
  else
    {
      ml_set_error (&self->error, ML_ERROR_INVALID, self->line, "%s", message);
      self->rest = "";
      accept (self, ML_TOKEN_END, 0);
    }
}

void
ml_hex_scanner_fail_here (MlHexScanner *self, const char *expected)
{
  if (self->token == ML_TOKEN_END || self->token == '\n')
    /* Translators: %s is a sentence that says what is missing. */
    ml_hex_scanner_fail (self, _ ("%s The line ends too soon."), expected);
  else
    /* Translators: the first %s is a sentence that says what is missing. */
    ml_hex_scanner_fail (self, _ ("%s In its place is “%s”."), expected, self->text);
}
