/* Parses GDL text into lists, by recursive descent. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/ml-limits.h"
#include "generate/starts/ml-gdl.h"

typedef struct
{
  MlGdl *gdl;
  const char *next;
  guint depth;
} Parser;

static const MlGdlValue *read_value (Parser *parser);

static void
advance (Parser *parser)
{
  const char *c = parser->next++;

  if (c[0] == '\n' || (c[0] == '\r' && c[1] != '\n'))
    parser->gdl->line++;
}

static gboolean
take_pair (Parser *parser, const char *pair)
{
  if (parser->next[0] != pair[0] || parser->next[1] != pair[1])
    return FALSE;
  parser->next += 2;
  return TRUE;
}

static void
skip_block_comment (Parser *parser)
{
  guint line = parser->gdl->line;
  guint depth = 1;

  while (depth > 0 && *parser->next != '\0')
    if (take_pair (parser, "#|"))
      depth++;
    else if (take_pair (parser, "|#"))
      depth--;
    else
      advance (parser);

  if (depth > 0)
    ml_gdl_fail (parser->gdl, line, _ ("This comment is never closed with “|#”."));
}

/* Returns whether there is more to read. */
static gboolean
skip_space (Parser *parser)
{
  while (parser->gdl->error == NULL && *parser->next != '\0')
    if (*parser->next == ';')
      parser->next += strcspn (parser->next, "\r\n");
    else if (take_pair (parser, "#|"))
      skip_block_comment (parser);
    else if ((guchar) *parser->next <= ' ')
      advance (parser);
    else if (!take_pair (parser, "\u00a0"))
      return TRUE;
  return FALSE;
}

/* A "string" or an |odd symbol|. */
static const MlGdlValue *
read_delimited (Parser *parser, MlGdlKind kind)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint line = parser->gdl->line;
  char delimiter = *parser->next++;

  for (; *parser->next != '\0' && *parser->next != delimiter; advance (parser))
    {
      if (parser->next[0] == '\\' && parser->next[1] != '\0')
        parser->next++;
      g_string_append_c (text, *parser->next);
    }

  if (*parser->next == '\0')
    ml_gdl_fail (parser->gdl, line, _ ("This quotation is never closed."));
  else
    parser->next++;
  return ml_gdl_new_text (parser->gdl, kind, text->str);
}

/* A decimal counts hundredths, a percent sign means nothing, and dice stand for their count. */
static gboolean
parse_number (const char *word, double *number)
{
  const char *digits = word + (*word == '-' || *word == '+');
  const char *rest = digits + strspn (digits, "0123456789.");
  g_autofree char *figure = g_strndup (word, rest - word);
  gboolean is_dice = rest[0] == 'd' && g_ascii_isdigit (rest[1]);
  char *end;

  *number = g_ascii_strtod (figure, &end);
  if (strchr (figure, '.') != NULL)
    *number = round (*number * 100);
  return end > figure && *end == '\0' && (*rest == '\0' || g_str_equal (rest, "%") || is_dice);
}

static gboolean
ends_word (const char *c)
{
  return (guchar) c[0] <= ' ' || strchr ("();\"'`#", c[0]) != NULL
         || (c[0] == '\xc2' && c[1] == '\xa0');
}

static const MlGdlValue *
read_word (Parser *parser)
{
  const char *start = parser->next++;
  g_autofree char *word = NULL;
  double number;

  while (!ends_word (parser->next))
    parser->next++;

  word = g_strndup (start, parser->next - start);
  if (parse_number (word, &number))
    return ml_gdl_new_number (parser->gdl, CLAMP (number, G_MININT, G_MAXINT));
  return ml_gdl_new_text (parser->gdl, ML_GDL_SYMBOL, word);
}

static const MlGdlValue *
read_list (Parser *parser)
{
  MlGdlValue *list = ml_gdl_new_list (parser->gdl);

  parser->next++;
  while (skip_space (parser) && *parser->next != ')')
    ml_gdl_append (parser->gdl, list, read_value (parser));

  if (*parser->next == ')')
    parser->next++;
  else
    ml_gdl_fail (parser->gdl, list->line, _ ("This bracket is never closed. Add the missing “)”."));
  return list;
}

static const MlGdlValue *
read_quotation (Parser *parser)
{
  MlGdlValue *list = ml_gdl_new_list (parser->gdl);

  parser->next++;
  ml_gdl_append (parser->gdl, list, ml_gdl_new_text (parser->gdl, ML_GDL_SYMBOL, "quote"));
  if (skip_space (parser) && *parser->next != ')')
    ml_gdl_append (parser->gdl, list, read_value (parser));
  return list;
}

static const MlGdlValue *
read_value (Parser *parser)
{
  const MlGdlValue *value;
  char first = *parser->next;

  if (++parser->depth > ML_MAX_NESTING)
    ml_gdl_fail (parser->gdl, parser->gdl->line, _ ("Lists are nested too deeply."));

  if (first == '(')
    value = read_list (parser);
  else if (first == '\'' || first == '`')
    value = read_quotation (parser);
  else if (first == '"' || first == '|')
    value = read_delimited (parser, first == '"' ? ML_GDL_STRING : ML_GDL_SYMBOL);
  else
    value = read_word (parser);

  parser->depth--;
  return value;
}

const MlGdlValue *
ml_gdl_parse (MlGdl *self, const char *text)
{
  Parser parser = { self, text };
  MlGdlValue *forms = ml_gdl_new_list (self);

  self->line = 1;
  while (skip_space (&parser))
    if (*parser.next == ')')
      {
        ml_gdl_warn (self, _ ("This “)” closes nothing, and is skipped."));
        parser.next++;
      }
    else
      ml_gdl_append (self, forms, read_value (&parser));
  return forms;
}
