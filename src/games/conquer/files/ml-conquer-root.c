#include "config.h"

#include "games/conquer/files/ml-conquer-xml.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "games/conquer/files/ml-conquer-grammar.h"
#include "io/xml/ml-xml-errors.h"
#include "io/xml/ml-xml-parser.h"

gboolean
ml_conquer_has_map_tags (GBytes *content)
{
  g_autoptr (GString) head = ml_xml_decode_head (content);

  /* A zero byte, which pictures and archives have early on, ends the search. */
  return g_regex_match_simple (
      "<(map|territory|continent|objective|requirement|positions?|(min)?reinforcements?)[ />]",
      head->str, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* Tiled, mind maps and others also call their file <map>, but give it attributes. */
static gboolean
is_foreign (MlXmlDocument *document)
{
  const MlXmlElement *root = ml_xml_document_get_root (document);

  for (guint i = 2; i <= ml_xml_document_count_elements (document); i++)
    if (ml_conquer_rank_tag ("map", ml_xml_document_get_element (document, i)->name) != 0)
      return FALSE;

  return ml_xml_element_get_attribute (root, "tilewidth") != NULL
         || (root->first_child != NULL && root->n_attributes > 0
             && strchr (root->attributes[0].name, ':') == NULL);
}

gboolean
ml_conquer_check_root (MlXmlDocument *document, GError **error)
{
  const MlXmlElement *root = ml_xml_document_get_root (document);

  if (!ml_xml_element_is (root, "map"))
    ml_set_error (error,
                  ml_xml_element_find_child (root, "territory") != NULL ? ML_ERROR_NOT_WELL_FORMED
                                                                        : ML_ERROR_UNKNOWN_FORMAT,
                  root->line, _ ("This is not a map: it starts with <%s> rather than <map>."),
                  root->name);
  else if (is_foreign (document))
    ml_set_error (
        error, ML_ERROR_UNKNOWN_FORMAT, root->line,
        _ ("This is not a map that Marchland reads. Its <map> is from another program, such as Tiled."));
  else
    return TRUE;
  return FALSE;
}

static gboolean
append_lower_case (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *name = g_match_info_fetch (match, 0);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  g_string_append (result, lower);
  return FALSE;
}

static char *
lower_tags (const char *text)
{
  return ml_xml_substitute_with (text,
                                 "</?[A-Za-z]+|= *(?:\"[^\"<]*\"|'[^'<]*')(*SKIP)(*FAIL)"
                                 "|(?<=[ \t\r\n])[A-Za-z]+(?= *= *[\"'][^<>]*>)",
                                 append_lower_case);
}

static char *
wrap_in_map (const char *text)
{
  const char *line_end = strstr (text, "\r\n") != NULL ? "\r\n" : "\n";
  const char *declaration = strstr (text, "<?xml");
  const char *after = declaration != NULL ? strstr (declaration, "?>") : NULL;
  const char *start = after != NULL ? after + 2 + strspn (after + 2, "\r\n") : text;
  g_autofree char *body = g_strchomp (g_strdup (start));

  if (g_str_has_suffix (body, "</map>"))
    return g_strdup_printf ("%.*s<map>%s%s", (int) (start - text), text, line_end, start);
  return g_strdup_printf ("%.*s<map>%s%s%s</map>%s", (int) (start - text), text, line_end, body,
                          line_end, line_end);
}

void
ml_conquer_explain_root (GBytes *content, GError **error)
{
  guint line = 0;
  g_autofree char *root = ml_xml_sniff_root (content, &line);
  g_autofree char *lower = root != NULL ? g_ascii_strdown (root, -1) : NULL;

  if (lower == NULL || g_str_equal (root, "map") || !ml_conquer_has_map_tags (content)
      || (error != NULL && g_error_matches (*error, ML_ERROR, ML_ERROR_ENCODING)))
    return;

  if (g_str_equal (lower, "map"))
    {
      g_clear_error (error);
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, line,
                    _ ("<%s> has capital letters. The site knows tags only in lower case."), root);
      ml_error_set_repair (error, lower_tags, _ ("Lower-Case All Tags"));
    }
  else if (ml_conquer_rank_tag ("map", lower) != 0 || ml_conquer_is_wrapper (lower))
    {
      g_clear_error (error);
      ml_set_error (error, ML_ERROR_NOT_WELL_FORMED, line,
                    _ ("This is only a part of a map: <%s> must stand between <map> and </map>."),
                    root);
      ml_error_set_repair (error, wrap_in_map, _ ("Put It in <map>"));
    }
}
