/* jDip colours a power's provinces, units and centres by CSS classes named after the power. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <pango/pango.h>
#include <string.h>

#define SPACE " \t\r\n"

typedef struct
{
  const char *prefix;
  const char *other_properties; /* of a new rule */
  gboolean always_coloured;     /* centres are black on many maps, whoever owns them */
} Style;

static const Style styles[] = {
  { "", "stroke:black;", TRUE },
  { "unit", "", TRUE },
  { "sc", "stroke:black;", FALSE },
};

MlColour
ml_drawing_parse_colour (const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text != NULL ? text : ""));
  PangoColor named;
  double rgb[3];

  if (g_str_has_prefix (trimmed, "rgb(")
      && ml_drawing_parse_numbers (trimmed + strlen ("rgb("), rgb, 3) == 3)
    return ML_COLOUR_RGB ((guint) CLAMP (rgb[0], 0, 255) << 16 | (guint) CLAMP (rgb[1], 0, 255) << 8
                          | (guint) CLAMP (rgb[2], 0, 255));
  if (pango_color_parse (&named, trimmed))
    return ML_COLOUR_RGB ((named.red >> 8) << 16 | (named.green >> 8) << 8 | named.blue >> 8);
  return 0;
}

static char *
make_selector (const Style *style, const char *power)
{
  GString *selector = g_string_append (g_string_new ("."), style->prefix);

  if (g_ascii_isdigit (*power))
    g_string_append_c (selector, 'X');
  for (const char *at = power; *at != '\0'; at++)
    if (ml_power_name_allows (*at))
      g_string_append_c (selector, *at);
    else
      g_string_append_printf (selector, "\\%06x", (guchar) *at);
  return g_string_free (selector, FALSE);
}

/* Finds the group in the pattern @inside, within the last rule that is for @selector alone. */
static gboolean
find_in_rule (const char *css, const char *selector, const char *inside, int *start, int *end)
{
  g_autofree char *escaped = g_regex_escape_string (selector, -1);
  g_autofree char *pattern = g_strconcat ("(?:^|[}/\\[])\\s*", escaped, "\\s*\\{", inside, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean found = FALSE;

  for (g_regex_match (regex, css, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    found = g_match_info_fetch_pos (match, 1, start, end);
  return found;
}

static char *
dup_properties (const char *css, const char *selector)
{
  int start, end;

  return find_in_rule (css, selector, "([^}]*)", &start, &end)
             ? g_strndup (css + start, end - start)
             : NULL;
}

/* All at once, so that two powers can swap their names. */
static GString *
rename_classes (const char *css, const MlDrawing *drawing)
{
  g_autoptr (GHashTable) renames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GString *out = g_string_new (NULL);

  ML_FOR_EACH (const MlPowerColour, entry, drawing->colours)
    for (gsize i = 0;
         entry->origin.source != 0 && entry->power != entry->read_as && i < G_N_ELEMENTS (styles);
         i++)
      g_hash_table_insert (renames, make_selector (&styles[i], entry->read_as),
                           make_selector (&styles[i], entry->power));

  for (const char *at = css; *at != '\0';)
    {
      g_autofree char *word = NULL;
      gsize length = 1;

      while (ml_power_name_allows (at[length]) || at[length] == '\\')
        length++;
      word = g_strndup (at, length);
      g_string_append (
          out, g_hash_table_contains (renames, word) ? g_hash_table_lookup (renames, word) : word);
      at += length;
    }
  return out;
}

static void
add_rule (GString *css, const char *selector, const char *properties, const char *line_end)
{
  const char *cdata_end = g_strrstr (css->str, "]]>");
  gssize at = cdata_end != NULL ? cdata_end - css->str : (gssize) css->len;
  g_autofree char *rule = g_strdup_printf ("%s\t\t%s {%s}", line_end, selector, properties);

  while (at > 0 && strchr (SPACE, css->str[at - 1]) != NULL)
    at--;
  g_string_insert (css, at, rule);
}

static void
write_style (GString *css,
             const char *as_read,
             const MlPowerColour *entry,
             const Style *style,
             const char *line_end)
{
  g_autofree char *selector = make_selector (style, entry->power);
  g_autofree char *model = entry->read_as != NULL ? make_selector (style, entry->read_as) : NULL;
  g_autofree char *inherited = model != NULL ? dup_properties (as_read, model) : NULL;
  g_autofree char *present = dup_properties (css->str, selector);
  g_autofree char *colour = ml_colour_to_string (entry->colour);
  g_autofree char *fresh = g_strdup_printf ("fill:%s;%s", colour, style->other_properties);
  g_autofree char *fill = NULL;
  int start, end;

  if (present == NULL)
    add_rule (css, selector, inherited != NULL ? inherited : fresh, line_end);
  if (entry->colour == entry->read_colour
      || !find_in_rule (css->str, selector, "(?:[^}]*;)?\\s*fill\\s*:\\s*([^;}]*)", &start, &end))
    return;

  fill = g_strndup (css->str + start, end - start);
  if (style->always_coloured || ml_drawing_parse_colour (fill) == entry->read_colour)
    g_string_insert (g_string_erase (css, start, end - start), start, colour);
}

void
ml_drawing_write_styles (MlJdipWriter *writer)
{
  const MlDrawing *drawing = (const MlDrawing *) writer->file;
  const MlXmlElement *element = ml_drawing_find (drawing, "style");
  MlXmlNode *node = ml_jdip_writer_get_node (writer, element);
  g_autofree char *as_read = node != NULL ? ml_jdip_writer_dup_markup (writer, node) : NULL;
  g_autoptr (GString) css = as_read != NULL ? rename_classes (as_read, drawing) : NULL;

  if (css == NULL)
    return;

  ML_FOR_EACH (const MlPowerColour, entry, drawing->colours)
    for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
      if (entry->power != entry->read_as || entry->colour != entry->read_colour)
        write_style (css, as_read, entry, &styles[i], ml_jdip_writer_get_line_end (writer));
  if (!g_str_equal (css->str, as_read))
    ml_xml_node_set_markup (node, css->str);
}
