#include "config.h"

#include "games/risk/ml-risk.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-text.h"
#include "games/risk/ml-risk-areas.h"
#include "games/risk/ml-risk-convert.h"
#include "games/risk/ml-risk-text.h"

enum
{
  FIELD_NAME,
  FIELD_X,
  FIELD_Y,
  FIELD_CONTINENT,
  FIELD_NEIGHBOURS
};

typedef struct
{
  MlRiskBoard *board;
  MlNotices *notices;
  GPtrArray *rows; /* the fields of each territory, whose names can refer ahead */
  char *image;
  guint image_line;
} Reader;

static void
read_setting (Reader *reader, const MlRiskLine *line)
{
  static const char *const kept[] = { ML_RISK_AUTHOR, ML_RISK_WRAP, ML_RISK_SCROLL };
  g_auto (GStrv) parts = g_strsplit (line->text, "=", 2);
  const char *key = g_strstrip (parts[0]);
  const char *value = parts[1] != NULL ? g_strstrip (parts[1]) : "";

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    if (g_ascii_strcasecmp (key, kept[i]) == 0)
      {
        g_hash_table_insert (reader->board->notes, (gpointer) kept[i], g_strdup (value));
        return;
      }

  if (g_ascii_strcasecmp (key, "image") == 0)
    {
      g_free (reader->image);
      reader->image = g_strdup (value);
      reader->image_line = line->number;
    }
  else if (g_ascii_strcasecmp (key, "warn") != 0)
    ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, line->number,
                    _ ("“%s” is no setting of the game. It is left out."), key);
}

static gboolean
read_continent (Reader *reader, const MlRiskLine *line, GError **error)
{
  char *equals = strrchr (line->text, '=');

  if (equals == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, line->number,
                    _ ("A continent needs a name, “=” and a bonus, but the line is “%s”."),
                    line->text);
      return FALSE;
    }

  *equals = '\0';
  return ml_risk_read_continent (reader->board, line, g_strchomp (line->text), equals + 1,
                                 reader->notices, error)
         != NULL;
}

static gboolean
read_territory (Reader *reader, const MlRiskLine *line, GError **error)
{
  GStrv fields = g_strsplit_set (line->text, ",", -1);

  g_ptr_array_add (reader->rows, fields);
  if (g_strv_length (fields) < FIELD_NEIGHBOURS)
    {
      ml_set_error (
          error, ML_ERROR_INVALID, line->number,
          _ ("A territory needs a name, x, y and a continent, with commas between, but the line is “%s”."),
          line->text);
      return FALSE;
    }

  for (guint i = 0; fields[i] != NULL; i++)
    g_strstrip (fields[i]);
  return ml_risk_read_territory (reader->board, line, fields[FIELD_NAME], fields[FIELD_X],
                                 fields[FIELD_Y], reader->notices, error)
         != NULL;
}

static gboolean
read_line (const MlRiskLine *line, gpointer user_data, GError **error)
{
  Reader *reader = user_data;

  if (g_str_equal (line->section, "continents"))
    return line->text == NULL || read_continent (reader, line, error);
  if (g_str_equal (line->section, "territories"))
    return line->text == NULL || read_territory (reader, line, error);

  if (*line->section != '\0' && !g_str_equal (line->section, "map"))
    ml_risk_skip_line (line, reader->notices);
  else if (line->text != NULL)
    read_setting (reader, line);
  return TRUE;
}

/* Positions by name, from 1. A name as written comes before one that differs in case, and the first
 * of two namesakes before the second. Continents and territories both begin with their name. */
static GHashTable *
index_names (GPtrArray *items)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = items->len; i > 0; i--)
    g_hash_table_insert (index, g_utf8_casefold (*(char **) g_ptr_array_index (items, i - 1), -1),
                         GUINT_TO_POINTER (i));
  for (guint i = items->len; i > 0; i--)
    g_hash_table_insert (index, g_strdup (*(char **) g_ptr_array_index (items, i - 1)),
                         GUINT_TO_POINTER (i));
  return index;
}

static guint
look_up (GHashTable *index, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  guint position = GPOINTER_TO_UINT (
      g_hash_table_lookup (index, g_hash_table_contains (index, name) ? name : folded));

  return position > 0 ? position - 1 : ML_RISK_NONE;
}

static void
add_neighbour (Reader *reader,
               MlRiskTerritory *territory,
               GHashTable *territories,
               const char *name)
{
  MlRiskNeighbour neighbour = { look_up (territories, name) };

  if (neighbour.territory == ML_RISK_NONE)
    {
      neighbour.unknown = ml_text_intern (name);
      ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, territory->line,
                      _ ("“%s” borders “%s”, but there is no such territory."), territory->name,
                      name);
    }
  g_array_append_val (territory->neighbours, neighbour);
}

static void
resolve_names (Reader *reader)
{
  g_autoptr (GHashTable) continents = index_names (reader->board->continents);
  g_autoptr (GHashTable) territories = index_names (reader->board->territories);

  for (guint i = 0; i < reader->rows->len; i++)
    {
      MlRiskTerritory *territory = ml_risk_board_get_territory (reader->board, i);
      GStrv fields = g_ptr_array_index (reader->rows, i);

      territory->continent = look_up (continents, fields[FIELD_CONTINENT]);
      if (territory->continent == ML_RISK_NONE)
        ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, territory->line,
                        _ ("“%s” lies in “%s”, but there is no such continent."), territory->name,
                        fields[FIELD_CONTINENT]);

      for (char **name = fields + FIELD_NEIGHBOURS; *name != NULL; name++)
        if (**name != '\0')
          add_neighbour (reader, territory, territories, *name);
    }
}

/* Falls back on Name.bmp, since people rename a map and its picture but forget the setting. */
static MlPicture *
load_picture (Reader *reader, GFile *file)
{
  g_autoptr (GFile) namesake = ml_file_with_suffix (file, ".bmp");
  g_autofree char *name = ml_file_dup_display_name (namesake);
  g_autoptr (GFile) fallback = ml_risk_find_beside (file, name);
  gboolean is_named = reader->image != NULL && *reader->image != '\0';
  g_autoptr (GFile) named = is_named ? ml_risk_find_beside (file, reader->image) : NULL;

  if (is_named && named == NULL && fallback != NULL)
    ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, reader->image_line,
                    _ ("The picture “%s” is not in the map’s folder, so “%s” is used."),
                    reader->image, name);
  else if (is_named)
    return ml_risk_load_picture (file, reader->image, reader->image_line, reader->notices);
  return ml_risk_load_picture (file, name, reader->image_line, reader->notices);
}

MlMap *
ml_conquest_read (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) content = ml_risk_load_text (input, error);
  g_autoptr (MlRiskBoard) board = ml_risk_board_new ();
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  Reader reader = { board, notices, rows };
  gboolean is_read = content != NULL
                     && ml_risk_read_lines (content, read_line, &reader, notices, error)
                     && ml_risk_require_section (content, "[Territories]", error);

  if (is_read)
    {
      resolve_names (&reader);
      board->picture = load_picture (&reader, input->file);
      if (board->picture != NULL)
        ml_risk_areas_flood (board);
    }
  g_free (reader.image);
  return is_read ? ml_risk_import (board, notices) : NULL;
}

void
ml_conquest_list_parts (GFile *file, GBytes *content, GPtrArray *files)
{
  g_autoptr (MlRiskBoard) board = ml_risk_board_new ();
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GFile) namesake = ml_file_with_suffix (file, ".bmp");
  g_autofree char *name = ml_file_dup_display_name (namesake);
  Reader reader = { board, NULL, rows };

  ml_risk_read_lines (content, read_line, &reader, NULL, NULL);
  ml_risk_list_beside (file, reader.image, files);
  ml_risk_list_beside (file, name, files);
  g_free (reader.image);
}
