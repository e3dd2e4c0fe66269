#include "config.h"

#include "generate/terrain/ml-terrain-fields.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"
#include "generate/terrain/ml-terrain-metadata.h"

#define MAX_LIST_LENGTH 400
#define MAX_TEXT_LENGTH 100

typedef struct
{
  MlFieldType type;
  const char *word;
  int value;
  gboolean is_alias; /* understood, but not offered in messages */
} Word;

static const Word words[] = {
  { ML_FIELD_BOOLEAN, "true", TRUE },
  { ML_FIELD_BOOLEAN, "false", FALSE },
  { ML_FIELD_BOOLEAN, "yes", TRUE, TRUE },
  { ML_FIELD_BOOLEAN, "no", FALSE, TRUE },
  { ML_FIELD_BOOLEAN, "on", TRUE, TRUE },
  { ML_FIELD_BOOLEAN, "off", FALSE, TRUE },
  { ML_FIELD_BOOLEAN, "1", TRUE, TRUE },
  { ML_FIELD_BOOLEAN, "0", FALSE, TRUE },
  { ML_FIELD_TILE, "GRASS", ML_TILE_GRASS },
  { ML_FIELD_TILE, "DIRT", ML_TILE_DIRT },
  { ML_FIELD_TILE, "BEACH", ML_TILE_BEACH },
  { ML_FIELD_TILE, "ICE", ML_TILE_ICE },
  { ML_FIELD_TILE, "ROAD", ML_TILE_ROAD },
  { ML_FIELD_TILE, "ROAD_RUINED", ML_TILE_ROAD_RUINED },
  { ML_FIELD_TILE, "FOREST", ML_TILE_FOREST },
  { ML_FIELD_TILE, "FORREST", ML_TILE_FOREST, TRUE },
  { ML_FIELD_TILE, "SHALLOW", ML_TILE_SHALLOW },
  { ML_FIELD_TILE, "WATER", ML_TILE_WATER },
  { ML_FIELD_TILE, "DEEP_WATER", ML_TILE_DEEP_WATER },
  { ML_FIELD_OBJECT, "TOWNCENTER", ML_OBJECT_TOWNCENTER },
  { ML_FIELD_OBJECT, "VILLAGER", ML_OBJECT_VILLAGER },
  { ML_FIELD_OBJECT, "TREE1", ML_OBJECT_TREE1 },
  { ML_FIELD_OBJECT, "TREE2", ML_OBJECT_TREE2 },
  { ML_FIELD_OBJECT, "GOLD", ML_OBJECT_GOLD },
  { ML_FIELD_OBJECT, "STONE", ML_OBJECT_STONE },
  { ML_FIELD_OBJECT, "SHEEP", ML_OBJECT_SHEEP },
  { ML_FIELD_OBJECT, "FORAGE", ML_OBJECT_FORAGE },
  { ML_FIELD_SCALING, "sqrt", ML_SCALING_SQRT },
  { ML_FIELD_SCALING, "linear", ML_SCALING_LINEAR },
  { ML_FIELD_SCALING, "None", ML_SCALING_NONE },
  { ML_FIELD_PLACEMENT, "random", ML_PLACEMENT_RANDOM },
  { ML_FIELD_PLACEMENT, "circle", ML_PLACEMENT_CIRCLE },
  { ML_FIELD_PLACEMENT, "team_circle", ML_PLACEMENT_TEAM_CIRCLE },
  { ML_FIELD_PLACEMENT, "team_cicle", ML_PLACEMENT_TEAM_CIRCLE, TRUE },
  { ML_FIELD_PLACEMENT, "deep_pocket", ML_PLACEMENT_DEEP_POCKET },
  { ML_FIELD_CONNECTION, "single", ML_CONNECTION_SINGLE },
  { ML_FIELD_CONNECTION, "cross", ML_CONNECTION_CROSS },
  { ML_FIELD_CONNECTION, "team", ML_CONNECTION_TEAM },
  { ML_FIELD_CONNECTION, "many_to_one", ML_CONNECTION_MANY_TO_ONE },
};

int
ml_field_find_word (MlFieldType type, const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (words[i].type == type && g_ascii_strcasecmp (words[i].word, word) == 0)
      return words[i].value;
  return -1;
}

static char *
list_words (MlFieldType type)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (words[i].type == type && !words[i].is_alias)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", words[i].word);
  return g_string_free (list, FALSE);
}

static gboolean
read_word (MlFieldType type,
           const MlIniEntry *entry,
           const char *text,
           int *value,
           MlNotices *notices,
           GError **error)
{
  g_autofree char *choices = list_words (type);

  *value = ml_field_find_word (type, text);
  if (*value >= 0)
    return TRUE;
  if (type == ML_FIELD_SCALING)
    {
      ml_notices_add (notices, ML_LEVEL_WARNING, NULL, entry->line,
                      _ ("“%s” is none of %s, so nothing is scaled."), text, choices);
      *value = ML_SCALING_NONE;
      return TRUE;
    }
  ml_set_error (error, ML_ERROR_INVALID, entry->line, _ ("“%s” cannot be “%s”. Choose from %s."),
                entry->key, text, choices);
  return FALSE;
}

static gboolean
parse_number (const char *text, double *number)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (text), ",", '.');
  char *end;

  *number = g_ascii_strtod (pointed, &end);
  return end != pointed && *end == '\0' && isfinite (*number);
}

/* “1,000” and “1.000” may be a thousand or one, so a whole number takes neither. */
static gboolean
read_whole_number (const MlIniEntry *entry, const char *text, int least, int *value, GError **error)
{
  double number;

  if (!parse_number (text, &number) || number != floor (number) || number < least
      || g_regex_match_simple ("[.,][0-9]{3}$", text, 0, 0))
    {
      ml_set_error (error, ML_ERROR_INVALID, entry->line,
                    _ ("“%s” must be a whole number from %d up, not “%s”."), entry->key, least,
                    text);
      return FALSE;
    }
  *value = MIN (number, ML_NUMBER_MAX);
  return TRUE;
}

static gboolean
read_fraction (const MlIniEntry *entry,
               const char *text,
               double *value,
               MlNotices *notices,
               GError **error)
{
  if (!parse_number (text, value))
    {
      ml_set_error (error, ML_ERROR_INVALID, entry->line,
                    _ ("“%s” takes a number from 0 to 1, not “%s”."), entry->key, text);
      return FALSE;
    }
  if (*value < 0 || *value > 1)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, entry->line,
                    _ ("“%s” takes a number from 0 to 1, so %s counts as %d."), entry->key, text,
                    *value > 1);
  *value = CLAMP (*value, 0, 1);
  return TRUE;
}

static GStrv
split_list (const MlIniEntry *entry, const char *text, const char *separators, GError **error)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  guint length = 0;

  for (text += strspn (text, separators); *text != '\0'; text += strspn (text, separators))
    {
      g_autofree char *member = g_strndup (text, strcspn (text, separators));

      text += strlen (member);
      if (*g_strstrip (member) != '\0')
        g_strv_builder_add (list, member);
      if (++length > MAX_LIST_LENGTH)
        {
          ml_set_error (error, ML_ERROR_TOO_LARGE, entry->line, _ ("The list is too long."));
          return NULL;
        }
    }
  return g_strv_builder_end (list);
}

static gboolean
read_labels (const MlIniEntry *entry, const char *text, MlLabels *labels, GError **error)
{
  g_strfreev (labels->names);
  *labels = (MlLabels){ split_list (entry, text, ",[]", error), entry->line };
  if (labels->names == NULL)
    return FALSE;
  if (labels->names[0] == NULL)
    g_clear_pointer (&labels->names, g_strfreev);
  return TRUE;
}

static gboolean
read_polygon (const MlIniEntry *entry,
              const char *text,
              GArray **polygon,
              MlNotices *notices,
              GError **error)
{
  g_auto (GStrv) numbers = split_list (entry, text, ", ()[]", error);

  if (numbers == NULL)
    return FALSE;
  if (g_strv_length (numbers) % 2 != 0 || g_strv_length (numbers) < 6)
    {
      ml_set_error (error, ML_ERROR_INVALID, entry->line,
                    _ ("A polygon needs three or more points, each with an x and a y."));
      return FALSE;
    }

  g_clear_pointer (polygon, g_array_unref);
  *polygon = ml_array_new (MlPoint);
  for (char **pair = numbers; *pair != NULL; pair += 2)
    {
      MlPoint point;

      if (!read_fraction (entry, pair[0], &point.x, notices, error)
          || !read_fraction (entry, pair[1], &point.y, notices, error))
        return FALSE;
      g_array_append_val (*polygon, point);
    }
  return TRUE;
}

static void
read_text (const MlIniEntry *entry, const char *text, MlScriptText *value)
{
  g_autofree char *clean = ml_text_clean_name (text);
  glong length = MIN (g_utf8_strlen (clean, -1), MAX_TEXT_LENGTH);

  g_free (value->text);
  *value = (MlScriptText){ length > 0 ? g_utf8_substring (clean, 0, length) : NULL, entry->line };
}

static char *
unquote (const GString *value)
{
  gboolean is_quoted = value->len >= 2 && strchr ("\"'", value->str[0]) != NULL
                       && value->str[value->len - 1] == value->str[0];

  return is_quoted ? g_strndup (value->str + 1, value->len - 2) : g_strdup (value->str);
}

gboolean
ml_field_read (MlFieldType type,
               const MlIniEntry *entry,
               gpointer value,
               MlNotices *notices,
               GError **error)
{
  g_autofree char *text = unquote (entry->value);

  switch (type)
    {
    case ML_FIELD_IGNORED:
      return TRUE;
    case ML_FIELD_TEXT:
      read_text (entry, text, value);
      return TRUE;
    case ML_FIELD_COUNT:
    case ML_FIELD_POSITIVE:
      return read_whole_number (entry, text, type == ML_FIELD_POSITIVE, value, error);
    case ML_FIELD_FRACTION:
      return read_fraction (entry, text, value, notices, error);
    case ML_FIELD_LABELS:
      return read_labels (entry, text, value, error);
    case ML_FIELD_POLYGON:
      return read_polygon (entry, text, value, notices, error);
    default:
      return read_word (type, entry, text, value, notices, error);
    }
}
