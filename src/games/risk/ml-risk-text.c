#include "config.h"

#include "games/risk/ml-risk-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"

/* Enough to tell XML or a picture from these files without decoding all of it. */
#define SNIFF_LENGTH 256
#define BINARY_SIGNS "\1\2\3\4\5\6"

/* Without zero bytes, so that a damaged file is still recognised and its reader can explain it. */
static char *
decode (GBytes *content, gsize limit)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (content, 0, MIN (g_bytes_get_size (content), limit));
  GString *text = ml_decode (start, NULL, NULL);
  gsize length = 0;

  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != '\0')
      text->str[length++] = text->str[i];
  return g_string_free (g_string_truncate (text, length), FALSE);
}

GBytes *
ml_risk_load_text (const MlInput *input, GError **error)
{
  guint misfit_line;
  g_autoptr (GString) text = ml_decode (input->content, input->encoding, &misfit_line);
  const char *end = text->str + strlen (text->str);

  if (input->encoding != NULL && misfit_line > 0)
    ml_refuse_misfit (error, input->encoding, misfit_line);
  else if (end < text->str + text->len)
    ml_set_error (error, ML_ERROR_INVALID, 1 + ml_text_count_line_ends (text->str, end),
                  _ ("The file is damaged: there is a zero byte in its text."));
  else
    return g_string_free_to_bytes (g_steal_pointer (&text));
  return NULL;
}

static char *
cut_line (char **rest)
{
  char *line = *rest;
  char *end = line + strcspn (line, "\r\n");

  *rest = end + (g_str_has_prefix (end, "\r\n") ? 2 : *end != '\0');
  *end = '\0';
  return ml_text_clean_name (line);
}

/* A Conquest territory may be called "[A]", but its line has commas. */
static char *
parse_header (const char *text)
{
  if (*text != '[' || !g_str_has_suffix (text, "]") || strchr (text, ',') != NULL)
    return NULL;
  return g_strstrip (g_ascii_strdown (text + 1, (gssize) strlen (text) - 2));
}

gboolean
ml_risk_read_lines (GBytes *content,
                    MlRiskLineFunc func,
                    gpointer user_data,
                    MlNotices *notices,
                    GError **error)
{
  g_autofree char *decoded = decode (content, G_MAXSIZE);
  g_autofree char *section = g_strdup ("");
  guint number = 0;

  if (!ml_check_entries (decoded, strlen (decoded), "\r\n\t ,", error))
    return FALSE;

  for (char *rest = decoded; *rest != '\0';)
    {
      g_autofree char *text = cut_line (&rest);
      char *header = parse_header (text);

      number++;
      if (header != NULL)
        {
          g_free (section);
          section = header;
        }
      if (*text == ';')
        ml_notices_add (g_steal_pointer (&notices), ML_LEVEL_NOTE, NULL, number,
                        _ ("The file’s comments are left out."));
      else if (*text != '\0'
               && !func (&(MlRiskLine){ number, section, header != NULL ? NULL : text }, user_data,
                         error))
        return FALSE;
    }
  return TRUE;
}

typedef struct
{
  const char *const *sections;
  guint last_line;
} Search;

static gboolean
is_other_section (const MlRiskLine *line, gpointer user_data, GError **error)
{
  Search *search = user_data;

  search->last_line = line->number;
  return !g_strv_contains (search->sections, line->section);
}

gboolean
ml_risk_has_section (GBytes *content, const char *const *sections)
{
  g_autofree char *start = content != NULL ? decode (content, SNIFF_LENGTH) : NULL;
  g_autofree char *visible = start != NULL ? ml_text_clean_name (start) : NULL;

  return visible != NULL && *visible != '<' && strpbrk (start, BINARY_SIGNS) == NULL
         && !ml_risk_read_lines (content, is_other_section, &(Search){ sections }, NULL, NULL);
}

gboolean
ml_risk_require_section (GBytes *content, const char *header, GError **error)
{
  g_autofree char *section = parse_header (header);
  Search search = { (const char *[]){ section, NULL } };

  if (!ml_risk_read_lines (content, is_other_section, &search, NULL, NULL))
    return TRUE;
  ml_set_error (error, ML_ERROR_INVALID, search.last_line,
                _ ("The file ends without a %s section. It may be cut off."), header);
  return FALSE;
}

MlRiskTerritory *
ml_risk_read_territory (MlRiskBoard *board,
                        const MlRiskLine *line,
                        const char *name,
                        const char *x,
                        const char *y,
                        MlNotices *notices,
                        GError **error)
{
  MlNumber across = ml_number_parse (x, FALSE);
  MlNumber down = ml_number_parse (y, FALSE);
  MlRiskTerritory *territory;

  if (board->territories->len == ML_MAX_PLACES)
    {
      ml_set_error (error, ML_ERROR_TOO_LARGE, line->number,
                    _ ("The map has more than %d territories."), ML_MAX_PLACES);
      return NULL;
    }

  territory = ml_risk_board_add_territory (board, name, line->number);
  territory->is_placed = across.is_valid && down.is_valid;
  territory->x = ml_number_to_int (&across, 0);
  territory->y = ml_number_to_int (&down, 0);
  if (!territory->is_placed)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, line->number,
                    _ ("“%s” has no coordinates, as “%s” and “%s” are not both whole numbers."),
                    name, x, y);
  return territory;
}

MlRiskContinent *
ml_risk_read_continent (MlRiskBoard *board,
                        const MlRiskLine *line,
                        const char *name,
                        const char *bonus,
                        MlNotices *notices,
                        GError **error)
{
  MlRiskContinent *continent;

  if (board->continents->len == ML_MAX_PLACES)
    {
      ml_set_error (error, ML_ERROR_TOO_LARGE, line->number,
                    _ ("The map has more than %d continents."), ML_MAX_PLACES);
      return NULL;
    }

  continent = ml_risk_board_add_continent (board, name, line->number);
  continent->bonus = ml_number_parse (bonus, FALSE);
  if (!continent->bonus.is_valid)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, line->number,
                    _ ("The bonus “%s” is not a whole number."), bonus);
  return continent;
}

void
ml_risk_skip_line (const MlRiskLine *line, MlNotices *notices)
{
  if (line->text == NULL)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, line->number,
                    _ ("The game has no section called “%s”. It is left out."), line->section);
}

GFile *
ml_risk_find_beside (GFile *map_file, const char *name)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_auto (GStrv) names = folder != NULL ? ml_file_list_names (folder) : NULL;
  g_autofree char *wanted = NULL;
  const char *found = NULL;

  while (strpbrk (name, "/\\") != NULL)
    name = strpbrk (name, "/\\") + 1;
  wanted = ml_text_fold (name);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (names[i], strlen (names[i]));
      g_autoptr (GString) shown = ml_decode (bytes, "UTF-8", NULL);
      g_autofree char *folded = ml_text_fold (shown->str);

      if (g_str_equal (shown->str, name) || (found == NULL && g_str_equal (folded, wanted)))
        found = names[i];
    }
  return found != NULL ? g_file_get_child (folder, found) : NULL;
}

void
ml_risk_list_beside (GFile *map_file, const char *name, GPtrArray *files)
{
  GFile *file = name != NULL ? ml_risk_find_beside (map_file, name) : NULL;

  if (file != NULL)
    g_ptr_array_add (files, file);
}

MlPicture *
ml_risk_load_picture (GFile *map_file, const char *name, guint line, MlNotices *notices)
{
  g_autoptr (GFile) file = ml_risk_find_beside (map_file, name);
  g_autoptr (GError) error = NULL;
  MlPicture *picture = file != NULL ? ml_picture_new_from_file (file, &error) : NULL;

  if (file == NULL)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, line,
                    _ ("The picture “%s” is not in the map’s folder."), name);
  else if (picture == NULL)
    ml_notices_add (notices, ML_LEVEL_WARNING, ml_error_get_file (error), 0, "%s", error->message);
  return picture;
}
