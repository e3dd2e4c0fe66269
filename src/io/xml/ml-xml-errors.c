/* Turns libxml2's errors into causes that a mapmaker knows. A mistake with one sure repair is
 * recognised by trying that repair on the offending line; the others go by libxml2's code. */

#include "config.h"

#include "io/xml/ml-xml-errors.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <string.h>

#include "base/ml-error.h"

#define SPACE " \t\r\n"
#define LINE_REACH ((gsize) 1024)
#define NO_BREAK_SPACE 0xA0

#define VERBATIM "(?:<!--.*?(?:-->|\\z)|<!\\[CDATA\\[.*?(?:\\]\\]>|\\z))(*SKIP)(*FAIL)|"
#define CURLY "(?:“|”|„|‟|‘|’|″|«|»)"
#define VALUE_END "(?=[ \t\r\n]*[/?]?>|[ \t\r\n]+[\\w:-]+ *=[^<>]*>)"
#define ENTITY "&([A-Za-z][A-Za-z0-9]*);"

static GRegex *
new_regex (const char *pattern)
{
  g_autofree char *whole = g_strconcat (VERBATIM, pattern, NULL);

  return g_regex_new (whole, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
}

static char *
substitute (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = new_regex (pattern);
  char *result = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  return result != NULL ? result : g_strdup (text);
}

char *
ml_xml_substitute_with (const char *text, const char *pattern, GRegexEvalCallback append)
{
  g_autoptr (GRegex) regex = new_regex (pattern);
  char *result = g_regex_replace_eval (regex, text, -1, 0, 0, append, NULL, NULL);

  return result != NULL ? result : g_strdup (text);
}

static char *
straighten_quotes (const char *text)
{
  return substitute (text,
                     "= *(?|" CURLY "([^<>\"]*?)(?:" CURLY "|\")|\"([^<>\"]*?)" CURLY ")" VALUE_END,
                     "=\"\\1\"");
}

static char *
add_quotes (const char *text)
{
  return substitute (text,
                     "= *(?:\"[^\"<]*\"|'[^'<]*')(*SKIP)(*FAIL)|= *([A-Za-z0-9.,+-]+)" VALUE_END,
                     "=\"\\1\"");
}

static char *
add_slashes (const char *text)
{
  return substitute (text, "<(\\w+)>( *[^<> \t\r\n][^<>\r\n]*)<\\1>(?=[ \t\r\n]*(?:<|\\z))",
                     "<\\1>\\2</\\1>");
}

static char *
escape_ampersands (const char *text)
{
  return substitute (text, "&(?![A-Za-z_][\\w.-]*;|#[0-9]+;|#x[0-9A-Fa-f]+;)", "&amp;");
}

static char *
remove_heading (const char *text)
{
  const char *declaration = strstr (text, "<?xml");

  return g_strdup (declaration != NULL ? declaration : text + strcspn (text, "<"));
}

static char *
remove_footer (const char *text)
{
  return substitute (text, "(?<=>)(\r?\n?)[^<>]*+\\z", "\\1");
}

/* 0 for XML's own entities, and for those that HTML lacks too. */
static gunichar
look_up_entity (const char *name)
{
  /* libxml2 2.15 deprecates its table of entities, and offers no other. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  const htmlEntityDesc *entity = name != NULL ? htmlEntityLookup (BAD_CAST name) : NULL;
  G_GNUC_END_IGNORE_DEPRECATIONS

  if (entity == NULL || entity->value < 0x80)
    return 0;
  return entity->value != NO_BREAK_SPACE ? entity->value : ' ';
}

static gboolean
append_entity (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  if (look_up_entity (name) != 0)
    g_string_append_unichar (result, look_up_entity (name));
  else
    g_string_append_printf (result, "&%s;", name);
  return FALSE;
}

static char *
write_out_entities (const char *text)
{
  return ml_xml_substitute_with (text, ENTITY, append_entity);
}

static const struct
{
  MlRepairFunc repair;
  const char *message;
  const char *label;
} line_repairs[] = {
  { straighten_quotes,
    N_ ("This tag has curly quotes, as a word processor makes them. XML needs straight ones."),
    N_ ("Straighten Quotes") },
  { add_quotes, N_ ("A value in this tag lacks its quotes."), N_ ("Add Quotes") },
  { escape_ampersands, N_ ("An “&” in text must be written “&amp;”."), N_ ("Write “&amp;”") },
  { add_slashes, N_ ("A closing tag here lacks its “/”."), N_ ("Add the “/”") },
};

static const struct
{
  int code;
  const char *message;
} messages[] = {
  { XML_ERR_HYPHEN_IN_COMMENT, N_ ("A comment may not contain “--”.") },
  { XML_ERR_GT_REQUIRED, N_ ("A tag here, or just above, lacks its “>”.") },
  { XML_ERR_NAME_REQUIRED,
    N_ ("A tag here lacks its name or its “>”. A “<” in text must be written “&lt;”.") },
  { XML_ERR_LT_IN_ATTRIBUTE,
    N_ ("A value in a tag here, or just above, lacks its closing quote.") },
  { XML_ERR_ATTRIBUTE_NOT_STARTED, N_ ("A value in this tag lacks its opening quote.") },
  { XML_ERR_ATTRIBUTE_WITHOUT_VALUE,
    N_ ("A tag here has a space in its name, or a word that lacks its =\"value\".") },
  { XML_ERR_ATTRIBUTE_REDEFINED, N_ ("This tag has the same attribute twice.") },
  { XML_ERR_COMMENT_NOT_FINISHED, N_ ("A comment is never closed with “-->”.") },
  { XML_ERR_RESERVED_XML_NAME, N_ ("The <?xml …?> line may only stand at the very start.") },
  { XML_ERR_INVALID_CHAR, N_ ("There is an invisible control character here. Retype the line.") },
  { XML_ERR_DOCUMENT_END, N_ ("More follows the closing tag that should end the file.") },
};

/* Of a very long line, only the tags round @offset. */
static char *
dup_line_at (const MlXmlStop *stop, gsize offset)
{
  const char *start = stop->text + offset;
  gsize length = strcspn (start, "\r\n");

  if (length > LINE_REACH)
    length = MIN (2 * LINE_REACH, LINE_REACH + strcspn (start + LINE_REACH, "<\r\n"));
  for (gsize n = 0; n < MIN (offset, LINE_REACH) && strchr ("\r\n", start[-1]) == NULL; n++)
    {
      start--;
      length++;
    }
  return g_strndup (start, length);
}

static gboolean
explain_line (const MlXmlStop *stop, gsize offset, guint number, GError **error)
{
  g_autofree char *line = dup_line_at (stop, offset);

  for (gsize i = 0; i < G_N_ELEMENTS (line_repairs); i++)
    {
      g_autofree char *repaired = line_repairs[i].repair (line);

      if (!g_str_equal (repaired, line))
        {
          ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, number, "%s", _ (line_repairs[i].message));
          ml_error_set_repair (error, line_repairs[i].repair, _ (line_repairs[i].label));
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
explain_entity (const MlXmlStop *stop, const xmlError *cause, GError **error)
{
  char character[8] = "";
  g_autofree char *label = NULL;

  if (cause->code != XML_ERR_UNDECLARED_ENTITY)
    return FALSE;
  if (look_up_entity (cause->str1) == 0)
    {
      ml_set_error (
          error, ML_ERROR_NOT_WELL_FORMED, stop->line,
          _ ("XML does not know “&%s;”. Type the character itself, or write the “&” as “&amp;”."),
          cause->str1);
      return TRUE;
    }

  g_unichar_to_utf8 (look_up_entity (cause->str1), character);
  label = g_strdup_printf (_ ("Write “%s”"), character);
  ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, stop->line,
                _ ("“&%s;” belongs to web pages, and XML does not know it. Write “%s” instead."),
                cause->str1, character);
  ml_error_set_repair (error, write_out_entities, label);
  return TRUE;
}

/* What a forum or a word processor puts round the XML. */
static gboolean
explain_surroundings (const MlXmlStop *stop, const xmlError *cause, GError **error)
{
  const char *start = stop->text + strspn (stop->text, SPACE);

  if (g_str_has_prefix (start, "{\\rtf"))
    ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, 1,
                  _ ("The file was saved as Rich Text. Save it again as plain text."));
  else if (*start != '<' && strchr (start, '<') != NULL)
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, stop->line,
                    _ ("Some text, such as a forum’s heading, stands above the XML."));
      ml_error_set_repair (error, remove_heading, _ ("Remove Text Above"));
    }
  else if (cause->code == XML_ERR_DOCUMENT_END && strpbrk (stop->text + stop->offset, "<>") == NULL)
    {
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, stop->line,
                    _ ("Some text, such as the rest of a forum post, stands below the XML."));
      ml_error_set_repair (error, remove_footer, _ ("Remove Text Below"));
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_open (const MlXmlElement *element, const char *name)
{
  while (element != NULL && g_strcmp0 (element->name, name) != 0)
    element = element->parent;
  return element != NULL;
}

/* libxml2 notices a missing closing tag far below the place where it belongs. */
static gboolean
explain_nesting (const MlXmlStop *stop, const xmlError *cause, GError **error)
{
  const MlXmlElement *open = stop->open;
  const char *rest = stop->text + stop->offset;
  gboolean at_end = rest[strspn (rest, SPACE)] == '\0';
  gboolean is_mismatch = cause->code == XML_ERR_TAG_NAME_MISMATCH;
  const MlErrorCode code = ML_ERROR_NOT_WELL_FORMED;

  if (open == NULL)
    return FALSE;

  if (is_mismatch && is_open (open, cause->str2))
    {
      if (!explain_line (stop, open->start, open->line, error))
        ml_set_error (error, code, open->line,
                      _ ("<%s> is never closed. Check that its </%s> is there and spelt alike."),
                      open->name, open->name);
    }
  else if (is_mismatch && (!at_end || rest[-1] == '>'))
    ml_set_error (error, code, stop->line, _ ("</%s> does not match the <%s> of line %u."),
                  cause->str2, open->name, open->line);
  else if (at_end && stop->offset >= stop->length - 1
           && cause->code != XML_ERR_COMMENT_NOT_FINISHED)
    ml_set_error (error, code, stop->line,
                  _ ("The file ends before the <%s> of line %u is closed. It may be cut off."),
                  open->name, open->line);
  else
    return FALSE;
  return TRUE;
}

void
ml_xml_explain (const MlXmlStop *stop, const xmlError *cause, GError **error)
{
  g_autofree char *detail = NULL;

  if (explain_surroundings (stop, cause, error) || explain_entity (stop, cause, error)
      || explain_nesting (stop, cause, error)
      || (cause->code != XML_ERR_HYPHEN_IN_COMMENT
          && explain_line (stop, stop->offset, stop->line, error)))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    if (messages[i].code == cause->code)
      {
        ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, stop->line, "%s", _ (messages[i].message));
        return;
      }

  detail = g_strstrip (g_utf8_make_valid (cause->message != NULL ? cause->message : "", -1));
  ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, stop->line, _ ("The XML is not well-formed: %s."),
                g_strdelimit (detail, "\n", ' '));
}
