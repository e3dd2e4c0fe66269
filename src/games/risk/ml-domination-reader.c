#include "config.h"

#include "games/risk/ml-risk.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "games/risk/ml-risk-convert.h"
#include "games/risk/ml-risk-text.h"

typedef enum
{
  FILE_PICTURE,
  FILE_INDEX,
  FILE_CARDS,
  N_FILES
} FileRole;

typedef struct
{
  MlRiskBoard *board;
  MlNotices *notices;
  GHashTable *ids;      /* to positions among the territories, from 1 */
  GHashTable *bordered; /* the territories that have a line in [borders] */
  guint last_line;
  char *files[N_FILES];
  guint file_lines[N_FILES];
} Reader;

/* Java's colours, several of which differ from those of CSS. */
static MlColour
parse_colour (const char *text)
{
  static const struct
  {
    const char *name;
    guint32 rgb;
  } colours[] = {
    { "black", 0x000000 }, { "white", 0xFFFFFF },    { "lightgray", 0xC0C0C0 },
    { "gray", 0x808080 },  { "darkgray", 0x404040 }, { "red", 0xFF0000 },
    { "pink", 0xFFAFAF },  { "orange", 0xFFC800 },   { "yellow", 0xFFFF00 },
    { "green", 0x00FF00 }, { "magenta", 0xFF00FF },  { "cyan", 0x00FFFF },
    { "blue", 0x0000FF },
  };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    if (g_ascii_strcasecmp (text, colours[i].name) == 0)
      return ML_COLOUR_RGB (colours[i].rgb);
  return ml_colour_parse (text);
}

static GStrv
split_words (const char *text)
{
  GStrv words = g_strsplit_set (text, " ", -1);
  guint n_kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] == '\0')
      g_free (words[i]);
    else
      words[n_kept++] = words[i];
  words[n_kept] = NULL;
  return words;
}

static const char *
show_name (char *word)
{
  return g_strstrip (g_strdelimit (word, "_", ' '));
}

/* 0 unless @word is a number from 1. */
static guint
parse_id (const char *word)
{
  MlNumber number = ml_number_parse (word, FALSE);

  return MAX (0, ml_number_to_int (&number, 0));
}

static guint
find_territory (const Reader *reader, guint id)
{
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (reader->ids, GUINT_TO_POINTER (id)));

  return position > 0 ? position - 1 : ML_RISK_NONE;
}

/* The rest of a line that starts with @key and a space. */
static char *
dup_value (const MlRiskLine *line, const char *key)
{
  gsize length = strlen (key);

  if (g_ascii_strncasecmp (line->text, key, length) != 0 || line->text[length] != ' ')
    return NULL;
  return g_strchug (g_strdup (line->text + length));
}

static gboolean
read_setting (Reader *reader, const MlRiskLine *line, GStrv words, GError **error)
{
  char *title = dup_value (line, "name");

  if (title != NULL)
    g_hash_table_insert (reader->board->notes, (gpointer) ML_RISK_TITLE, title);
  else
    ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, line->number,
                    _ ("The setting “%s” is left out."), line->text);
  return TRUE;
}

static gboolean
read_file_name (Reader *reader, const MlRiskLine *line, GStrv words, GError **error)
{
  static const char *const keys[N_FILES] = { "pic", "map", "crd" };

  for (FileRole role = 0; role < N_FILES; role++)
    if (reader->files[role] == NULL && g_ascii_strcasecmp (words[0], keys[role]) == 0)
      {
        reader->files[role] = dup_value (line, keys[role]);
        reader->file_lines[role] = line->number;
        return TRUE;
      }
  if (g_ascii_strcasecmp (words[0], "prv") != 0)
    return read_setting (reader, line, words, error);

  ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, line->number,
                  _ ("The preview picture is left out."));
  return TRUE;
}

static gboolean
read_continent (Reader *reader, const MlRiskLine *line, GStrv words, GError **error)
{
  MlRiskContinent *continent;

  if (g_strv_length (words) != 3)
    {
      ml_set_error (
          error, ML_ERROR_INVALID, line->number,
          _ ("A continent needs a name without spaces, a bonus and a colour, but the line is “%s”."),
          line->text);
      return FALSE;
    }

  continent = ml_risk_read_continent (reader->board, line, show_name (words[0]), words[1],
                                      reader->notices, error);
  if (continent != NULL)
    continent->colour = parse_colour (words[2]);
  return continent != NULL;
}

static gboolean
read_territory (Reader *reader, const MlRiskLine *line, GStrv words, GError **error)
{
  guint id = parse_id (words[0]);
  MlRiskTerritory *territory = NULL;
  guint continent;

  if (g_strv_length (words) != 5 || id == 0)
    ml_set_error (
        error, ML_ERROR_INVALID, line->number,
        _ ("A country needs a number, a name without spaces, its continent’s number, x and y, but the line is “%s”."),
        line->text);
  else if (find_territory (reader, id) != ML_RISK_NONE)
    ml_set_error (error, ML_ERROR_INVALID, line->number, _ ("Two countries have the number %u."),
                  id);
  else
    territory = ml_risk_read_territory (reader->board, line, show_name (words[1]), words[3],
                                        words[4], reader->notices, error);
  if (territory == NULL)
    return FALSE;

  g_hash_table_insert (reader->ids, GUINT_TO_POINTER (id),
                       GUINT_TO_POINTER (reader->board->territories->len));
  continent = parse_id (words[2]);
  if (continent > 0 && continent <= reader->board->continents->len)
    territory->continent = continent - 1;
  else
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, line->number,
                    _ ("“%s” lies in continent %s, but there is no such continent."),
                    territory->name, words[2]);
  return TRUE;
}

static gboolean
read_borders (Reader *reader, const MlRiskLine *line, GStrv words, GError **error)
{
  guint from = find_territory (reader, parse_id (words[0]));

  g_hash_table_add (reader->bordered, GUINT_TO_POINTER (from));
  for (guint i = 0; words[i] != NULL; i++)
    {
      MlRiskNeighbour neighbour = { find_territory (reader, parse_id (words[i])) };

      if (neighbour.territory == ML_RISK_NONE)
        ml_notices_add (
            reader->notices, ML_LEVEL_WARNING, NULL, line->number,
            _ ("No country has the number “%s”. Its borders on this line are left out."), words[i]);
      else if (i > 0 && from != ML_RISK_NONE)
        g_array_append_val (ml_risk_board_get_territory (reader->board, from)->neighbours,
                            neighbour);
    }
  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*read) (Reader *reader, const MlRiskLine *line, GStrv words, GError **error);
} sections[] = {
  { "", read_setting },
  { "files", read_file_name },
  { "continents", read_continent },
  { "countries", read_territory },
  { "borders", read_borders },
};

static gboolean
read_line (const MlRiskLine *line, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  g_auto (GStrv) words = line->text != NULL ? split_words (line->text) : NULL;

  reader->last_line = line->number;
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_equal (line->section, sections[i].name))
      return words == NULL || sections[i].read (reader, line, words, error);

  ml_risk_skip_line (line, reader->notices);
  return TRUE;
}

static void
check_last_borders (Reader *reader)
{
  guint last = reader->board->territories->len - 1;

  if (reader->board->territories->len > 0
      && !g_hash_table_contains (reader->bordered, GUINT_TO_POINTER (last)))
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, reader->last_line,
                    _ ("The file ends without the borders of “%s”. It may be cut off."),
                    ml_risk_board_get_territory (reader->board, last)->name);
}

static void
report_index (Reader *reader, const gboolean *is_present)
{
  g_autoptr (GPtrArray) strays = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) unpainted = g_ptr_array_new ();

  for (guint value = 0; value < ML_DOMINATION_NO_TERRITORY; value++)
    {
      guint territory = find_territory (reader, value);

      if (is_present[value] && territory == ML_RISK_NONE)
        g_ptr_array_add (strays, g_strdup_printf ("%u", value));
      else if (!is_present[value] && territory != ML_RISK_NONE)
        g_ptr_array_add (unpainted, ml_risk_board_get_territory (reader->board, territory)->name);
    }
  ml_risk_report (reader->notices, ML_LEVEL_WARNING,
                  _ ("Values in the index picture that are no country’s number were left out"),
                  strays);
  ml_risk_report (reader->notices, ML_LEVEL_WARNING,
                  _ ("The index picture gives some countries no area"), unpainted);
}

/* The number is the blue value of a pixel, which need not be its slot in the palette. */
static void
read_index (Reader *reader, MlPicture *index)
{
  MlSize size = ml_picture_get_size (index);
  MlRiskAreas *areas = &reader->board->areas;
  gboolean is_present[ML_DOMINATION_NO_TERRITORY + 1] = { FALSE };
  guint16 cell_for[ML_DOMINATION_NO_TERRITORY + 1] = { 0 };
  guint16 *cell = g_new (guint16, (gsize) (size.width * size.height));

  for (guint value = 0; value < ML_DOMINATION_NO_TERRITORY; value++)
    cell_for[value] =
        GPOINTER_TO_UINT (g_hash_table_lookup (reader->ids, GUINT_TO_POINTER (value)));

  *areas = (MlRiskAreas){ (int) size.width, (int) size.height, cell };
  for (int y = 0; y < areas->height; y++)
    {
      const guint32 *row = ml_image_get_row (ml_picture_get_surface (index), y);

      for (int x = 0; x < areas->width; x++)
        {
          guint value = row[x] >> 24 == 0 ? ML_DOMINATION_NO_TERRITORY : row[x] & 0xFF;

          is_present[value] = TRUE;
          *cell++ = cell_for[value];
        }
    }
  report_index (reader, is_present);
}

static MlPicture *
load_picture (Reader *reader, GFile *file, FileRole role)
{
  if (reader->files[role] != NULL)
    return ml_risk_load_picture (file, reader->files[role], reader->file_lines[role],
                                 reader->notices);

  ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, 0,
                  role == FILE_PICTURE ? _ ("The map names no picture.")
                                       : _ ("The map names no index picture."));
  return NULL;
}

static void
load_pictures (Reader *reader, GFile *file)
{
  MlPicture *picture = reader->board->picture = load_picture (reader, file, FILE_PICTURE);
  g_autoptr (MlPicture) index = load_picture (reader, file, FILE_INDEX);

  if (index == NULL)
    return;

  read_index (reader, index);
  if (picture != NULL
      && (ml_picture_get_size (picture).width != ml_picture_get_size (index).width
          || ml_picture_get_size (picture).height != ml_picture_get_size (index).height))
    ml_notices_add (
        reader->notices, ML_LEVEL_WARNING, NULL, reader->file_lines[FILE_INDEX],
        _ ("The index picture differs in size from the picture, and was stretched to fit."));
}

static gboolean
count_mission (const MlRiskLine *line, gpointer user_data, GError **error)
{
  *(guint *) user_data += line->text != NULL && g_str_equal (line->section, "missions");
  return TRUE;
}

guint
ml_domination_count_missions (GBytes *cards)
{
  guint count = 0;

  if (cards != NULL)
    ml_risk_read_lines (cards, count_mission, &count, NULL, NULL);
  return count;
}

static void
report_cards (Reader *reader, GFile *map_file)
{
  const char *name = reader->files[FILE_CARDS];
  guint line = reader->file_lines[FILE_CARDS];
  g_autoptr (GFile) file = name != NULL ? ml_risk_find_beside (map_file, name) : NULL;
  g_autoptr (GBytes) cards = file != NULL ? ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL) : NULL;
  guint n_missions = ml_domination_count_missions (cards);

  if (n_missions > 0)
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, line,
                    ngettext ("The cards and %u mission in “%s” are left out.",
                              "The cards and %u missions in “%s” are left out.", n_missions),
                    n_missions, name);
  else if (name != NULL)
    ml_notices_add (
        reader->notices, ML_LEVEL_NOTE, NULL, line,
        cards != NULL
            ? _ ("The cards in “%s” are left out.")
            : _ ("The cards file “%s” is missing or unreadable. The map does not need it."),
        name);
}

/* The game looks for Name_language.properties beside Name.map. */
static void
report_translations (Reader *reader, GFile *map_file)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_auto (GStrv) names = folder != NULL ? ml_file_list_names (folder) : NULL;
  g_autofree char *stem = ml_file_dup_stem (map_file);
  g_autofree char *escaped = g_regex_escape_string (stem, -1);
  g_autofree char *pattern =
      g_strdup_printf ("^%s(_[a-z]{2,3}(_[a-z]{2})?)?\\.properties$", escaped);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_regex_match_simple (pattern, names[i], G_REGEX_CASELESS | G_REGEX_RAW, 0))
      g_ptr_array_add (found, g_filename_display_name (names[i]));
  ml_risk_report (reader->notices, ML_LEVEL_WARNING,
                  _ ("Translations of the map’s names are left out"), found);
}

MlMap *
ml_domination_read (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) content = ml_risk_load_text (input, error);
  g_autoptr (MlRiskBoard) board = ml_risk_board_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) bordered = g_hash_table_new (NULL, NULL);
  Reader reader = { board, notices, ids, bordered };
  gboolean is_read = content != NULL
                     && ml_risk_read_lines (content, read_line, &reader, notices, error)
                     && ml_risk_require_section (content, "[countries]", error)
                     && ml_risk_require_section (content, "[borders]", error);

  if (is_read)
    {
      check_last_borders (&reader);
      load_pictures (&reader, input->file);
      report_cards (&reader, input->file);
      report_translations (&reader, input->file);
    }
  for (FileRole role = 0; role < N_FILES; role++)
    g_free (reader.files[role]);
  return is_read ? ml_risk_import (board, notices) : NULL;
}

void
ml_domination_list_parts (GFile *file, GBytes *content, GPtrArray *files)
{
  g_autoptr (MlRiskBoard) board = ml_risk_board_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) bordered = g_hash_table_new (NULL, NULL);
  Reader reader = { board, NULL, ids, bordered };

  ml_risk_read_lines (content, read_line, &reader, NULL, NULL);
  for (FileRole role = 0; role < N_FILES; role++)
    {
      ml_risk_list_beside (file, reader.files[role], files);
      g_free (reader.files[role]);
    }
}
