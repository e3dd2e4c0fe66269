#include "config.h"

#include "generate/terrain/ml-ini.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"

#define MAX_SECTIONS 500
#define MAX_ENTRIES 200

typedef struct
{
  GArray *sections;
  MlIniSection *section;
  MlIniEntry *entry; /* the one that an indented line would continue */
  gsize entry_indent;
  guint line;
  MlNotices *notices;
  GError **error;
} Parser;

static void
entry_clear (gpointer data)
{
  MlIniEntry *entry = data;

  g_free (entry->key);
  g_string_free (entry->value, TRUE);
}

static void
section_clear (gpointer data)
{
  MlIniSection *section = data;

  g_free (section->name);
  g_array_unref (section->entries);
}

static gboolean
read_heading (Parser *parser, const char *text)
{
  const char *end = strchr (text, ']');
  g_autofree char *name = end != NULL ? g_strstrip (g_strndup (text + 1, end - text - 1)) : NULL;

  if (name == NULL || end[1] != '\0')
    {
      ml_set_error (parser->error, ML_ERROR_INVALID, parser->line,
                    _ ("A section’s heading is its name in square brackets, alone on a line."));
      return FALSE;
    }
  if (parser->sections->len == MAX_SECTIONS)
    {
      ml_set_error (parser->error, ML_ERROR_TOO_LARGE, parser->line,
                    _ ("The script has too many sections."));
      return FALSE;
    }
  ML_FOR_EACH (MlIniSection, other, parser->sections)
    if (g_str_equal (other->name, name))
      {
        ml_set_error (
            parser->error, ML_ERROR_INVALID, parser->line,
            _ ("There is a section [%s] on line %u already. Each needs a name of its own."), name,
            other->line);
        return FALSE;
      }

  g_array_set_size (parser->sections, parser->sections->len + 1);
  parser->section = &g_array_index (parser->sections, MlIniSection, parser->sections->len - 1);
  *parser->section =
      (MlIniSection){ g_steal_pointer (&name), parser->line, ml_array_new (MlIniEntry) };
  g_array_set_clear_func (parser->section->entries, entry_clear);
  parser->entry = NULL;
  return TRUE;
}

static gboolean
read_repeat (Parser *parser, const MlIniEntry *first, const char *value)
{
  parser->entry = NULL;
  if (!g_str_equal (first->value->str, value))
    {
      ml_set_error (parser->error, ML_ERROR_INVALID, parser->line,
                    _ ("“%s” has another value on line %u. Remove one of the two."), first->key,
                    first->line);
      return FALSE;
    }
  ml_notices_add (parser->notices, ML_LEVEL_WARNING, NULL, parser->line,
                  _ ("This repeats line %u."), first->line);
  return TRUE;
}

static gboolean
read_entry (Parser *parser, char *text, char *separator)
{
  GArray *entries = parser->section->entries;
  const char *value = g_strstrip (separator + 1);

  *separator = '\0';
  g_strchomp (text);
  ML_FOR_EACH (MlIniEntry, other, entries)
    if (g_ascii_strcasecmp (other->key, text) == 0)
      return read_repeat (parser, other, value);
  if (entries->len == MAX_ENTRIES)
    {
      ml_set_error (parser->error, ML_ERROR_TOO_LARGE, parser->line,
                    _ ("The section has too many settings."));
      return FALSE;
    }

  g_array_append_vals (entries,
                       &(MlIniEntry){ g_strdup (text), g_string_new (value), parser->line }, 1);
  parser->entry = &g_array_index (entries, MlIniEntry, entries->len - 1);
  return TRUE;
}

/* Python takes only whole lines as comments, but people also write them after a value. */
static void
cut_comment (char *text)
{
  for (char *at = text; *at != '\0'; at++)
    if ((*at == '#' || *at == ';') && (at == text || at[-1] == ' '))
      {
        *at = '\0';
        g_strchomp (text);
        return;
      }
}

static gboolean
read_line (Parser *parser, const char *line)
{
  g_autofree char *text = ml_text_clean_name (line);
  gsize indent = strspn (line, " \t");
  char *separator;

  cut_comment (text);
  separator = strpbrk (text, "=:");
  if (*text == '\0')
    return TRUE;
  if (*text == '[')
    return read_heading (parser, text);

  if (parser->section == NULL)
    ml_set_error (
        parser->error, ML_ERROR_UNKNOWN_FORMAT, parser->line,
        _ ("This is not an openage map script, which starts with a section such as [MAP_SETUP]."));
  else if (separator != NULL && separator != text)
    {
      parser->entry_indent = indent;
      return read_entry (parser, text, separator);
    }
  else if (parser->entry != NULL && indent > parser->entry_indent)
    {
      g_string_append_printf (parser->entry->value, "%s%s",
                              parser->entry->value->len > 0 ? " " : "", text);
      return TRUE;
    }
  else
    ml_set_error (parser->error, ML_ERROR_INVALID, parser->line,
                  _ ("“%s” is not a setting. Write it as “name = value”."), text);
  return FALSE;
}

GArray *
ml_ini_parse (const char *text, MlNotices *notices, GError **error)
{
  g_autoptr (GArray) sections = ml_array_new (MlIniSection);
  Parser parser = { .sections = sections, .notices = notices, .error = error };

  g_array_set_clear_func (sections, section_clear);
  while (*text != '\0')
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line = g_strndup (text, length);

      parser.line++;
      if (!read_line (&parser, line))
        return NULL;
      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }
  return g_steal_pointer (&sections);
}
